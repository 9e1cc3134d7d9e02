import { describe, expect, test } from "vitest";
import { checkRanksAgree, nearestRelease, plan, runStep, toAclGraph } from "../../src/engines/index.ts";

const model = (architecture, facts = {}) => ({
  architecture,
  num_hidden_layers: 36,
  hidden_size: 4096,
  num_experts: 0,
  attention: "gqa",
  max_position_embeddings: 40960,
  ...facts,
});
const QWEN = model("Qwen3ForCausalLM");
const DEEPSEEK = model("DeepseekV3ForCausalLM", {
  num_hidden_layers: 61,
  hidden_size: 7168,
  num_experts: 256,
  attention: "mla",
});

const deployment = (engine, device, model, args = {}, env = {}) => ({ engine, device, model, args, env });
const planOf = (...parts) => plan(deployment(...parts));
const speculate = (method, num_speculative_tokens, more = {}) => ({
  speculative_config: { method, num_speculative_tokens, ...more },
});
const torchair = (args, config = {}) =>
  deployment("ascend-torchair@0.11.0", "A3", DEEPSEEK, {
    tensor_parallel_size: 16,
    enable_expert_parallel: true,
    ...speculate("mtp", 2),
    additional_config: { torchair_graph_config: { enabled: true, ...config } },
    ...args,
  });
const decode = (planned, decodes) => runStep(planned, { ranks: [{ decodes, prefills: [] }] });

