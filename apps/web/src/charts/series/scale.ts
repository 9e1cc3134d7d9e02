import { formatNumber } from "@rungs/planner/deployment";

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** Maps values to pixels. Values outside the domain land on its ends. It holds only numbers, so equal ones compare equal. */
export class Scale {
  readonly min: number;
  readonly max: number;
  /** The pixels of the domain's low and high ends. */
  readonly start: number;
  readonly end: number;
  readonly log: boolean;
  private readonly pixelsPerUnit: number;

  /** A log scale starts at half of `smallest`, which gives the smallest value as much room as any doubling. */
  constructor(max: number, [start, end]: [number, number], log = false, smallest = 1) {
    this.min = log ? smallest / 2 : 0;
    this.max = max;
    this.start = start;
    this.end = end;
    this.log = log;
    this.pixelsPerUnit = (end - start) / (log ? Math.log2(max / this.min) : max);
  }

  at(value: number): number {
    const within = clamp(value, this.min, this.max);
    return this.start + (this.log ? Math.log2(within / this.min) : within) * this.pixelsPerUnit;
  }

  valueAt(pixel: number): number {
    const units = (pixel - this.start) / this.pixelsPerUnit;
    return clamp(this.log ? this.min * 2 ** units : units, this.min, this.max);
  }
}

/** The next round end for an axis: 32, 40, 48, 56, 64, 80. A small edit then moves the picture, and not its axes. */
export function roundEnd(value: number): number {
  const step = 2 ** Math.max(0, Math.floor(Math.log2(value)) - 2);
  return Math.ceil(value / step) * step;
}

/** Powers of two or their multiples, as ladders are made of, at least `spacing` pixels apart. */
export function ticksOf(scale: Scale, spacing: number): number[] {
  const room = Math.max(1, Math.abs(scale.end - scale.start) / spacing);
  const ticks: number[] = [];
  if (scale.log) {
    const { min } = scale;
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
