import fc from "fast-check";
import { RELEASES } from "../../src/engines/index.ts";
import { ENGINE_CASES } from "./cases.ts";

const MODELS = [...new Map(ENGINE_CASES.map(({ deployment: { model } }) => [JSON.stringify(model), model])).values()];

const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const rarely = (value) => fc.constantFrom(value, undefined, undefined, undefined, undefined, undefined);
const sizes = fc.array(fc.integer({ min: 1, max: 150 }), { minLength: 1, maxLength: 8 });

const args = (torchair) =>
  fc.record({
    max_num_seqs: fc.integer({ min: 1, max: 48 }),
    max_num_batched_tokens: fc.constantFrom(48, 96, 100, 160, 256),
    tensor_parallel_size: fc.constantFrom(1, 1, 2, 4, 8, 16),
    data_parallel_size: fc.constantFrom(1, 2, 4),
    enable_expert_parallel: fc.boolean(),
    enable_lora: rarely(true),
    async_scheduling: rarely(false),
    kv_transfer_config: sometimes(fc.record({ kv_role: fc.constantFrom("kv_producer", "kv_consumer") })),
    speculative_config: sometimes(
      fc.record({
        method: torchair
          ? fc.constantFrom("mtp", "ngram")
          : fc.constantFrom("mtp", "eagle3", "ngram", "draft_model", "extract_hidden_states"),
        num_speculative_tokens: fc.integer({ min: 1, max: 4 }),
        enforce_eager: rarely(true),
      }),
    ),
    compilation_config: fc.record({
      cudagraph_mode: sometimes(fc.constantFrom("NONE", "PIECEWISE", "FULL", "FULL_DECODE_ONLY")),
      cudagraph_capture_sizes: sometimes(sizes),
      pass_config: rarely({ enable_sp: true, sp_min_token_num: 1 }),
    }),
    additional_config: torchair
      ? fc.record({
          torchair_graph_config: fc.record({ enabled: fc.constant(true), graph_batch_sizes: sometimes(sizes) }),
        })
      : fc.constant({}),
  });

/** Valid deployments of every release, small enough to try every batch size. */
export const deployments = fc
  .constantFrom(...RELEASES)
  .chain(({ id, devices, family }) =>
    fc.record({
      engine: fc.constant(id),
      device: fc.constantFrom(...devices),
      model: fc.constantFrom(
        ...MODELS.filter((model) => family !== "ascend-torchair" || model.model_type?.startsWith("deepseek")),
      ),
      args: args(family === "ascend-torchair"),
      env: fc.record({
        VLLM_ASCEND_ENABLE_FLASHCOMM1: rarely("1"),
        VLLM_USE_V2_MODEL_RUNNER: sometimes(fc.constantFrom("0", "1")),
        VLLM_USE_BREAKABLE_CUDAGRAPH: rarely("1"),
      }),
    }),
  )
  .map((deployment) => JSON.parse(JSON.stringify(deployment)));