describe("rules that were read from the source, and have no recorded case", () => {
  test.each([
    [
      "option-given-twice",
      deployment(
        "vllm@0.13.0",
        "H100",
        QWEN,
        { attention_backend: "FLASH_ATTN" },
        { VLLM_ATTENTION_BACKEND: "FLASH_ATTN" },
      ),
    ],
    ["option-given-twice", deployment("vllm@0.23.0", "H100", QWEN, { spec_tokens: 2, ...speculate("ngram", 2) })],
    [
      "v2-unsupported",
      deployment(
        "vllm@0.23.0",
        "H100",
        { ...QWEN, attention: "hybrid" },
        { mamba_cache_mode: "align" },
        { VLLM_USE_V2_MODEL_RUNNER: "1" },
      ),
    ],
    ["architecture-removed", deployment("vllm@0.26.0", "H100", model("MiniMaxM1ForCausalLM"))],
    [
      "v2-unsupported",
      deployment("vllm@0.23.0", "H100", QWEN, { enable_dbo: true }, { VLLM_USE_V2_MODEL_RUNNER: "1" }),
    ],
    [
      "capture-outside-window",
      deployment("vllm@0.26.0", "B200", DEEPSEEK, {
        tensor_parallel_size: 16,
        max_num_batched_tokens: 16384,
        cudagraph_capture_sizes: [8192],
      }),
    ],
    [
      "310p-unsupported",
      deployment(
        "ascend-aclgraph@0.23.0",
        "310P",
        { ...QWEN, num_experts: 64 },
        { tensor_parallel_size: 2, enable_expert_parallel: true },
      ),
    ],
  ])("%s stops start-up", (code, failing) => {
    expect(plan(failing)).toMatchObject({ error: code, failure: { certainty: "source" } });
  });

  test.each([
    [
      "piecewise-unsplit",
      deployment("vllm@0.23.0", "H100", QWEN, { compilation_config: { splitting_ops: ["vllm::short_conv"] } }),
    ],
    [
      "support-unchecked",
      deployment(
        "vllm@7127e49",
        "A100",
        QWEN,
        { compilation_config: { cudagraph_mode: "FULL" } },
        { VLLM_USE_V2_MODEL_RUNNER: "1" },
      ),
    ],
    [
      "full-graph-uncompiled",
      deployment("ascend-aclgraph@0.23.0", "A2", QWEN, {
        compilation_config: { mode: 0, cudagraph_mode: "FULL_DECODE_ONLY" },
      }),
    ],
    ["cache-wiped", torchair({ max_num_seqs: 16 }, { use_cached_graph: true })],
  ])("%s is noticed", (code, starting) => {
    expect(plan(starting).notices).toContainEqual(expect.objectContaining({ code, certainty: "source" }));
  });

  const mixture = (name) => model(`${name}ForCausalLM`, { num_experts: 64 });
  const row = (planned, id) => planned.trace.find(({ rule }) => rule === id);
  const pipelined = (more) => ({ pipeline_parallel_size: 2, ...more });

  // The runners are those of 0.23.0, 0.26.0 and 2f41c89. † marks a choice that is shown as read from the source.
  // biome-ignore format: a table reads best with one row a line
  test.each([
    [QWEN, {}, "v2 v2 v2"],
    [QWEN, { quantization: "fp8" }, "v2† v2 v2"],
    [QWEN, { enable_dbo: true }, "v1† v1† v1†"],
    [QWEN, { enable_dbo: true, ...speculate("ngram", 2) }, "v1 v1 v1"],
    [QWEN, { logits_processors: ["custom"] }, "v1† v1† v1†"],
    [QWEN, { kv_sharing_fast_prefill: true }, "v1† v1† v1†"],
    [QWEN, pipelined(speculate("eagle3", 2)), "v1† v1† v1†"],
    [QWEN, speculate("eagle", 2, { parallel_drafting: true }), "v1† v1† v1†"],
    [QWEN, speculate("mtp", 2, { parallel_drafting: true }), "v1† v1† v1†"],
    [QWEN, { prefill_context_parallel_size: 2 }, "v1† v1† v1†"],
    [QWEN, { enable_return_routed_experts: true }, "v1† v1† v2"],
    [QWEN, { ec_transfer_config: {} }, "v1† v1† v2"],
    [QWEN, { enable_elastic_ep: true }, "v2 v1† v1†"],
    [QWEN, pipelined({ distributed_executor_backend: "external_launcher" }), "v2 v1† v1†"],
    [QWEN, speculate("extract_hidden_states", 1), "v1 v1 v2"],
    [QWEN, speculate("dflash", 4), "v1 v2 v2"],
    [DEEPSEEK, speculate("dspark", 4), "v1 v2† v2†"],
    [DEEPSEEK, { diffusion_config: {} }, "v1 v2† v2†"],
    [DEEPSEEK, { prefill_context_parallel_size: 2 }, "v1 v1 v2†"],
    [mixture("DeepseekV2"), {}, "v1 v2 v2†"],
    [mixture("Qwen2Moe"), {}, "v1 v2 v2†"],
    [mixture("GraniteMoe"), {}, "v1 v2 v2†"],
    [mixture("LongcatFlashNgram"), {}, "v1 v2† v2†"],
    [mixture("Inkling"), {}, "v1 v2† v2†"],
    [mixture("DeepseekV4"), {}, "v1 v1 v2†"],
    [mixture("KimiK3"), {}, "v1 v1 v2†"],
    [mixture("GlmMoeDsa"), {}, "v1 v1 v2"],
  ])("the runner of $0.architecture with $1", (facts, args, runners) => {
    const chosen = ["0.23.0", "0.26.0", "2f41c89"].map((version) => {
      const { changes, certainty } = row(planOf(`vllm@${version}`, "H100", facts, args), "runner-choice");
      return changes[0].to + (certainty === "source" ? "†" : "");
    });
    expect(chosen.join(" ")).toBe(runners);
  });

  const FLASH = { attention_backend: "FLASH_ATTN" };
  const FULL = { compilation_config: { cudagraph_mode: "FULL" } };
  // biome-ignore format: a table reads best with one row a line
  test.each([
    ["breakable-graphs", "source", "vllm@0.26.0", "H100", mixture("MiniMaxM3"), {}],
    ["breakable-graphs", undefined, "vllm@0.26.0", "H100", mixture("KimiLinear"), {}],
    ["breakable-graphs", "source", "vllm@2f41c89", "H100", mixture("KimiLinear"), {}],
    ["breakable-graphs", "exact", "vllm@2f41c89", "H100", mixture("GlmMoeDsa"), {}],
    ["attention-backend", "source", "vllm@0.23.0", "B200", mixture("GptOss"), FLASH],
    ["attention-backend", "exact", "vllm@0.26.0", "B200", mixture("GptOss"), FLASH],
    ["draft-slots", "source", "vllm@2f41c89", "H100", QWEN, speculate("draft_model", 1)],
    ["draft-slots", "exact", "vllm@0.26.0", "H100", QWEN, speculate("draft_model", 1)],
    ["draft-keys", "source", "vllm@2f41c89", "H100", { ...QWEN, mtp_layers: 3 }, speculate("mtp", 3)],
    ["draft-graphs", "source", "vllm@0.18.0", "H100", QWEN, { ...FULL, ...speculate("eagle3", 2) }],
    ["draft-graphs", "exact", "vllm@0.18.0", "H100", QWEN, speculate("eagle3", 2)],
    ["stream-budget", "source", "ascend-aclgraph@0.13.0", "A2", model("MiMoForCausalLM"), speculate("mtp", 1)],
    ["stream-budget", "exact", "ascend-aclgraph@0.18.0", "A2", model("MiMoForCausalLM"), speculate("mtp", 1)],
  ])("%s is shown as %s on %s", (id, certainty, ...parts) => {
    const planned = planOf(...parts);
    expect([planned.starts, row(planned, id)?.certainty]).toEqual([true, certainty]);
  });

  test.each([
    [QWEN, {}, 2],
    [QWEN, { decode_context_parallel_size: 2 }, 3],
    [QWEN, { decode_context_parallel_size: 2, attention_backend: "TRITON_ATTN" }, 2],
    [QWEN, { attention_backend: "FLEX_ATTENTION" }, 3],
    [model("Gemma4ForCausalLM"), { attention_backend: "FLEX_ATTENTION" }, 2],
  ])("2f41c89 drafts for $0.architecture with $1 in $2 replays", (facts, args, replays) => {
    const planned = planOf("vllm@2f41c89", "H100", facts, { ...args, ...speculate("mtp", 3) });
    expect(decode(planned, 4).ranks[0].draft).toHaveLength(replays);
  });

  test("in 2f41c89 a draft model takes a token for each running request, and before for each that could run", () => {
    const args = { max_num_seqs: 100, max_num_batched_tokens: 200, ...speculate("draft_model", 3) };
    const most = (engine) => planOf(engine, "H100", QWEN, args).facts.max_decodes;
    expect([most("vllm@2f41c89"), most("vllm@0.26.0")]).toEqual([200 / 5, 100 / 4]);
  });

  test("before 0.23, Ascend ignores the switches in additional_config", () => {
    const additional_config = { enable_flashcomm1: true, enable_fused_mc2: 1, enable_prefill_mc2: true };
    const outline = (engine) => {
      const args = { tensor_parallel_size: 8, enable_expert_parallel: true, additional_config };
      const { facts, mc2_tokens_capacity } = planOf(engine, "A3", DEEPSEEK, args);
      return [facts.step_multiple, facts.moe.fitting, mc2_tokens_capacity];
    };
    expect(outline("ascend-aclgraph@0.18.0")).toEqual([1, "MC2", 256]);
    expect(outline("ascend-aclgraph@0.23.0")).toEqual([8, "FUSED_MC2", 2048]);
  });

  test("TorchAir 0.11 checks FlashComm1's sizes only without enforce_eager", () => {
    const error = (enforce_eager) => {
      const args = { max_num_seqs: 2, tensor_parallel_size: 16, enforce_eager };
      return planOf("ascend-torchair@0.11.0", "A3", DEEPSEEK, args, { VLLM_ASCEND_ENABLE_FLASHCOMM1: "1" }).error;
    };
    expect([false, true].map(error)).toEqual(["flashcomm-conflict", undefined]);
  });

  test("breakable graphs are DeepSeek V4's default, so asking for FULL never ends in piecewise graphs", () => {
    const v4 = { ...DEEPSEEK, architecture: "DeepseekV4ForCausalLM", attention: "sparse-mla" };
    const args = { compilation_config: { cudagraph_mode: "FULL" } };
    expect(planOf("vllm@0.26.0", "H100", v4, args).mode).toBe("FULL_DECODE_ONLY");
    expect(planOf("vllm@0.26.0", "H100", v4, args, { VLLM_USE_BREAKABLE_CUDAGRAPH: "0" }).mode).toBe(
      "FULL_AND_PIECEWISE",
    );
  });

  test("several MTP layers draft over the whole batch, in one replay or eagerly", () => {
    const planned = planOf(
      "vllm@2f41c89",
      "H100",
      { ...QWEN, mtp_layers: 3 },
      { max_num_seqs: 4, ...speculate("mtp", 3) },
    );
    expect(planned.draft_graph_count).toBe(planned.graphs.FULL.length);
    expect(decode(planned, 3).ranks[0].draft).toEqual([{ mode: "FULL", num_tokens: 16, passes: 3 }]);
    expect(runStep(planned, { ranks: [{ decodes: 0, prefills: [7] }] }).ranks[0].draft).toEqual(
      Array(3).fill({ mode: "NONE", num_tokens: 8 }),
    );
  });

  test("a V1 drafter's keys are hollow where the model was not compiled for piecewise graphs", () => {
    const planned = planOf("vllm@0.18.0", "H100", QWEN, {
      compilation_config: { cudagraph_mode: "FULL" },
      ...speculate("eagle3", 2),
    });
    expect(planned.facts.drafter).toMatchObject({ graphed: true, graph_count: 0 });
  });

  test("an Ascend drafter has a graph for each of the target's, and only EAGLE's holds all its passes before 0.23", () => {
    const drafter = (engine, method) =>
      planOf(engine, "A3", DEEPSEEK, {
        max_num_seqs: 8,
        async_scheduling: false,
        compilation_config: { cudagraph_mode: "FULL_DECODE_ONLY" },
        ...speculate(method, 1),
      }).facts.drafter;
    expect(drafter("ascend-aclgraph@0.18.0", "mtp")).toMatchObject({ graph_count: 4, merged_passes: false });
    expect(drafter("ascend-aclgraph@0.18.0", "eagle3").merged_passes).toBe(true);
    expect(drafter("ascend-aclgraph@0.23.0", "mtp").merged_passes).toBe(true);
  });

  test("0.13's stream budget does not charge MiMo's drafter the target's layers", () => {
    const budget = (architecture) =>
      planOf("ascend-aclgraph@0.13.0", "A2", model(architecture), speculate("mtp", 1)).size_budget;
    expect([budget("MiMoForCausalLM"), budget("Qwen3NextForCausalLM")]).toEqual([
      Math.floor(1800 / 38),
      Math.floor(1800 / 74),
    ]);
  });

  test("TorchAir's ranks must hold the same list", () => {
    const [sixteen, thirtyTwo] = [16, 32].map((max_num_seqs) => plan(torchair({ max_num_seqs })));
    expect(checkRanksAgree([sixteen, sixteen])).toBeUndefined();
    expect(checkRanksAgree([sixteen, thirtyTwo])).toMatchObject({ code: "ladder-mismatch", certainty: "source" });
  });

  test("on TorchAir an idle rank rounds its requests up, and a busy one down", () => {
    const planned = plan(
      torchair({ tensor_parallel_size: 3, data_parallel_size: 2, max_num_seqs: 3, ...speculate("mtp", 1) }),
    );
    const { ranks } = runStep(planned, {
      ranks: [
        { decodes: 1, prefills: [] },
        { decodes: 0, prefills: [] },
      ],
    });
    expect(ranks.map(({ num_tokens, num_reqs }) => [num_tokens, num_reqs])).toEqual([
      [3, 1],
      [3, 2],
    ]);
  });
});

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
  const subjects = (args) => planOf("vllm@0.23.0", "H100", QWEN, args).unmodelled.map(({ subject }) => subject);
  expect(subjects({ pipeline_parallel_size: 1, enable_dbo: false })).toEqual([]);
  expect(subjects({ pipeline_parallel_size: 2, ...speculate("medusa", 2) })).toEqual([
    "speculative_config.method",
    "pipeline_parallel_size",
  ]);
});

