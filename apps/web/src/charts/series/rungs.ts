import { GRAIN } from "./ranges.ts";
import { formatTick, type Scale, textWidth } from "./scale.ts";
import type { Course } from "./scene.ts";

/** A rung on the rail. */
export interface Handle {
  size: number;
  pixel: number;
  /** Some batch on this axis is padded to it. */
  used: boolean;
  /** Absent where its neighbours leave room only for a tick. */
  label?: string;
  halfWidth: number;
}

/** How far right of the plot the handle for the rungs beyond the axis sits. */
const OVERFLOW_OFFSET = 33;
const TICK_HALF_WIDTH = 1.5;
/** On a long ladder closer rungs are ticks, however short their labels, so that even spacing looks even. */
const PILL_SPACING = 32;
const SHORT_LADDER = 16;

function pillHalfWidth(label: string): number {
  return textWidth(label) / 2 + 4.5;
}

/** Where a rung sits on the rail. All those beyond the axis share one place. */
export function rungPixel(size: number, unit: number, scale: Scale): number {
  return size / unit > scale.max ? scale.end + OVERFLOW_OFFSET : scale.at(size / unit);
}

export function handlesOf({ rungs, sweep, unit }: Course, scale: Scale): Handle[] {
  const used = new Set(sweep?.segments.map((segment) => segment.size));
  const handles: Handle[] = [];
  const beyond: number[] = [];
  for (const size of rungs) {
    const pixel = rungPixel(size, unit, scale);
    if (size / unit > scale.max) beyond.push(size);
    else if (pixel - (handles.at(-1)?.pixel ?? -GRAIN) >= GRAIN) {
      handles.push({ size, pixel, used: used.has(size), halfWidth: TICK_HALF_WIDTH });
    }
  }
  const spacing = handles.length > SHORT_LADDER ? PILL_SPACING : 0;
  for (const [index, handle] of handles.entries()) {
    const label = handle.size < 100_000 ? String(handle.size) : formatTick(handle.size);
    const halfWidth = pillHalfWidth(label);
    const gapBefore = handle.pixel - (handles[index - 1]?.pixel ?? Number.NEGATIVE_INFINITY);
    const gapAfter = (handles[index + 1]?.pixel ?? Number.POSITIVE_INFINITY) - handle.pixel;
    if (Math.min(gapBefore, gapAfter) >= Math.max(spacing, 2 * halfWidth + 1))
      Object.assign(handle, { label, halfWidth });
  }
  const [size] = beyond;
  if (size === undefined) return handles;
  const label = beyond.length === 1 && size < 1000 ? String(size) : `+${beyond.length < 100 ? beyond.length : "99"}`;
  const pixel = rungPixel(size, unit, scale);
  return [...handles, { size, pixel, used: used.has(size), label, halfWidth: pillHalfWidth(label) }];
}

/** The handle that a pointer at this pixel would take hold of. */
export function handleNear(handles: readonly Handle[], pixel: number): Handle | undefined {
  const distance = (handle: Handle): number => Math.abs(handle.pixel - pixel);
  return handles
    .filter((handle) => distance(handle) <= handle.halfWidth + 1)
    .sort((first, second) => distance(first) - distance(second))[0];
}

/** The smallest size that holds the batch and that the engine takes as it is. */
export function sizeHolding(batch: number, { plan, unit }: Course): number {
  const { multiple } = plan.facts.ladder_rules;
  return Math.ceil((batch * unit) / multiple) * multiple;
}

/** The size that a pointer at this pixel means. Where a pixel spans several batches, it means a round one. */
export function sizeAt(pixel: number, course: Course, scale: Scale): number {
  const batch = scale.valueAt(pixel);
  const round = 2 ** Math.max(0, Math.floor(Math.log2(batch - scale.valueAt(pixel - GRAIN))));
  const nearLimit = Math.abs(scale.at(course.end) - Math.min(pixel, scale.end)) <= GRAIN;
  return sizeHolding(nearLimit ? course.end : Math.max(1, Math.round(batch / round) * round), course);
}

/** The nearest free size on one side of a rung, a whole batch away. It is 0 or less where there is none below. */
export function sizeBeside(rung: number, direction: 1 | -1, { plan, unit, rungs }: Course): number {
  const { multiple } = plan.facts.ladder_rules;
  const taken = new Set(rungs);
  const round = direction === 1 ? Math.ceil : Math.floor;
  let size = rung;
  while (taken.has(size)) size = round((size + direction * unit) / multiple) * multiple;
  return size;
}
