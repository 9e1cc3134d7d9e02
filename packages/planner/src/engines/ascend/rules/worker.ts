import { formatSizes } from "../../../deployment/index.ts";
import { isMiniMaxM3, isMla } from "../../common/traits.ts";
import { check, fail, type Rule } from "../../core/rule.ts";
import { FULL_GRAPHS_FOR } from "../../vllm/rules/attention.ts";
import type { AclState } from "../state.ts";

export const RUNNER = "vllm_ascend/worker/model_runner_v1.py";
const RUNNER_310P = "vllm_ascend/_310p/model_runner_310p.py";

export const extractMla: Rule<AclState> = check("extract-mla", "vllm_ascend/core/kv_cache_interface.py", (state) =>
  state.method === "extract_hidden_states" && isMla(state)
    ? fail(
        "extract-mla-crash",
        "extract_hidden_states does not work on an MLA model in this release. It fails after the weights have loaded.",
      )
    : undefined,
);

export const ascendSupport: Rule<AclState> = {
  id: "attention-support",
  file: RUNNER,
  defaults: true,
  summary: ({ attention_support }) => `This model's attention ${FULL_GRAPHS_FOR[attention_support]}.`,
  apply(state) {
    if (state.method === "extract_hidden_states") return { attention_support: "NEVER" };
    return state.model.attention === "gqa" && !isMiniMaxM3(state) ? undefined : { attention_support: "UNIFORM_BATCH" };
  },
};

export const ngramOn310p: Rule<AclState> = check("310p-ngram", RUNNER_310P, ({ device, method }) =>
  device === "310P" && method === "ngram" ? { decode_length: 1 } : undefined,
);

export const loraDoubles: Rule<AclState> = check("lora-variants", "vllm/v1/cudagraph_dispatcher.py", ({ options }) =>
  options.enable_lora ? { variants: 2 } : undefined,
);

export const MOST_DRAFT_TOKENS = 15;

export const draftTooLong: Rule<AclState> = check(
  "draft-length",
  "vllm_ascend/attention/attention_v1.py",
  ({ draft_tokens }) =>
    draft_tokens > MOST_DRAFT_TOKENS
      ? fail(
          "spec-too-long",
          `Ascend's attention takes at most ${MOST_DRAFT_TOKENS} draft tokens a request, and ${draft_tokens} were asked for.`,
        )
      : undefined,
);

export const featuresOf310p: Rule<AclState> = check("310p-features", RUNNER_310P, (state) => {
  const transfersKv = state.kv_role !== undefined || state.options["kv_transfer_config.kv_connector"] !== undefined;
  if (state.device !== "310P" || !(transfersKv || isMla(state))) return undefined;
  return fail("310p-unsupported", `310P does not support ${isMla(state) ? "MLA models" : "KV transfer"}.`);
});

export const specCaptureOn310p: Rule<AclState> = check("310p-spec-capture", RUNNER_310P, ({ device, method, mode }) =>
  device === "310P" && method !== undefined && mode !== "NONE" && mode !== "FULL_DECODE_ONLY"
    ? fail(
        "310p-spec-capture",
        `With speculation 310P runs mixed batches eagerly, so capturing them for ${mode} fails an assertion.`,
      )
    : undefined,
);

export const passSpAligned: Rule<AclState> = check(
  "pass-sp-aligned",
  RUNNER,
  ({ sequence_parallel, graphs, tensor_parallel_size: shards }) => {
    const { FULL = [], PIECEWISE = [] } = graphs;
    const misaligned = sequence_parallel
      ? (PIECEWISE.length > 0 ? PIECEWISE : FULL).filter((size) => size % shards !== 0)
      : [];
    if (misaligned.length === 0) return undefined;
    return fail(
      "pass-sp-spec-misaligned",
      `Rounding for speculation gave sizes that sequence parallelism cannot split ${shards} ways (${formatSizes(misaligned)}), and capturing them fails.`,
    );
  },
);
