import { InputError } from "@rungs/planner/deployment";
import { checkAmount, checkWeight, type Unit } from "./amounts.ts";
import { SizeTally } from "./size-tally.ts";
import type { Samples, StepFigures, StepsReading } from "./types.ts";

const CLASSES = ["decode", "mixed", "unclassified", "decode_tokens"] as const;
type StepClass = (typeof CLASSES)[number];
type Slice = Record<StepClass, SizeTally> & { weight: number };

const MOST_SLICES = 32;
/** With fewer samples, a half is no test of anything. */
const LEAST_IN_HALF = 10;

function emptySlice(): Slice {
  return {
    decode: new SizeTally(),
    mixed: new SizeTally(),
    unclassified: new SizeTally(),
    decode_tokens: new SizeTally(),
    weight: 0,
  };
}

function addSlice(into: Slice, slice: Slice): Slice {
  into.weight += slice.weight;
  for (const name of CLASSES) into[name].addAll(slice[name]);
  return into;
}

function samplesOf(slices: Slice[]): Samples {
  const all = slices.reduce(addSlice, emptySlice());
  const samples: Samples = { decode: [], mixed: [] };
  for (const name of CLASSES) {
    const counts = all[name].counts();
    if (counts.length > 0) samples[name] = counts;
  }
  return samples;
}

/**
 * Counts steps in a few slices of time. When there are too many, neighbours merge and every slice becomes twice as
 * long, so the earlier half can be told from the later one in one pass and in fixed memory.
 */
export class StepTally {
  readonly #unit: Unit;
  #slices = new Map<number, Slice>();
  #sliceLength = 1;
  /** The slice that the last sample went to, and most likely the next. */
  #latest = { from: 0, to: 0, slice: emptySlice() };
  #samples = 0;
  #sum = 0;
  #max = 0;
  #idle = 0;

  constructor(unit: Unit) {
    this.#unit = unit;
  }

  /** Samples so far, idle ones included. A log's lines carry no year, so this serves as their time. */
  get seen(): number {
    return this.#samples + this.#idle;
  }

  /** `amount` is in the source's unit and makes the figures; `size` is the step's place in its class. */
  add(time: number, stepClass: StepClass, amount: number, weight = 1, size = amount): void {
    checkAmount(amount, this.#unit);
    if (checkWeight(weight) === 0) return;
    if (amount === 0) {
      this.#idle += weight;
      return;
    }
    this.#samples += weight;
    this.#sum += amount * weight;
    if (amount > this.#max) this.#max = amount;
    const slice = this.#sliceAt(time);
    slice.weight += weight;
    slice[stepClass].add(Math.max(1, Math.round(size)), weight);
  }

  finish(more: Partial<StepFigures> = {}): Pick<StepsReading, "kind" | "figures" | "steps" | "halves"> {
    if (this.#samples === 0) {
      const cause = this.#idle > 0 ? "Every sample is zero, so the server was idle" : "It holds no samples";
      throw new InputError(`${cause}. Take the traffic from a time when the server is busy.`);
    }
    const slices = [...this.#slices].sort(([left], [right]) => left - right).map(([, slice]) => slice);
    const middle = this.#middle(slices);
    return {
      kind: "traffic",
      figures: {
        unit: this.#unit,
        samples: this.#samples,
        mean: this.#sum / this.#samples,
        max: this.#max,
        ...(this.#idle > 0 && { idle: this.#idle }),
        ...more,
      },
      steps: samplesOf(slices),
      ...(middle > 0 && { halves: [samplesOf(slices.slice(0, middle)), samplesOf(slices.slice(middle))] }),
    };
  }

  /** How many slices make the earlier half; 0 if no cut leaves enough on both sides. */
  #middle(slices: Slice[]): number {
    let best = { cut: 0, smaller: LEAST_IN_HALF - 1 };
    let earlier = 0;
    slices.forEach((slice, index) => {
      earlier += slice.weight;
      const smaller = Math.min(earlier, this.#samples - earlier);
      if (smaller > best.smaller) best = { cut: index + 1, smaller };
    });
    return best.cut;
  }

  #sliceAt(time: number): Slice {
    while (!(time >= this.#latest.from && time < this.#latest.to)) {
      const index = Math.floor(time / this.#sliceLength);
      const slice = this.#slices.get(index);
      if (slice) {
        this.#latest = { from: index * this.#sliceLength, to: (index + 1) * this.#sliceLength, slice };
        break;
      }
      if (this.#slices.size < MOST_SLICES) this.#slices.set(index, emptySlice());
      else this.#mergeNeighbours();
    }
    return this.#latest.slice;
  }

  #mergeNeighbours(): void {
    const merged = new Map<number, Slice>();
    for (const [index, slice] of this.#slices) {
      const neighbour = merged.get(Math.floor(index / 2));
      merged.set(Math.floor(index / 2), neighbour ? addSlice(neighbour, slice) : slice);
    }
    this.#slices = merged;
    this.#sliceLength *= 2;
  }
}

/** The `engines` figure, which is given only where several are pooled. */
export function pooled(engines: number): Pick<StepFigures, "engines"> {
  return engines > 1 ? { engines } : {};
}

export const NOT_ONE_ENGINE =
  "This series is a sum or an average, so it describes no single engine. With more than one, export a series for each.";
