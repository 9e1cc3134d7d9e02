import { formatWholeShare } from "@rungs/planner/cost";
import type { PaddingSummary } from "@rungs/planner/engines";
import type { ReactElement } from "react";
import { BatchAxis, ValueAxis } from "../../charts/layers/Axes.tsx";
import { CliffTint, ModeBand } from "../../charts/layers/ModeBand.tsx";
import { Spotlight } from "../../charts/layers/Spotlight.tsx";
import { TrafficBars } from "../../charts/layers/TrafficBars.tsx";
import { ROW } from "../../charts/layout.ts";
import { Line, PaddingArea, Plot } from "../../charts/Plot.tsx";
import { textWidth } from "../../charts/series/scale.ts";
import type { Frame } from "../../charts/series/strokes.ts";
import { AXIS_WORDS } from "../../charts/words.ts";
import { memoByValue } from "../../ui/memo-by-value.ts";
import type { PaddingPicture } from "./padding-picture.ts";

/** The two labels keep to opposite halves, so they never meet. */
const SummaryMarks = memoByValue(function SummaryMarks({
  summary: { worst, mean_share },
  frame,
}: {
  summary: PaddingSummary;
  frame: Frame;
}): ReactElement {
  const { horizontal, vertical } = frame;
  const peak = (horizontal.at(worst.batch - 1) + horizontal.at(worst.batch)) / 2;
  const onLeft = peak < (horizontal.start + horizontal.end) / 2;
  const worstLabel = `worst ${formatWholeShare(worst.share)}`;
  const mean = vertical.at(mean_share);
  return (
    <g>
      <path className="chart-limit" d={`M${horizontal.start},${mean}H${horizontal.end}`} />
      <text
        className="chart-strong chart-halo"
        x={onLeft ? horizontal.end - 4 : horizontal.start + 4}
        y={mean - 5}
        textAnchor={onLeft ? "end" : "start"}
      >
        {`mean ${formatWholeShare(mean_share)}`}
      </text>
      <circle className="chart-worst" cx={peak} cy={vertical.at(worst.share)} r={4} />
      <text
        className="chart-strong chart-halo"
        x={onLeft ? peak + 7 : peak - 7 - textWidth(worstLabel)}
        y={vertical.at(worst.share) - 5}
      >
        {worstLabel}
      </text>
    </g>
  );
});

export function PaddingChart({ picture }: { picture: PaddingPicture }): ReactElement {
  const { scene, frame, padding, teeth, baselineTeeth, teethOf, ticks, shares } = picture;
  const { horizontal, vertical } = frame;
  const band = vertical.start + ROW.gap;
  return (
    <Plot frame={frame}>
      <CliffTint bands={scene.present.bands} frame={frame} />
      <ValueAxis frame={frame} title="Share of the tokens run" ticks={ticks} format={formatWholeShare} />
      <TrafficBars shares={shares} frame={frame} reach={0.8} />
      <PaddingArea area={{ top: teeth }} frame={frame} />
      <Line className="chart-teeth" strokes={teeth} frame={frame} />
      {scene.baseline && <Line className="chart-baseline" strokes={baselineTeeth} frame={frame} />}
      <Spotlight scene={scene} frame={frame} strokesOf={teethOf} />
      {padding.summary && padding.summary.worst.share > 0 && <SummaryMarks summary={padding.summary} frame={frame} />}
      <ModeBand
        bands={scene.present.bands}
        starts={scene.present.plan.starts}
        scale={horizontal}
        top={band}
        height={ROW.slimBand}
      />
      <BatchAxis scale={horizontal} top={band + ROW.slimBand} title={AXIS_WORDS[scene.axis].heading} />
    </Plot>
  );
}
