import { formatNumber } from "@rungs/planner/deployment";

/** Maps values to pixels. Values outside the domain land on its ends. */
export interface Scale {
  max: number;
  /** The pixels of the domain's low and high ends. */
  start: number;
  end: number;
  log: boolean;
  at(value: number): number;
  valueAt(pixel: number): number;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** A log scale starts at half of `smallest`, which gives the smallest value as much room as any doubling. */
export function scaleOf(max: number, [start, end]: [number, number], log = false, smallest = 1): Scale {
  const min = log ? smallest / 2 : 0;
  const warp = (value: number): number => (log ? Math.log2(value / min) : value);
  const pixelsPerUnit = (end - start) / warp(max);
  return {
    max,
    start,
    end,
    log,
    at: (value) => start + warp(clamp(value, min, max)) * pixelsPerUnit,
    valueAt(pixel) {
      const warped = (pixel - start) / pixelsPerUnit;
      return clamp(log ? min * 2 ** warped : warped, min, max);
    },
  };
}

/** Powers of two or their multiples, as ladders are made of, at least `spacing` pixels apart. */
export function ticksOf(scale: Scale, spacing: number): number[] {
  const room = Math.max(1, Math.abs(scale.end - scale.start) / spacing);
  const ticks: number[] = [];
  if (scale.log) {
    const min = scale.valueAt(scale.start);
    const factor = 2 ** Math.ceil(Math.log2(scale.max / min) / room);
    for (let tick = 2 ** Math.floor(Math.log2(min) + 1); tick <= scale.max; tick *= factor) ticks.push(tick);
  } else {
    const step = 2 ** Math.max(0, Math.ceil(Math.log2(scale.max / room)));
    for (let tick = 0; tick <= scale.max; tick += step) ticks.push(tick);
  }
  return ticks;
}

const COMPACT = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });

export function formatTick(value: number): string {
  return value < 100_000 ? formatNumber(value) : COMPACT.format(value);
}

/** Near enough for the charts' 11 px labels, and without the layout that measuring would force. */
export function textWidth(text: string): number {
  return text.length * 6.3;
}
