import type { ReactElement, ReactNode } from "react";
import type { LadderPicture } from "./ladder-picture.ts";
import { BatchAxis, RowHeading, ValueAxis } from "./layers/Axes.tsx";
import { LimitLines } from "./layers/LimitLines.tsx";
import { CliffTint, ModeBand, modesIn } from "./layers/ModeBand.tsx";
import { Rail } from "./layers/Rail.tsx";
import { TrafficBars } from "./layers/TrafficBars.tsx";
import { ROW } from "./layout.ts";
import { Line, PaddingArea, Plot } from "./Plot.tsx";
import { formatTick, ticksOf } from "./series/scale.ts";
import type { Course } from "./series/scene.ts";
import { realWork } from "./series/staircase.ts";
import { AXIS_WORDS } from "./words.ts";

const TOKEN_TICK_SPACING = 30;

/** The picture alone, with nothing to point at. `children` are further layers. */
export function LadderChart({ picture, children }: { picture: LadderPicture; children?: ReactNode }): ReactElement {
  const { scene, frame, stairs, padded, levels, baselineStairs, shares, handles, rows } = picture;
  const { present, baseline, names } = scene;
  const { horizontal, vertical } = frame;
  const reach = Math.min(present.end, scene.shown);
  const real = realWork({ from: 1, to: reach }, present.unit, horizontal);
  const modeRow = ({ bands, plan }: Course, name: string, top: number): ReactElement => (
    <>
      <RowHeading middle={top + ROW.band / 2}>{name}</RowHeading>
      <ModeBand bands={bands} starts={plan.starts} scale={horizontal} top={top} height={ROW.band} labelled />
    </>
  );
  return (
    <Plot frame={frame}>
      {present.sweep && <CliffTint bands={present.bands} frame={frame} />}
      <ValueAxis frame={frame} title="Tokens run" ticks={ticksOf(vertical, TOKEN_TICK_SPACING)} format={formatTick} />
      <TrafficBars shares={shares} frame={frame} reach={0.4} />
      <PaddingArea area={padded} frame={frame} />
      <Line className="chart-real" strokes={real} frame={frame} />
      {modesIn(stairs).map((mode) => (
        <Line key={mode} className="chart-stairs" strokes={stairs} frame={frame} mode={mode} />
      ))}
      {baseline && <Line className="chart-baseline" strokes={baselineStairs} frame={frame} />}
      {children}
      <LimitLines scene={scene} levels={levels} frame={frame} />
      {modeRow(present, baseline ? names.present : "Mode", rows.band)}
      {baseline && modeRow(baseline, names.baseline, rows.baselineBand)}
      <BatchAxis scale={horizontal} top={rows.ticks} title={AXIS_WORDS[scene.axis].heading} />
      {handles.length > 0 && <Rail handles={handles} scale={horizontal} top={rows.rail} />}
    </Plot>
  );
}
