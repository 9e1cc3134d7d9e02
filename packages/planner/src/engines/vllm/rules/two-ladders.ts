import type { Edit } from "../../../deployment/edit.ts";
import type { OptionPath, Options } from "../../../deployment/options/table.ts";
import { draftsInParallel, hasDraftModel } from "../../../deployment/speculation.ts";
import { count, formatSizes } from "../../../deployment/words.ts";
import { isBlackwell } from "../../../devices/lookup.ts";
import { ascending, range, roundUp, top } from "../../../sizes.ts";
import { DECODE_BUDGET, DECODE_CAP, DECODE_LIST, PREFILL_CAP, PREFILL_LIST, TWO_LADDERS } from "../../common/paths.ts";
import { isDual, mixedMode } from "../../core/modes.ts";
import { fail, noticeIf, type Remark, type Rule } from "../../core/rule.ts";
import type { Axis, LadderSide } from "../../core/types.ts";
import type { CaptureState } from "../state.ts";
import { decodeWidths } from "./dynamic-drafts.ts";
import { sharedGrid } from "./ladder.ts";
import { CONFIG } from "./mode.ts";

/** Each band is a step, and the size up to which it holds. */
type Bands = readonly (readonly [step: number, end: number])[];

const REQUEST_BANDS: Bands = [
  [1, 6],
  [2, 16],
  [4, 48],
  [8, 128],
  [16, 352],
  [32, 1024],
  [64, 2816],
  [128, 7936],
  [256, 22_272],
  [512, 62_976],
  [1024, Infinity],
];
const TOKEN_BANDS: Bands = [
  [1, 2],
  [2, 4],
  [4, 8],
  [8, 64],
  [16, 128],
  [32, 256],
  [64, 512],
  [128, 1024],
  ...range(0, 20).map((doublings) => [256 << doublings, 7680 * 2 ** doublings] as const),
];
const WIDE_TOKENS = 8192;
const GPT_OSS_TOKENS = 1024;

/** The grid's values below the limit, and the limit itself. */
function gridUpTo(bands: Bands, limit: number): number[] {
  const sizes: number[] = [];
  for (const [step, end] of bands) {
    sizes.push(...range(top(sizes) + step, Math.min(end, limit - 1), step));
    if (end >= limit) break;
  }
  return limit > 0 ? [...sizes, limit] : [];
}

const requestGrid = (limit: number): number[] => gridUpTo(REQUEST_BANDS, limit);

export interface TwoLadders {
  /** In tokens. */
  prefill: number[];
  /** In requests, as the engine prints them. */
  decode_requests: number[];
  /** In tokens: the target's decode graphs, and those of the drafter's later passes. */
  decode: number[];
  later: number[];
  /** The most tokens in a decode graph. */
  decode_budget: number;
}

const usesOldSizeOptions = ({ given_sizes, given_cap }: CaptureState): boolean =>
  given_sizes !== undefined || given_cap !== undefined;

const usesNewSizeOptions = ({ options }: CaptureState): boolean =>
  TWO_LADDERS.some((path) => options[path] !== undefined);

/** What the operator asked for, or else what the device or the model asks for in their place. */
function wishes(state: CaptureState): Options {
  const { options, device, model, max_num_batched_tokens: budget } = state;
  if (usesOldSizeOptions(state)) return options;
  if (isBlackwell(device)) {
    return {
      ...(options[PREFILL_LIST] === undefined && { [PREFILL_CAP]: WIDE_TOKENS }),
      ...(options[DECODE_LIST] === undefined && { [DECODE_CAP]: state.max_num_seqs }),
      [DECODE_BUDGET]: WIDE_TOKENS,
      ...options,
    };
  }
  if (model.architecture !== "GptOssForCausalLM" || usesNewSizeOptions(state)) return options;
  const end = Math.min(budget, GPT_OSS_TOKENS);
  const narrowest = Math.min(...decodeWidths(state).map(({ width }) => width));
  return {
    ...options,
    [PREFILL_LIST]: ascending([...sharedGrid(end), end]),
    [DECODE_CAP]: Math.floor(GPT_OSS_TOKENS / narrowest),
  };
}

