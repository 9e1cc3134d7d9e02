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
      <RowHeading middle={rows.band + ROW.band / 2}>{baseline ? names.present : "Mode"}</RowHeading>
      <ModeBand
        bands={present.bands}
        starts={present.plan.starts}
        scale={horizontal}
        top={rows.band}
        height={ROW.band}
        labelled
      />
      {baseline && (
        <>
          <RowHeading middle={rows.baselineBand + ROW.band / 2}>{names.baseline}</RowHeading>
          <ModeBand
            bands={baseline.bands}
            starts={baseline.plan.starts}
            scale={horizontal}
            top={rows.baselineBand}
            height={ROW.band}
            labelled
          />
        </>
      )}
      <BatchAxis scale={horizontal} top={rows.ticks} title={AXIS_WORDS[scene.axis].heading} />
      {handles.length > 0 && <Rail handles={handles} scale={horizontal} top={rows.rail} />}
    </Plot>
  );
}
