import { formatWholeShare } from "@rungs/planner/cost";
import { tokensRun } from "@rungs/planner/engines";
import type { Readout } from "../../charts/BatchCursor.tsx";
import type { LadderPicture } from "../../charts/ladder-picture.ts";
import { MODES, modeOf } from "../../charts/modes.ts";
import { rangeAt } from "../../charts/series/ranges.ts";
import type { Course } from "../../charts/series/scene.ts";
import { sharesWithin } from "../../charts/series/traffic.ts";
import { formatTokens } from "../../charts/words.ts";

function stepAt({ sweep, unit }: Course, batch: number): Readout {
  if (!sweep) return { lines: ["The server does not start"] };
  const segment = rangeAt(sweep.segments, batch);
  if (!segment) return { lines: ["More than the scheduler allows"] };
  const mode = modeOf(segment);
  if (mode === "CRASH") return { mode, lines: [`The engine raises ${segment.error}`] };
  const run = tokensRun(sweep, segment, batch);
  return { mode, value: run, lines: [formatTokens({ real: batch * unit, run })] };
}

export function ladderReadout({ scene, shares }: LadderPicture, batch: number): Readout {
  const readout = stepAt(scene.present, batch);
  if (scene.baseline) {
    const { mode, lines } = stepAt(scene.baseline, batch);
    readout.lines.push(`Baseline: ${[...(mode ? [MODES[mode].label] : []), ...lines].join(", ")}`);
  }
  const share = sharesWithin(shares, [{ from: batch, to: batch }])[0]?.share;
  if (share) readout.lines.push(`${formatWholeShare(share)} of your steps`);
  return readout;
}