function prefillSizes(state: CaptureState, wished: Options): number[] {
  const [list, cap, budget] = [wished[PREFILL_LIST], wished[PREFILL_CAP], state.max_num_batched_tokens];
  if (list) return ascending(list).filter((size) => size <= budget);
  if (cap === undefined) return state.ladder;
  const limit = Math.min(cap, budget);
  const dense = state.options.performance_mode === "interactivity" ? range(1, Math.min(32, limit)) : [];
  return ascending([...dense, ...gridUpTo(TOKEN_BANDS, limit)]);
}

function decodeRequests(state: CaptureState, wished: Options): number[] {
  const [list, cap, { max_num_seqs, ladder }] = [wished[DECODE_LIST], wished[DECODE_CAP], state];
  if (list) return ascending(list).filter((size) => size <= max_num_seqs);
  if (cap !== undefined) return requestGrid(Math.min(cap, max_num_seqs));
  return ascending(
    decodeWidths(state).flatMap(({ width }) =>
      ladder
        .filter((size) => roundUp(size, width) <= top(ladder))
        .map((size) => Math.min(Math.ceil(size / width), max_num_seqs)),
    ),
  );
}

/** The tokens of decode graphs for these request counts. A count above `most` gives a graph of `most`. */
export function decodeSizes(requests: readonly number[], width: number, most: number, budget: number): number[] {
  const limit = Math.min(most, Math.floor(budget / width));
  return limit < 1 ? [] : ascending(requests.map((size) => Math.min(size, limit) * width));
}

function resolve(state: CaptureState, wished: Options): TwoLadders {
  const { max_num_seqs, max_num_batched_tokens: budget, draft_tokens } = state;
  const decode_requests = decodeRequests(state, wished);
  const decode_budget = Math.min(wished[DECODE_BUDGET] || budget, budget);
  const hasLater = decode_requests.length > 0 && draft_tokens > 1 && hasDraftModel(state) && !draftsInParallel(state);
  return {
    prefill: prefillSizes(state, wished),
    decode_requests,
    decode: decodeSizes(decode_requests, state.decode_length, max_num_seqs, decode_budget),
    later: hasLater ? decodeSizes(requestGrid(max_num_seqs), 1, max_num_seqs, decode_budget) : [],
    decode_budget,
  };
}

function aboveItsCap({ options }: CaptureState, ladders: TwoLadders): ReturnType<typeof fail> | undefined {
  const sides = [
    { kind: "prefill", listed: options[PREFILL_LIST], cap: options[PREFILL_CAP], end: top(ladders.prefill) },
    { kind: "decode", listed: options[DECODE_LIST], cap: options[DECODE_CAP], end: top(ladders.decode_requests) },
  ];
  const side = sides.find(({ listed, cap = Infinity, end }) => listed && end > cap);
  return (
    side &&
    fail("size-above-cap", `The ${side.kind} sizes reach ${side.end}, but their largest is given as ${side.cap}.`)
  );
}

function droppedSizes({ options, max_num_seqs, max_num_batched_tokens }: CaptureState): Remark[] {
  const above = (list: number[] = [], limit = 0): number[] => ascending(list).filter((size) => size > limit);
  const [prefill, decode] = [
    above(options[PREFILL_LIST], max_num_batched_tokens),
    above(options[DECODE_LIST], max_num_seqs),
  ];
  return [
    ...noticeIf(
      prefill.length > 0,
      "sizes-dropped",
      () => `Prefill sizes above the token budget of ${max_num_batched_tokens} are dropped (${formatSizes(prefill)}).`,
    ),
    ...noticeIf(
      decode.length > 0,
      "sizes-dropped",
      () =>
        `Decode sizes count requests, and those above max_num_seqs, ${max_num_seqs}, are dropped (${formatSizes(decode)}).`,
    ),
  ];
}

