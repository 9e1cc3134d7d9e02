import { formatNumber, formatSizes, INPUT_LIMITS, InputError } from "../../../deployment/index.ts";
import { isBlackwell } from "../../../devices/index.ts";
import { ascending, range, roundUp, top } from "../../../sizes.ts";
import { fullDecodeTokens } from "../../common/batch-sizes.ts";
import { check, fail, noticeIf, type Outcome, type Rule } from "../../core/rule.ts";
import type { GraphMode } from "../../core/types.ts";
import type { CaptureState } from "../state.ts";
import { decodeWidths } from "./dynamic-drafts.ts";
import { CONFIG } from "./mode.ts";

export const gptOssCap: Rule<CaptureState> = {
  id: "gpt-oss-cap",
  file: "vllm/model_executor/models/config.py",
  summary: "",
  apply: ({ model }) => (model.architecture === "GptOssForCausalLM" ? { model_cap: 1024 } : undefined),
};

const CEILING = 512;

interface LadderShape {
  /** The default cap is this many times the fullest decode batch, up to the device's ceiling. */
  headroom: number;
  blackwellCeiling?: number;
  /** What ends a default ladder besides its grid: the cap itself, or the token budget where that is the cap. */
  endsAt?: "cap" | "budget";
  /** A default ladder also holds whole decode batches: with speculation, or always. */
  decodeSizes?: "speculating" | "always";
}

function ceilingOf({ device }: CaptureState, { blackwellCeiling = CEILING }: LadderShape): number {
  return isBlackwell(device) ? blackwellCeiling : CEILING;
}

function defaultCap(state: CaptureState, shape: LadderShape): number {
  return state.model_cap ?? Math.min(shape.headroom * fullDecodeTokens(state), ceilingOf(state, shape));
}

/** The sizes that only whole decode batches bring to a default ladder. */
function offGrid(state: CaptureState, shape: LadderShape): number[] {
  const grid = new Set(sharedGrid(capOf(state, shape)));
  return ascending(wholeBatches(state, shape)).filter((size) => !grid.has(size));
}

function capOf(state: CaptureState, shape: LadderShape): number {
  return Math.min(state.given_cap ?? defaultCap(state, shape), state.max_num_batched_tokens);
}

/** The default sizes up to a cap. */
export function sharedGrid(cap: number): number[] {
  const grid = [1, 2, 4, ...range(8, 248, 8), ...range(256, Math.min(cap, 32 * INPUT_LIMITS.rungs), 16)];
  return grid.filter((size) => size <= cap);
}

function wholeBatches(state: CaptureState, shape: LadderShape): number[] {
  if (!shape.decodeSizes || (state.given_cap ?? state.model_cap) !== undefined) return [];
  const speculating = decodeWidths(state).flatMap(({ width, most }) => {
    const requests = Math.min(most, ceilingOf(state, shape));
    return [...sharedGrid(requests), requests].map((size) => size * width);
  });
  const plain = shape.decodeSizes === "always" ? [state.max_num_seqs] : [];
  return (state.draft_tokens > 0 ? speculating : plain).filter((size) => size <= capOf(state, shape));
}

function defaultSizes(state: CaptureState, cap: number, shape: LadderShape): number[] {
  const dense = state.options.performance_mode === "interactivity" ? range(1, Math.min(32, cap)) : [];
  const endsAtCap = shape.endsAt === "cap" || (shape.endsAt === "budget" && cap === state.max_num_batched_tokens);
  const sizes = ascending([...dense, ...sharedGrid(cap), ...(endsAtCap ? [cap] : []), ...wholeBatches(state, shape)]);
  if (sizes.length <= INPUT_LIMITS.rungs) return sizes;
  const field = "max_cudagraph_capture_size";
  throw new InputError(`${field} ${cap} gives more rungs than the limit of ${formatNumber(INPUT_LIMITS.rungs)}.`, {
    field,
  });
}

function fromGivenSizes({ max_num_batched_tokens: budget }: CaptureState, given: number[]): Outcome<CaptureState> {
  if (given.length === 0) return fail("empty-capture-sizes", "The list of capture sizes is empty, but graphs are on.");
  const sizes = ascending(given);
  const above = sizes.filter((size) => size > budget);
  const problems = [
    ...(above.length > 0 ? [`sizes above the token budget of ${budget} are dropped (${formatSizes(above)})`] : []),
    ...(sizes.length < given.length ? ["a size that is listed twice is captured once"] : []),
  ];
  return {
    ladder: sizes.filter((size) => size <= budget),
    notices: noticeIf(
      problems.length > 0,
      "sizes-dropped",
      () => `Not every size that you listed is used: ${problems.join(", and ")}.`,
    ),
  };
}

function describeCap(state: CaptureState, shape: LadderShape): string {
  const cap = capOf(state, shape);
  if (cap === state.given_cap) return "your largest size";
  if (cap === state.max_num_batched_tokens) return "the token budget";
  if (cap === state.model_cap) return "this model's own default";
  if (cap < shape.headroom * fullDecodeTokens(state)) return "the default ceiling";
  return shape.headroom === 1 ? "the fullest decode batch" : "twice the fullest decode batch";
}

