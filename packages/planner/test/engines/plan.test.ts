import { expect, test } from "vitest";
import { nearestRelease, plan, toSuccessor } from "../../src/engines/index.ts";
import { decode, deployment, model, planOf, QWEN, speculate, torchair } from "./builders.ts";

test("the trace shows where each size went", () => {
  const { trace } = plan(torchair({ max_num_seqs: 45 }));
  expect(trace.find(({ rule }) => rule === "to-tokens").moved).toEqual([
    { from: 1, to: 3 },
    { from: 45, to: 135 },
  ]);
  expect(trace.find(({ rule }) => rule === "align-to-tp")).toMatchObject({
    moved: [{ from: 3, to: 48 }],
    dropped: [135],
    changes: [{ name: "max_num_reqs", from: 45, to: 16 }],
    url: "https://github.com/vllm-project/vllm-ascend/blob/v0.11.0/vllm_ascend/torchair/torchair_model_runner.py",
  });
});

test("what is not modelled is named", () => {
  const subjects = (args) => planOf("vllm@0.18.0", "H100", QWEN, args).unmodelled.map(({ subject }) => subject);
  expect(subjects({ pipeline_parallel_size: 1, enable_dbo: false })).toEqual([]);
  expect(subjects({ pipeline_parallel_size: 2, ...speculate("medusa", 2) })).toEqual([
    "speculative_config.method",
    "pipeline_parallel_size",
  ]);
});

const HYBRID = { ...QWEN, attention: "hybrid" };
// biome-ignore format: a table reads best with one row a line
test.each([
  ["enable_prefix_caching", "vllm@0.26.0", "L4", HYBRID, { enable_prefix_caching: true }],
  ["enable_prefix_caching", "ascend-aclgraph@0.23.0", "A3", HYBRID, { enable_prefix_caching: true }],
  [undefined, "vllm@2f41c89", "H100", HYBRID, { enable_prefix_caching: true }],
  ["attention_backend", "vllm@0.13.0", "H100", QWEN, {}, { VLLM_ATTENTION_BACKEND: "TREE_ATTN" }],
  ["attention_backend", "vllm@7127e49", "B200", QWEN, speculate("eagle", 2), { VLLM_USE_V2_MODEL_RUNNER: "1" }],
  ["compilation_config.compile_sizes", "vllm@0.18.0", "A100", QWEN, { compilation_config: { compile_sizes: [4096] } }],
  ["model.first_release", "vllm@0.26.0", "H100", { ...QWEN, first_release: 27 }, {}],
  [undefined, "vllm@0.27.0", "H100", { ...QWEN, first_release: 27 }, {}],
  ["model", "vllm@0.18.0", "H100", model("Gemma4ForCausalLM"), speculate("mtp", 2)],
  [undefined, "ascend-aclgraph@0.23.0", "A3", QWEN, { kv_transfer_config: { kv_connector: "MultiConnector" } }],
  ["speculative_config.num_speculative_tokens", "ascend-aclgraph@0.23.0", "A3", QWEN, speculate("extract_hidden_states", 2)],
])("%s is what %s leaves out", (subject, ...parts) => {
  expect(planOf(...parts).unmodelled.map((gap) => gap.subject)).toEqual(subject ? [subject] : []);
});

test.each([
  ["deployment", null],
  ["engine", deployment("vllm@0.1", "H100", QWEN)],
  ["device", deployment("vllm@0.23.0", "A3", QWEN)],
  ["model.hidden_size", deployment("vllm@0.23.0", "H100", { ...QWEN, hidden_size: "wide" })],
  ["max_num_seqs", deployment("vllm@0.23.0", "H100", QWEN, { max_num_seqs: 65_537 })],
  ["tensor_parallel_size", deployment("vllm@0.23.0", "H100", QWEN, { tensor_parallel_size: 1025 })],
  ["compilation_config", deployment("vllm@0.23.0", "H100", QWEN, { compilation_config: "fast" })],
  ["speculative_config.num_speculative_tokens", deployment("vllm@0.23.0", "H100", QWEN, speculate("ngram", 257))],
  [
    "cudagraph_capture_sizes",
    deployment("vllm@0.23.0", "H100", QWEN, { cudagraph_capture_sizes: Array(16_385).fill(1) }),
  ],
  [
    "max_cudagraph_capture_size",
    deployment("vllm@0.23.0", "H100", QWEN, { max_num_batched_tokens: 2 ** 24, max_cudagraph_capture_size: 2 ** 24 }),
  ],
])("a bad %s is named", (field, input) => {
  expect(() => plan(input)).toThrow(expect.objectContaining({ field, message: expect.stringContaining(field) }));
});

test.each([
  [{ platform: "cuda" }, "vllm@0.36.0", true],
  [{ platform: "ascend" }, "ascend-aclgraph@0.30.0", true],
  [{ platform: "cuda", release: "v0.18.0" }, "vllm@0.18.0", true],
  [{ platform: "cuda", release: "0.19.1" }, "vllm@0.19.0", true],
  [{ platform: "cuda", release: "0.34.0rc1" }, "vllm@0.34.0", true],
  [{ platform: "cuda", release: "0.17.1" }, "vllm@0.18.0", false],
  [{ platform: "cuda", release: "0.40.0" }, "vllm@0.36.0", false],
  [{ platform: "cuda", release: "1.0.0" }, "vllm@0.36.0", false],
  [{ platform: "cuda", release: "0.1.dev20417" }, "vllm@0.36.0", false],
  [{ platform: "cuda", release: "7127e49d1" }, "vllm@7127e49", true],
  [{ platform: "ascend", release: "0.11.0" }, "ascend-aclgraph@0.13.0", false],
  [{ platform: "ascend", release: "0.10.2rc1", isSwitchedOn: true }, "ascend-torchair@0.11.0", false],
])("%j is planned as %s", (wanted, id, exact) => {
  expect(nearestRelease(wanted)).toMatchObject({ release: { id }, exact });
});

test("TorchAir's ACL graph equivalent counts tokens, and still holds the fullest batch", () => {
  expect(plan(toSuccessor(torchair({ max_num_seqs: 14 }, { graph_batch_sizes: [6] })))).toMatchObject({
    mode: "FULL_DECODE_ONLY",
    ladder: [18, 42],
  });
  expect(decode(plan(toSuccessor(torchair({ max_num_seqs: 45 }))), 45).ranks[0]).toMatchObject({
    mode: "FULL",
    num_tokens: 135,
  });
});
