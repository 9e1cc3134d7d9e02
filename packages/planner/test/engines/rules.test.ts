import { describe, expect, test } from "vitest";
import { checkRanksAgree, plan, runStep } from "../../src/engines/index.ts";
import { DEEPSEEK, decode, deployment, model, planOf, QWEN, speculate, torchair } from "./builders.ts";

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
      deployment(
        "vllm@0.23.0",
        "H100",
        QWEN,
        { enable_dbo: true, all2all_backend: "nixl_ep" },
        { VLLM_USE_V2_MODEL_RUNNER: "1" },
      ),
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
    [QWEN, { quantization: "fp8" }, "v2 v2 v2"],
    [QWEN, { enable_dbo: true, all2all_backend: "deepep_low_latency" }, "v1† v1† v1†"],
    [QWEN, { enable_dbo: true, all2all_backend: "deepep_low_latency", ...speculate("ngram", 2) }, "v1 v1 v1"],
    [QWEN, { logits_processors: ["custom"] }, "v1† v1† v1†"],
    [QWEN, { kv_sharing_fast_prefill: true }, "v1† v1† v1†"],
    [QWEN, pipelined(speculate("eagle3", 2)), "v1† v1† v1†"],
    [QWEN, speculate("eagle", 2, { parallel_drafting: true }), "v1† v1† v1†"],
    [QWEN, speculate("mtp", 2, { parallel_drafting: true }), "v1† v1† v1†"],
    [QWEN, { prefill_context_parallel_size: 2 }, "v1† v1† v2"],
    [QWEN, { enable_return_routed_experts: true }, "v1† v1† v2"],
    [QWEN, { ec_transfer_config: {} }, "v1† v1† v2"],
    [QWEN, { enable_elastic_ep: true }, "v2 v1† v1†"],
    [QWEN, pipelined({ distributed_executor_backend: "external_launcher" }), "v2 v1† v1†"],
    [QWEN, speculate("extract_hidden_states", 1), "v1 v1 v2"],
    [QWEN, speculate("dflash", 4), "v1 v2 v2"],
    [DEEPSEEK, speculate("dspark", 4), "v1 v2 v2"],
    [DEEPSEEK, { diffusion_config: {} }, "v1 v2† v2†"],
    [DEEPSEEK, { prefill_context_parallel_size: 2 }, "v1 v1 v2"],
    [mixture("DeepseekV2"), {}, "v1 v2 v2"],
    [mixture("Qwen2Moe"), {}, "v1 v2 v2"],
    [mixture("GraniteMoe"), {}, "v1 v2 v2"],
    [mixture("LongcatFlashNgram"), {}, "v1 v2† v2†"],
    [mixture("Inkling"), {}, "v1 v2† v2†"],
    [mixture("DeepseekV4"), {}, "v1 v1 v2"],
    [mixture("KimiK3"), {}, "v1 v1 v2"],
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
    ["breakable-graphs", "source", "vllm@0.26.0", "H100", mixture("Inkling"), {}],
    ["breakable-graphs", undefined, "vllm@0.26.0", "H100", mixture("KimiLinear"), {}],
    ["breakable-graphs", "exact", "vllm@2f41c89", "H100", mixture("KimiLinear"), {}],
    ["breakable-graphs", "exact", "vllm@2f41c89", "H100", mixture("GlmMoeDsa"), {}],
    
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
    [QWEN, { decode_context_parallel_size: 2, tensor_parallel_size: 2 }, 3],
    [QWEN, { attention_backend: "TRITON_ATTN" }, 2],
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
    const args = { kv_cache_dtype: "fp8", compilation_config: { cudagraph_mode: "FULL" } };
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
