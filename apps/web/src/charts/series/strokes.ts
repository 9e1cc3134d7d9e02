import type { Mode } from "../modes.ts";
import type { Range } from "./ranges.ts";
import type { Scale } from "./scale.ts";

/** A straight piece of a series, with its values at its left and right edges. */
export interface Stroke extends Range {
  start: number;
  end: number;
  mode: Mode;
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

/** One path for the strokes of `mode`, or for all. The riser between two strokes belongs to the second. */
export function linePath(strokes: readonly Stroke[], { horizontal, vertical }: Frame, mode?: Mode): string {
  const point = (batch: number, value: number): string =>
    `${tenths(horizontal.at(batch))},${tenths(vertical.at(value))}`;
  const isDrawn = (stroke: Stroke): boolean => mode === undefined || stroke.mode === mode;
  const pieces = strokes.map((stroke, index) => {
    if (!isDrawn(stroke)) return "";
    const before = strokes[index - 1];
    const line = `${point(stroke.from - 1, stroke.start)}L${point(stroke.to, stroke.end)}`;
    if (before?.to !== stroke.from - 1) return `M${line}`;
    return isDrawn(before) ? `L${line}` : `M${point(before.to, before.end)}L${line}`;
  });
  return pieces.join("");
}

/** A point of an area, in fractions of the plot's width and height. */
export interface AreaPoint {
  along: number;
  span: [low: number, high: number];
}

/** The area between the strokes and the line `floorPerBatch` × batch, pinched shut where strokes are missing. */
export function areaPoints(strokes: readonly Stroke[], floorPerBatch: number, frame: Frame): AreaPoint[] {
  const fraction = (scale: Scale, value: number): number => (scale.at(value) - scale.start) / (scale.end - scale.start);
  const point = (batch: number, value = batch * floorPerBatch): AreaPoint => ({
    along: fraction(frame.horizontal, batch),
    span: [fraction(frame.vertical, batch * floorPerBatch), fraction(frame.vertical, value)],
  });
  return strokes.flatMap((stroke, index) => {
    const before = strokes[index - 1];
    const gap = before && before.to !== stroke.from - 1 ? [point(before.to), point(stroke.from - 1)] : [];
    return [...gap, point(stroke.from - 1, stroke.start), point(stroke.to, stroke.end)];
  });
}
