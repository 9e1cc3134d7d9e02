import { describe, expect, test } from "vitest";
import { comparePlans } from "../../src/compare/index.ts";
import { deviceLimits, FAMILIES, paddingSummary, plan, RULE_ORIGINS, runStep, sweep } from "../../src/engines/index.ts";
import { diagnose } from "../../src/findings/index.ts";
import { decodeLink, encodeLink } from "../../src/link/index.ts";
import { DEEPSEEK, deployment, model, planOf, QWEN, speculate } from "./builders.ts";

const found = (planned, wanted) => diagnose(planned).find(({ code }) => code === wanted);
const limit = (planned, wanted) => deviceLimits(planned).find(({ id }) => id === wanted);
const MOE = { ...DEEPSEEK, num_experts_per_tok: 8 };

describe("two spellings of one option plan alike", () => {
  test("the attention backend", () => {
    const gemma = model("Gemma3ForConditionalGeneration", { mm_prefix: true });
    const [flag, key] = [{ attention_backend: "FLASHINFER" }, { attention_config: { backend: "FLASHINFER" } }].map(
      (args) => planOf("vllm@0.36.0", "B200", gemma, args),
    );
    expect([flag.attention_backend, key.attention_backend]).toEqual(["FLASHINFER", "FLASHINFER"]);
  });

  test("the draft model", () => {
    const moe = model("Qwen3MoeForCausalLM", { num_experts: 128 });
    const flags = { spec_method: "dflash", spec_model: "x-swa", spec_tokens: 4 };
    for (const args of [flags, speculate("dflash", 4, { model: "x-swa" })])
      expect(planOf("vllm@0.26.0", "H100", moe, args).runner).toBe("v2");
  });

  test("MC2's hierarchy", () => {
    const group = { data_parallel_size: 16, enable_expert_parallel: true, max_num_seqs: 512 };
    for (const additional_config of [{ enable_mc2_hierarchy_comm: true }, { mc2_comm_alg: "hierarchy" }]) {
      const planned = planOf("ascend-aclgraph@0.30.0", "A3", MOE, { ...group, additional_config });
      expect(limit(planned, "mc2-tokens").allowed).toBe(256);
    }
  });
});

describe("with prefill context parallelism", () => {
  test("its devices count in MC2's group", () => {
    const args = { tensor_parallel_size: 8, prefill_context_parallel_size: 2, enable_expert_parallel: true };
    const planned = planOf("ascend-aclgraph@0.23.0", "A2", MOE, args);
    expect(limit(planned, "mc2-devices")).toMatchObject({ used: 16, status: "ok" });
    expect(found(planned, "mc2")).toBeUndefined();
  });

  test("the sweep gives each prompt the mode and the graph that its step gets", () => {
    const planned = planOf("ascend-aclgraph@0.23.0", "A2", QWEN, { prefill_context_parallel_size: 2 });
    for (const { from, to, mode, size } of sweep(planned, "mixed").segments)
      for (const tokens of [from, to]) {
        const [rank] = runStep(planned, { ranks: [{ decodes: 0, prefills: [tokens] }] }).ranks;
        expect([tokens, rank.mode, mode === "NONE" ? size : rank.num_tokens]).toEqual([tokens, mode, size]);
      }
  });
});

test("padding is never negative where larger batches draft fewer tokens", () => {
  const num_speculative_tokens_per_batch_size = [
    [1, 8, 3],
    [9, 64, 1],
  ];
  const args = { max_num_seqs: 64, ...speculate("ngram", 3, { num_speculative_tokens_per_batch_size }) };
  expect(paddingSummary(sweep(planOf("vllm@0.26.0", "H100", QWEN, args), "decode")).mean_share).toBeGreaterThan(0);
});

test("without compilation, a release that keeps its decode graphs is not said to lose them", () => {
  const titleOn = (engine) =>
    found(planOf(engine, "H100", QWEN, { compilation_config: { mode: 0 } }), "compile-off").title;
  expect(titleOn("vllm@0.26.0")).toMatch(/every graph off/);
  expect(titleOn("vllm@0.36.0")).toMatch(/^Prefill steps run without a graph/);
});

test.each([
  [
    "max-model-len-too-long",
    "vllm@0.26.0",
    { hf_overrides: { max_position_embeddings: 65_536 }, max_model_len: 100_000 },
    { path: "max_model_len", value: 65_536 },
  ],
  ["dbo-backend", "vllm@0.26.0", { ubatch_size: 2 }, { path: "ubatch_size", value: null }],
])("the fix of %s edits its cause", (_, engine, args, edit) => {
  expect(diagnose(planOf(engine, "H100", QWEN, args))[0].fix.edits).toEqual([edit]);
});

describe("a drafter's name", () => {
  const withDrafter = (name) => deployment("vllm@0.26.0", "H100", QWEN, speculate("eagle3", 2, { model: name }));

  test("tells its attention after a link too, which keeps only its last part", () => {
    const opened = (name) => decodeLink(encodeLink({ deployment: withDrafter(name) })).deployment.model.draft_attention;
    expect(["Inferact/Kimi-K3-DSpark", "RadixArk/Kimi-K3-DSpark", "acme/our-head"].map(opened)).toEqual([
      "mla",
      "gqa",
      undefined,
    ]);
  });

  test("shows no credentials in a comparison", () => {
    const [before, after] = ["a/old", "https://user:pw@host/draft?token=SECRET"].map((name) => plan(withDrafter(name)));
    expect(comparePlans(before, after).settings).toMatchObject([{ before: "old", after: "draft" }]);
  });
});

test("a comparison sees a change in a limit on images", () => {
  const [before, after] = [0, 4].map((image) =>
    planOf("vllm@0.26.0", "H100", QWEN, { limit_mm_per_prompt: { image } }),
  );
  expect(comparePlans(before, after).settings).toMatchObject([{ path: "limit_mm_per_prompt.image" }]);
});

test("each origin of a default is a rule", () => {
  const rules = FAMILIES.flatMap(({ releases }) => releases.flatMap(({ rule_ids }) => rule_ids));
  expect(rules).toEqual(expect.arrayContaining(Object.keys(RULE_ORIGINS)));
});
