import { formatWholeShare } from "@rungs/planner/cost";
import { count, formatNumber } from "@rungs/planner/deployment";
import { type ReactElement, type Ref, useMemo } from "react";
import { BatchCursor, type Readout } from "../../charts/BatchCursor.tsx";
import { ChartTable } from "../../charts/ChartTable.tsx";
import { hasPasses } from "../../charts/series/drafter.ts";
import { shareOf, type Tooth, worstShare } from "../../charts/series/padding.ts";
import { rangeAt } from "../../charts/series/ranges.ts";
import { useScene } from "../../charts/use-scene.ts";
import { useWidth } from "../../charts/use-width.ts";
import { formatBatches, formatTokens } from "../../charts/words.ts";
import type { PanelProps } from "../../store/panel-props.ts";
import { type Column, Disclosure, Panel } from "../../ui/index.ts";
import { PaddingChart } from "./PaddingChart.tsx";
import "./PaddingPanel.css";
import { type PaddingPicture, paddingPicture } from "./padding-picture.ts";

const DRAFTER_WORDS = "All passes are added up. The real work of a later draft pass is one token a request.";

const COLUMNS: Column<Tooth>[] = [
  { header: "Worst padding", numeric: true, cell: (tooth) => formatWholeShare(worstShare(tooth)) },
  {
    header: "At the largest batch",
    numeric: true,
    cell: (tooth) => formatWholeShare(shareOf(tooth.tokensAt(tooth.to))),
  },
];

function paddingReadout({ padding, baselinePadding }: PaddingPicture, batch: number): Readout {
  const tokens = rangeAt(padding.teeth, batch)?.tokensAt(batch);
  const before = baselinePadding && rangeAt(baselinePadding.teeth, batch)?.tokensAt(batch);
  const lines = before ? [`Baseline: ${formatWholeShare(shareOf(before))}`] : [];
  if (!tokens) return { lines: ["No step of this size completes", ...lines] };
  const value = shareOf(tokens);
  const padded = `${formatWholeShare(value)} padding: ${formatNumber(tokens.run - tokens.real)} of ${count(tokens.run, "token")}`;
  return { value, lines: [value > 0 ? padded : "No padding", ...lines] };
}

/** The padding that no rung explains. */
function alignmentWords({ scene, padding: { teeth } }: PaddingPicture): string | undefined {
  const multiple = scene.present.sweep?.step_multiple ?? 1;
  if (multiple === 1 || !teeth.some((tooth) => tooth.mode === "NONE" && worstShare(tooth) > 0)) return undefined;
  return `Sequence parallelism pads even an eager step to a multiple of ${count(multiple, "token")}.`;
}

function summaryWords({ scene, padding: { summary } }: PaddingPicture): string {
  if (!scene.present.plan.starts) return "The server does not start, so no step runs.";
  if (!summary) return "No batch on this axis runs on a graph, so none is padded to a rung.";
  const { batch, real_tokens, num_tokens, share } = summary.worst;
  if (share === 0) return "Every batch that runs on a graph fits its rung exactly.";
  const worst = `${formatBatches(scene.axis, batch)} (${formatTokens({ real: real_tokens, run: num_tokens })})`;
  return `Worst ${formatWholeShare(share)}, at ${worst}. Mean ${formatWholeShare(summary.mean_share)}, counting each batch size on a graph once.`;
}

function PaddingBody(props: PanelProps): ReactElement {
  const {
    traffic,
    view: { drafter = false },
    onView,
  } = props;
  const scene = useScene(props);
  const [measure, width] = useWidth();
  const picture = useMemo(() => paddingPicture(scene, drafter, traffic, width), [scene, drafter, traffic, width]);
  const chart = useMemo(() => <PaddingChart picture={picture} />, [picture]);
  const { frame, padding, teeth, baselineTeeth, shares } = picture;
  const worthDrawing = [...teeth, ...baselineTeeth].some(({ start }) => start > 0);
  return (
    <>
      <p className="padding-summary">
        {summaryWords(picture)} {alignmentWords(picture)} {drafter && hasPasses(props.plan) && DRAFTER_WORDS}
      </p>
      <div ref={measure} className="chart">
        {worthDrawing && chart}
        {worthDrawing && (
          <BatchCursor
            label="Batch on the padding chart"
            scene={scene}
            frame={frame}
            read={(batch) => paddingReadout(picture, batch)}
            onView={props.lacksInspector ? undefined : onView}
          />
        )}
      </div>
      {worthDrawing && (
        <Disclosure summary="Padding as a table">
          <ChartTable
            caption="Padding by batch"
            axis={scene.axis}
            rows={padding.teeth}
            modeOf={({ mode }) => mode}
            columns={COLUMNS}
            shares={shares}
          />
        </Disclosure>
      )}
    </>
  );
}

export function PaddingPanel({ bodyRef, ...props }: PanelProps & { bodyRef?: Ref<HTMLDivElement> }): ReactElement {
  const { plan, view, onView } = props;
  const tools = hasPasses(plan) && (
    <label className="padding-switch">
      <input
        type="checkbox"
        checked={view.drafter ?? false}
        onChange={(event) => onView({ drafter: event.target.checked })}
      />
      Include the drafter’s passes
    </label>
  );
  return (
    <Panel title="Padding" tools={tools}>
      <div ref={bodyRef} className="padding-body">
        <PaddingBody {...props} />
      </div>
    </Panel>
  );
}
