import type { Mode } from "../modes.ts";
import type { Range } from "./ranges.ts";
import type { Scale } from "./scale.ts";

/** A straight piece of a series, with its values at its left and right edges. */
export interface Stroke extends Range {
  start: number;
  end: number;
  mode: Mode;
}

/** What lies between two series. Without a `floor`, it reaches down to the axis. */
export interface Area {
  top: Stroke[];
  floor?: Stroke[];
}

export interface Frame {
  width: number;
  height: number;
  horizontal: Scale;
  vertical: Scale;
}

export function highest(strokes: readonly Stroke[]): number {
  return strokes.reduce((most, { start, end }) => Math.max(most, start, end), 0);
}

function tenths(pixel: number): number {
  return Math.round(pixel * 10) / 10;
}

export function boxPath(left: number, right: number, top: number, bottom: number): string {
  return `M${tenths(left)},${tenths(top)}H${tenths(right)}V${tenths(bottom)}H${tenths(left)}Z`;
}

/** In pixels. A point of nulls breaks the line. */
export interface Point {
  x: number | null;
  y: number | null;
}

const BREAK: Point = { x: null, y: null };

/** The corners of the strokes of `mode`, or of all. The riser between two strokes belongs to the second. */
export function pointsOf(strokes: readonly Stroke[], { horizontal, vertical }: Frame, mode?: Mode): Point[] {
  const point = (batch: number, value: number): Point => ({
    x: tenths(horizontal.at(batch)),
    y: tenths(vertical.at(value)),
  });
  const isDrawn = (stroke: Stroke): boolean => mode === undefined || stroke.mode === mode;
  const points: Point[] = [];
  for (const [index, stroke] of strokes.entries()) {
    if (!isDrawn(stroke)) continue;
    const before = strokes[index - 1];
    if (before && before.to !== stroke.from - 1) points.push(BREAK);
    else if (before && !isDrawn(before)) points.push(BREAK, point(before.to, before.end));
    points.push(point(stroke.from - 1, stroke.start), point(stroke.to, stroke.end));
  }
  return points;
}

/** The runs of strokes that have no gap between them. */
function unbroken(strokes: readonly Stroke[]): [from: number, to: number][] {
  const starts = strokes.flatMap(({ from }, index) => (strokes[index - 1]?.to === from - 1 ? [] : index));
  return starts.map((start, index) => [start, starts[index + 1] ?? strokes.length]);
}

/** Each part of the area: along its top, and back along its floor. */
export function outlineOf({ top, floor }: Area, frame: Frame): Point[] {
  return unbroken(top).flatMap((run) => {
    const part = top.slice(...run);
    const below = floor?.slice(...run) ?? [
      { ...(part[0] as Stroke), to: (part.at(-1) as Stroke).to, start: 0, end: 0 },
    ];
    return [BREAK, ...pointsOf(part, frame), ...pointsOf(below, frame).reverse()];
  });
}
