import { count, formatSizes } from "../../../deployment/index.ts";
import { ascending, roundUp, top } from "../../../sizes.ts";
import { hasPiecewise, isDual, mixedMode } from "../../core/modes.ts";
import { check, noticeIf, type Rule } from "../../core/rule.ts";
import type { CaptureState } from "../state.ts";
import { V1_RUNNER } from "./worker.ts";

const DISPATCHER = "vllm/v1/cudagraph_dispatcher.py";
export const V2_GRAPHS = "vllm/v1/worker/gpu/cudagraph_utils.py";

/** A key is a batch shape that the dispatcher can send a step to. `roundsDecodeKeys` gives decodes sizes of their own. */
export function keys({ strict_dispatch = false, roundsDecodeKeys = false } = {}): Rule<CaptureState> {
  return check(
    "keys",
    roundsDecodeKeys ? V2_GRAPHS : DISPATCHER,
    ({ mode, ladder, decode_length, max_num_seqs, given_sizes }) => {
      const fullest = max_num_seqs * decode_length;
      const sizes = roundsDecodeKeys ? ascending(ladder.map((size) => roundUp(size, decode_length))) : ladder;
      const decode_keys = isDual(mode)
        ? sizes.filter((size) => size >= decode_length && size <= Math.min(fullest, top(ladder)))
        : [];
      const mixed_keys = mixedMode(mode) === "NONE" ? [] : ladder;
      const unused = mode === "FULL_DECODE_ONLY" && given_sizes ? ladder.filter((size) => size > fullest) : [];
      const notices = [
        ...noticeIf(
          mode !== "NONE" && decode_keys.length + mixed_keys.length === 0,
          "no-graphs",
          () =>
            `The mode is ${mode}, but no size lies between one request and the fullest decode batch (${decode_length} to ${fullest} tokens), so nothing is captured.`,
        ),
        ...noticeIf(
          unused.length > 0,
          "sizes-unused",
          () =>
            `FULL_DECODE_ONLY captures no size above the fullest decode batch of ${fullest} tokens, so these are never used: ${formatSizes(unused)}.`,
        ),
      ];
      return { decode_keys, mixed_keys, strict_dispatch, notices };
    },
  );
}

/** `withinContext`: no prefill graph is larger than all the requests' contexts together. */
export function keysOfTwoLadders({ withinContext = false } = {}): Rule<CaptureState> {
  return check("keys", V2_GRAPHS, ({ mode, two_ladders, max_num_seqs, max_model_len }) => {
    const { prefill = [], decode = [] } = two_ladders ?? {};
    const most = withinContext ? max_num_seqs * max_model_len : Infinity;
    return {
      decode_keys: isDual(mode) ? decode : [],
      mixed_keys: mixedMode(mode) === "NONE" ? [] : prefill.filter((size) => size <= most),
    };
  });
}

/** `unspecialised` is the count where `cudagraph_specialize_lora` is false. */
export function loraVariants({ unspecialised }: { unspecialised: 1 | 2 }): Rule<CaptureState> {
  return check("lora-variants", DISPATCHER, ({ options }) => {
    if (!options.enable_lora) return undefined;
    if (options["compilation_config.cudagraph_specialize_lora"] === false)
      return { variants: unspecialised, adapters_only: unspecialised === 1 };
    if (!options.specialize_active_lora) return { variants: 2 };
    // Without adapters, each power of two up to `max_loras`, and one more than that.
    return { variants: Math.floor(Math.log2(options.max_loras ?? 1)) + 3 };
  });
}

/** A key gives a graph only where the model was wrapped for its runtime mode. The others are hollow. */
export function capture({
  fullNeedsWrapper,
  breaks = true,
}: {
  fullNeedsWrapper: boolean;
  breaks?: boolean;
}): Rule<CaptureState> {
  return {
    id: "capture",
    file: fullNeedsWrapper ? V1_RUNNER : V2_GRAPHS,
    defaults: true,
    summary({ graphs: { FULL = [], PIECEWISE = [] }, variants, mode, decode_length }) {
      const full =
        FULL.length > 0
          ? [
              `${count(FULL.length, "full graph")}${isDual(mode) ? ` for decode batches of up to ${count(Math.floor(top(FULL) / decode_length), "request")}` : ""}`,
            ]
          : [];
      const piecewise = PIECEWISE.length > 0 ? [count(PIECEWISE.length, "piecewise graph")] : [];
      return `The engine captures ${[...full, ...piecewise].join(" and ") || "nothing"}${variants > 1 ? `, each in ${variants} LoRA variants` : ""}.`;
    },
    apply(state) {
      const { mode, configured_mode, mixed_keys } = state;
      const fullKeys = mode === "FULL" ? mixed_keys : state.decode_keys;
      const piecewiseKeys = hasPiecewise(mode) ? mixed_keys : [];
      const FULL = fullNeedsWrapper && state.compile_mode === 1 ? [] : fullKeys;
      const isCompiled = hasPiecewise(configured_mode) && !state.never_compiled && !state.breakable;
      const PIECEWISE = isCompiled || (state.breakable && breaks) ? piecewiseKeys : [];
      const notices = [
        ...noticeIf(
          FULL.length < fullKeys.length,
          "hollow-keys",
          () =>
            `Compile mode 1 does not wrap the model for full graphs. Steps are padded to ${count(fullKeys.length, "size")}, but nothing is replayed.`,
        ),
        ...noticeIf(
          PIECEWISE.length < piecewiseKeys.length,
          "hollow-keys",
          () =>
            `The log announces ${mode}, but the model was not compiled for piecewise graphs. Steps are padded to ${count(piecewiseKeys.length, "piecewise size")}, and nothing is replayed.`,
        ),
      ];
      return { graphs: { FULL, PIECEWISE }, graph_count: (FULL.length + PIECEWISE.length) * state.variants, notices };
    },
  };
}

export const keysApart: Rule<CaptureState> = check<CaptureState>("keys-apart", V2_GRAPHS, () => ({ keys_apart: true }));

export const loraRecapture: Rule<CaptureState> = check(
  "lora-recapture",
  V2_GRAPHS,
  ({ options, graphs: { PIECEWISE = [] } }) => ({
    notices: noticeIf(
      Boolean(options.enable_lora) && PIECEWISE.length > 0,
      "lora-recapture",
      () =>
        `With LoRA the ${count(PIECEWISE.length, "piecewise graph")} from start-up never match, so each size is captured again when it is first used.`,
    ),
  }),
);
