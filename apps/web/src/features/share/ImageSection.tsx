import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { type ReactElement, useId } from "react";
import { namesOf } from "../../store/assumed.ts";
import type { PanelProps } from "../../store/panel-props.ts";
import { download } from "../../ui/download.ts";
import { Button } from "../../ui/index.ts";
import { useSharedNode } from "./use-shared-node.ts";

export function ImageSection({ plan, view, baseline, traffic }: PanelProps): ReactElement {
  const { assumed, verdict } = useSharedNode();
  const title = verdict.headline;
  const { model, place } = namesOf(plan.deployment, assumed);
  // The dialog is modal, so only what it leaves out can change the picture.
  const { data } = useQuery({
    queryKey: ["image", useId(), baseline !== undefined, traffic !== undefined],
    gcTime: 0,
    throwOnError: true,
    queryFn: async () => {
      const { chartPng, chartSvg } = await import("../../charts/export/chart-image.tsx");
      const svg = chartSvg(plan, view, { baseline, traffic, title, subject: `${model} · ${place}` });
      return { svg, png: await chartPng(svg) };
    },
  });
  if (data === undefined) return <p className="muted">Drawing…</p>;
  return (
    <>
      <div className="share-row share-wraps">
        <p className="field-message share-grows">For wikis that allow no frames. The file refers to nothing else.</p>
        <Button onClick={() => download(new Blob([data.svg], { type: "image/svg+xml" }), "rungs-ladder.svg")}>
          <Download aria-hidden="true" /> Save SVG
        </Button>
        <Button onClick={() => download(data.png, "rungs-ladder.png")}>
          <Download aria-hidden="true" /> Save PNG
        </Button>
      </div>
      <img
        className="share-preview"
        alt={`The ladder chart: ${title}`}
        src={`data:image/svg+xml,${encodeURIComponent(data.svg)}`}
      />
    </>
  );
}
