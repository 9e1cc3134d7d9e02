import { type Model, traitsOf } from "../../../deployment/index.ts";
import { check, fail, type Rule, sourceIf } from "../../core/rule.ts";
import { type BaseState, decodeContextSize, isDeepseekV4, isMla, isMoe, prefillContextSize } from "../../core/state.ts";

const PARALLEL = "vllm/config/parallel.py";

export const denseExternalDp: Rule<BaseState> = check("dense-external-dp", "vllm/engine/arg_utils.py", (state) => {
  const ranked = state.options.data_parallel_rank !== undefined;
  if (isMoe(state) || state.data_parallel_size === 1 || !(ranked || state.options.data_parallel_external_lb))
    return undefined;
  return fail(
    "dense-external-dp",
    `The ${state.data_parallel_size} ranks of a dense model share nothing, so the engine refuses to start them one by one as a data-parallel group.`,
    sourceIf(!ranked),
  );
});

export const pcpWithDp: Rule<BaseState> = check("pcp-with-dp", PARALLEL, (state) =>
  prefillContextSize(state) > 1 && state.data_parallel_size > 1
    ? fail("pcp-with-dp", "Prefill context parallelism cannot be combined with data parallelism.")
    : undefined,
);

/** `spansPrefillGroup`: with prefill context parallelism, the decode group is that group or all the devices. */
export function dcpSize({ spansPrefillGroup }: { spansPrefillGroup: boolean }): Rule<BaseState> {
  return check("dcp-size", PARALLEL, (state) => {
    const [decode, prefill, shards] = [decodeContextSize(state), prefillContextSize(state), state.tensor_parallel_size];
    if (spansPrefillGroup && prefill > 1) {
      if ([1, prefill, shards * prefill].includes(decode)) return undefined;
      return fail(
        "dcp-size",
        `With a prefill context parallel size of ${prefill}, the decode context parallel size must be 1, ${prefill} or ${shards * prefill}, and it is ${decode}.`,
      );
    }
    if (shards % decode === 0) return undefined;
    return fail(
      "dcp-size",
      `The decode context parallel size, ${decode}, does not divide the tensor parallel size, ${shards}.`,
    );
  });
}

function whyHeadsDoNotFit(model: Model, shards: number, size: number): string | undefined {
  const { num_key_value_heads: kvHeads, num_attention_heads: heads } = model;
  if (kvHeads === undefined) return undefined;
  const copies = Math.floor(shards / kvHeads);
  if (size > copies)
    return `A decode context parallel size of ${size} needs that many copies of each KV head. With ${kvHeads} KV heads that is a tensor parallel size of ${size * kvHeads}, and it is ${shards}.`;
  if (heads === undefined || Math.floor(heads / kvHeads) % size === 0) return undefined;
  return `The decode context parallel size, ${size}, does not divide the ${Math.floor(heads / kvHeads)} query heads that share a KV head.`;
}

export const dcpHeads: Rule<BaseState> = check("dcp-heads", "vllm/config/model.py", (state) => {
  const size = decodeContextSize(state);
  const why = size > 1 && !isMla(state) && whyHeadsDoNotFit(state.model, state.tensor_parallel_size, size);
  return why ? fail("dcp-heads", why) : undefined;
});

export const dcpSlidingWindow: Rule<BaseState> = check(
  "dcp-sliding-window",
  "vllm/v1/kv_cache_interface.py",
  (state) =>
    decodeContextSize(state) > 1 && (isDeepseekV4(state) || traitsOf(state.model).sliding_window)
      ? fail(
          "dcp-sliding-window",
          "Some of this model's layers use a sliding window, which decode context parallelism does not support. It fails after the weights have loaded.",
          sourceIf(!isDeepseekV4(state)),
        )
      : undefined,
);