const HYBRID = { ...QWEN, attention: "hybrid" };
// biome-ignore format: a table reads best with one row a line
test.each([
  ["enable_prefix_caching", "vllm@0.26.0", "H100", HYBRID, { enable_prefix_caching: true }],
  ["enable_prefix_caching", "ascend-aclgraph@0.23.0", "A3", HYBRID, { enable_prefix_caching: true }],
  [undefined, "vllm@2f41c89", "H100", HYBRID, { enable_prefix_caching: true }],
  ["attention_backend", "vllm@0.13.0", "H100", QWEN, {}, { VLLM_ATTENTION_BACKEND: "TREE_ATTN" }],
  ["attention_backend", "vllm@7127e49", "B200", QWEN, speculate("eagle", 2), { VLLM_USE_V2_MODEL_RUNNER: "1" }],
  ["compilation_config.compile_sizes", "vllm@0.18.0", "A100", QWEN, { compilation_config: { compile_sizes: [4096] } }],
  ["model", "vllm@0.26.0", "H100", model("BambaForCausalLM"), {}],
  ["model", "vllm@0.26.0", "H100", model("Gemma4ForCausalLM"), speculate("mtp", 2)],
  ["kv_transfer_config.kv_connector", "ascend-aclgraph@0.23.0", "A3", QWEN, { kv_transfer_config: { kv_connector: "MultiConnector" } }],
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
  [{ platform: "cuda" }, "vllm@0.26.0", true],
  [{ platform: "ascend" }, "ascend-aclgraph@0.23.0", true],
  [{ platform: "cuda", release: "v0.18.0" }, "vllm@0.18.0", true],
  [{ platform: "cuda", release: "0.19.1" }, "vllm@0.18.0", false],
  [{ platform: "cuda", release: "0.31.0" }, "vllm@0.26.0", false],
  [{ platform: "cuda", release: "7127e49d1" }, "vllm@7127e49", true],
  [{ platform: "ascend", release: "0.11.0" }, "ascend-aclgraph@0.13.0", false],
  [{ platform: "ascend", release: "0.10.2rc1", torchair: true }, "ascend-torchair@0.11.0", false],
])("%j is planned as %s", (wanted, id, exact) => {
  expect(nearestRelease(wanted)).toMatchObject({ release: { id }, exact });
});

test("TorchAir's ACL graph equivalent counts tokens, and still holds the fullest batch", () => {
  expect(plan(toAclGraph(torchair({ max_num_seqs: 14 }, { graph_batch_sizes: [6] })))).toMatchObject({
    mode: "FULL_DECODE_ONLY",
    ladder: [18, 42],
  });
  expect(decode(plan(toAclGraph(torchair({ max_num_seqs: 45 }))), 45).ranks[0]).toMatchObject({
    mode: "FULL",
    num_tokens: 135,
  });
});