export function ladder(shape: LadderShape): Rule<CaptureState> {
  return {
    id: "ladder",
    file: CONFIG,
    summary(state) {
      if (state.given_sizes)
        return `Your own sizes, sorted, as far as the token budget of ${state.max_num_batched_tokens}.`;
      const small = state.options.performance_mode === "interactivity" ? "every size to 32" : "1, 2, 4";
      const cap = capOf(state, shape);
      const whole = offGrid(state, shape);
      const short = top(state.ladder) < cap ? `, which is not on that grid and is left out` : "";
      return `The default sizes are ${small}, then steps of 8, and of 16 from 256, up to ${cap} (${describeCap(state, shape)})${short}.${whole.length > 0 ? ` Whole decode batches add ${formatSizes(whole)}.` : ""}`;
    },
    apply(state) {
      if (state.mode === "NONE") return undefined;
      const cap = capOf(state, shape);
      if (cap < 1)
        return fail(
          "max-size-below-one",
          `The largest capture size is ${cap}, and it must be at least 1 while graphs are on.`,
        );
      if (state.given_sizes) return fromGivenSizes(state, state.given_sizes);
      const sizes = defaultSizes(state, cap, shape);
      const truncated = state.given_cap !== undefined && top(sizes) < state.given_cap;
      const why = cap === state.given_cap ? "is not one of the default sizes" : `is above the token budget of ${cap}`;
      return {
        ladder: sizes,
        has_decode_sizes: offGrid(state, shape).length > 0,
        notices: noticeIf(
          truncated,
          "cap-truncated",
          () => `Your largest size of ${state.given_cap} ${why}, so the ladder ends at ${top(sizes)}.`,
        ),
      };
    },
  };
}

/** Keeps the sizes that the tensor parallel size divides, and notices those of the operator's that go. */
export function keepShardable(
  state: CaptureState,
  feature: string,
): Pick<CaptureState, "ladder"> & Outcome<CaptureState> {
  const { ladder: sizes, tensor_parallel_size: shards } = state;
  const dropped = state.given_sizes ? sizes.filter((size) => size % shards !== 0) : [];
  return {
    ladder: sizes.filter((size) => size % shards === 0),
    notices: noticeIf(
      dropped.length > 0,
      "sizes-dropped",
      () => `${feature} keeps only multiples of ${shards}, and drops ${formatSizes(dropped)} from your list.`,
    ),
  };
}

export const spFilter: Rule<CaptureState> = {
  id: "sp-filter",
  file: CONFIG,
  summary: (state) =>
    `Sequence parallelism keeps only multiples of the tensor parallel size, ${state.tensor_parallel_size}.`,
  apply: (state) => (state.sequence_parallel ? keepShardable(state, "Sequence parallelism") : undefined),
};

export const capMatchesList: Rule<CaptureState> = check(
  "cap-matches-list",
  CONFIG,
  ({ mode, given_sizes, given_cap, ladder: sizes }) => {
    if (mode === "NONE" || given_sizes === undefined || given_cap === undefined || given_cap === top(sizes))
      return undefined;
    return fail(
      "max-size-mismatch",
      `The largest size is given as ${given_cap}, but the largest usable size in the list is ${top(sizes)}. They must be equal.`,
    );
  },
);

/** `shards` says what else the sizes must be multiples of. */
export function specRounding<State extends CaptureState>(
  appliesTo: (mode: GraphMode) => boolean,
  shards: (state: State) => number = (state) => state.step_multiple,
  join: (length: number, shards: number) => number = Math.max,
): Rule<State, CaptureState> {
  return {
    id: "spec-rounding",
    file: "vllm/config/compilation.py",
    summary: (after, before) =>
      `Each request decodes ${after.decode_length} tokens, so sizes are rounded up to multiples of ${after.rounded_to}. One that would pass ${top(before.ladder)} is dropped.`,
    moves: (size, { rounded_to = 1 }) => roundUp(size, rounded_to),
    apply(state) {
      const { decode_length, ladder: sizes } = state;
      if (decode_length === 1 || !appliesTo(state.mode)) return undefined;
      const rounded_to = join(decode_length, shards(state));
      if (rounded_to % decode_length !== 0 || rounded_to % shards(state) !== 0) {
        return fail(
          "spec-sp-conflict",
          `Sizes must be multiples of both ${decode_length} (tokens a request) and ${shards(state)} (tensor parallel size). The engine only tries the larger of the two.`,
        );
      }
      if (sizes.length === 0) return { rounded_to };
      const oldTop = top(sizes);
      if (rounded_to > oldTop) {
        return fail(
          "no-size-after-rounding",
          `Sizes are rounded up to multiples of ${rounded_to}, and none is left at or below the largest size, ${oldTop}.`,
        );
      }
      const kept = ascending(sizes.map((size) => roundUp(size, rounded_to))).filter((size) => size <= oldTop);
      const rounded = kept.length > 0 ? kept : [rounded_to];
      const moved = state.given_sizes ? sizes.filter((size) => size % rounded_to !== 0) : [];
      const notices = [
        ...noticeIf(
          top(rounded) < oldTop,
          "top-rounded-away",
          () =>
            `The top size ${oldTop} would round up to ${roundUp(oldTop, rounded_to)}, a multiple of ${rounded_to}, so it is dropped and the ladder ends at ${top(rounded)}.`,
        ),
        ...noticeIf(
          moved.length > 0,
          "sizes-rounded",
          () =>
            `Speculation needs multiples of ${rounded_to}, so these sizes of yours are not captured as given: ${formatSizes(moved)}.`,
        ),
      ];
      return { rounded_to, ladder: rounded, notices: state.mode === "NONE" ? [] : notices };
    },
  };
}

export const graphsOff: Rule<CaptureState> = {
  id: "graphs-off",
  file: CONFIG,
  summary: "The mode ended as NONE, so no size is captured.",
  apply: ({ mode }) => (mode === "NONE" ? { ladder: [] } : undefined),
};
