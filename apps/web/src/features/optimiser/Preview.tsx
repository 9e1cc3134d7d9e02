import type { StartedPlan } from "@rungs/planner/engines";
import { type ReactElement, useMemo } from "react";
import { LadderChart } from "../../charts/LadderChart.tsx";
import { Legend, ladderLegend } from "../../charts/Legend.tsx";
import { ladderPicture } from "../../charts/ladder-picture.ts";
import { sceneOf } from "../../charts/series/scene.ts";
import { useWidth } from "../../charts/use-width.ts";
import type { PanelProps } from "../../store/panel-props.ts";

const NAMES = { present: "Proposal", baseline: "Present" };

type Props = Pick<PanelProps, "plan" | "traffic" | "view"> & { proposed: StartedPlan };

/** The page's ladder chart is far above the optimiser, so the proposal is drawn here too. */
export function Preview({ plan, proposed, traffic, view }: Props): ReactElement {
  const [measure, width] = useWidth();
  const picture = useMemo(
    () => ladderPicture({ ...sceneOf(proposed, plan, view), names: NAMES }, traffic, width),
    [proposed, plan, view, traffic, width],
  );
  return (
    <figure className="optimiser-preview" aria-label="Preview">
      <figcaption className="frontier-caption">The proposal, over the present ladder</figcaption>
      <div ref={measure} className="chart">
        <LadderChart picture={picture} />
      </div>
      <Legend entries={ladderLegend(picture)} unlit />
    </figure>
  );
}