/** From here on `ladder` is only the summary that the engine prints. Graphs are captured from the two ladders. */
export const splitSizes: Rule<CaptureState> = {
  id: "split-sizes",
  file: CONFIG,
  defaults: true,
  summary({ two_ladders: { prefill = [], decode_requests = [] } = {} }) {
    return `There are two ladders: ${count(prefill.length, "prefill size")} up to ${count(top(prefill), "token")}, and ${count(decode_requests.length, "decode size")} up to ${count(top(decode_requests), "request")}. The engine prints them as one list, in tokens.`;
  },
  apply(state) {
    if (state.mode === "NONE") return undefined;
    const two_ladders = resolve(state, wishes(state));
    const tooLarge = aboveItsCap(state, two_ladders);
    if (tooLarge) return tooLarge;

    const { decode_requests, decode_budget, later, prefill } = two_ladders;
    const decode = decodeWidths(state).flatMap(({ width, most }) =>
      decodeSizes(decode_requests, width, most, decode_budget),
    );
    const [decodeOnly, both] = [ascending([...decode, ...later]), ascending([...decode, ...later, ...prefill])];
    const isOld = usesOldSizeOptions(state);
    const mixes = isOld && usesNewSizeOptions(state);
    if (mixes && ![decodeOnly, both].some((sizes) => String(sizes) === String(state.ladder)))
      return fail(
        "sizes-old-and-new",
        "The single list or largest size stands beside the prefill or decode sizes that replace it.",
      );
    const ladder = mixes ? state.ladder : state.mode === "FULL_DECODE_ONLY" && !isOld ? decodeOnly : both;
    if (ladder.length > 0) return { two_ladders, ladder, notices: droppedSizes(state) };
    const message = "No capture size is left, so the engine turns every graph off.";
    return { mode: "NONE", ladder, notices: [...droppedSizes(state), { code: "no-graphs", message }] };
  },
};

/** Undefined where the release has one ladder, or the operator still sizes both with the options of that one. */
export function ladderSides(state: CaptureState): Record<Axis, LadderSide> | undefined {
  const { two_ladders: ladders, mode, options, decode_length } = state;
  if (!ladders || usesOldSizeOptions(state)) return undefined;
  // Any size option switches a model's own defaults off, on both sides.
  const isModelDefault = wishes(state)[PREFILL_LIST] !== options[PREFILL_LIST];
  const keeping = (path: OptionPath, value: number): Edit[] => (isModelDefault ? [{ path, value }] : []);
  const mixed: LadderSide = {
    sizes: mixedMode(mode) === "NONE" ? [] : ladders.prefill,
    list: PREFILL_LIST,
    cap: PREFILL_CAP,
    tokens_per_entry: 1,
    max_entry: state.max_num_batched_tokens,
    keeps: isDual(mode) ? keeping(DECODE_CAP, top(ladders.decode_requests)) : [],
  };
  const decode: LadderSide = {
    sizes: ladders.decode,
    list: DECODE_LIST,
    cap: DECODE_CAP,
    tokens_per_entry: decode_length,
    max_entry: state.max_num_seqs,
    keeps: mixed.sizes.length > 0 ? keeping(PREFILL_CAP, top(ladders.prefill)) : [],
  };
  return { mixed, decode: isDual(mode) ? decode : mixed };
}

/** The two ladders as a log prints them, where they are not the ones that the rules give. */
export function loggedLadders(state: CaptureState, ladder: number[]): TwoLadders | undefined {
  const { two_ladders, logged: { prefill_sizes, decode_request_sizes } = {} } = state;
  if (!two_ladders || (!prefill_sizes && String(ladder) === String(state.ladder))) return two_ladders;
  const listed = { [PREFILL_LIST]: prefill_sizes, [DECODE_LIST]: decode_request_sizes };
  return resolve({ ...state, ladder }, { [DECODE_BUDGET]: two_ladders.decode_budget, ...listed });
}
