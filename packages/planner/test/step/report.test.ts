import { describe, expect, test } from "vitest";
import type { JsonObject } from "../../src/deployment/index.ts";
import { type Batch, IDLE, plan, type StartedPlan } from "../../src/engines/index.ts";
import {
  chooseStep,
  countReplays,
  fitStep,
  foldRanks,
  reportStep,
  schedulerExcess,
  situations,
} from "../../src/step/index.ts";
import { started } from "../cost/deployments.ts";
import { ENGINE_FILES, readCases } from "../engines/cases.ts";
import { DEEPSEEK, DENSE, deploy, MOE } from "../findings/fixtures.ts";

const decoding = (decodes: number): Batch => ({ decodes, prefills: [] });
const prefilling = (tokens: number): Batch => ({ decodes: 0, prefills: [tokens] });
const drafting = (method: string, num_speculative_tokens: number) => ({
  speculative_config: { method, num_speculative_tokens, ...(method !== "mtp" && { model: "head" }) },
});
const DECODE_ONLY = { compilation_config: { cudagraph_mode: "FULL_DECODE_ONLY" } };

function ascend(args: JsonObject, release = "0.23.0", model = MOE, env = {}) {
  return started(
    deploy(`ascend-aclgraph@${release}`, "A3", model, { data_parallel_size: 4, ...DECODE_ONLY, ...args }, env),
  );
}

function run(planned: StartedPlan, ...ranks: Batch[]) {
  const report = reportStep(planned, foldRanks(fitStep({ ranks }, planned.facts.data_parallel_size)));
  if (report.crashes) throw new Error(report.message);
  return report;
}

describe("padding and who sets it", () => {
  test("the busiest rank sets the size", () => {
    const { runs, leader, padding } = run(ascend({}), decoding(17), decoding(3));
    expect(runs.map(({ split }) => split)).toEqual([
      { real: 17, dummy: 0, sequence: 0, graph: 7, ranks: 0 },
      { real: 3, dummy: 0, sequence: 0, graph: 1, ranks: 20 },
    ]);
    expect(leader).toBe("Rank 0 sets the size with 17 decodes, so ranks 1–3 pad to 24 tokens.");
    expect(padding).toBe(
      "Padding is 70 of 96 tokens over all ranks. A rung at the right size would remove 28; no ladder can remove the 42 from imbalance between ranks.",
    );
  });

  test("a prefill takes the others out of their graphs", () => {
    const { leader, causes } = run(ascend({}), prefilling(2000), decoding(3));
    expect(leader).toContain("Rank 0 sets the size and the mode with one 2,000-token prefill");
    expect(causes).toMatchObject({ ladder: 0, imbalance: 3 * 1997 });
  });

  test("sequence parallelism and an idle rank's dummy batch are kept apart", () => {
    const flashComm = ascend({ tensor_parallel_size: 8, enable_expert_parallel: true }, "0.23.0", MOE, {
      VLLM_ASCEND_ENABLE_FLASHCOMM1: "1",
    });
    expect(run(flashComm, IDLE, decoding(9)).runs.map(({ split }) => split)).toEqual([
      { real: 0, dummy: 1, sequence: 7, graph: 0, ranks: 8 },
      { real: 9, dummy: 0, sequence: 7, graph: 0, ranks: 0 },
    ]);
  });

  test("the ranks of a dense model leave each other alone", () => {
    const { leader, runs, causes } = run(ascend({}, "0.23.0", DENSE), IDLE, decoding(17));
    expect(leader).toContain("separate engines");
    expect(runs[0]?.passes).toEqual([]);
    expect(causes).toMatchObject({ ladder: 21, imbalance: 0, dummy: 0 });
  });

  test("a rank can drag another's drafter and leave its target alone", () => {
    const args = { data_parallel_size: 2, ...drafting("mtp", 3) };
    const v2 = started(deploy("vllm@0.23.0", "H100", DEEPSEEK, args, { VLLM_USE_V2_MODEL_RUNNER: "1" }));
    const { leader } = run(v2, prefilling(16), { decodes: 0, prefills: [2, 2, 2, 2, 2, 2, 2, 2] });
    expect(leader).toContain("the last pass of rank 0 runs 8 tokens on a full graph, and alone would run 4 tokens");
    expect(run(v2, decoding(4)).leader).toBe("No rank drags another: ranks 0–1 run 16 tokens on a full graph.");
  });

  test("no ladder goes below the engine's multiple", () => {
    const { padding } = run(torchAir(16), decoding(1));
    expect(padding).toBe(
      "Padding is 45 of 48 tokens, and no ladder can remove any: it comes from sizes having to be multiples of 48.",
    );
  });
});

function torchAir(max_num_seqs: number) {
  const additional_config = { torchair_graph_config: { enabled: true } };
  const args = { max_num_seqs, tensor_parallel_size: 16, enable_expert_parallel: true, additional_config };
  return started(deploy("ascend-torchair@0.11.0", "A3", DEEPSEEK, { ...args, ...drafting("mtp", 2) }));
}

describe("passes", () => {
  const passes = (planned: StartedPlan, batch: Batch) => run(planned, batch).runs[0]?.passes ?? [];
  const outline = (planned: StartedPlan, batch: Batch) =>
    passes(planned, batch).map(({ label, mode, num_tokens }) => `${label} ${mode} ${num_tokens}`);
  const eagle = { max_num_seqs: 16, data_parallel_size: 1, ...drafting("eagle3", 3) };

  test("a graph for each pass, or one for all", () => {
    expect(outline(ascend(eagle, "3e67e82", DENSE), decoding(5))).toEqual([
      "Target FULL 24",
      "Draft 1 FULL 24",
      "Draft 2 FULL 8",
      "Draft 3 FULL 8",
    ]);
    expect(outline(ascend(eagle, "0.23.0", DENSE), decoding(5))).toEqual(["Target FULL 24", "Draft 1–3 FULL 24"]);
    expect(countReplays(passes(ascend(eagle, "0.23.0", DENSE), prefilling(900)))).toEqual({ replays: 0, eager: 4 });
  });

  test("V2's fused loop is one replay, and attention sees whole requests", () => {
    const v2 = started(deploy("vllm@7127e49", "H100", DENSE, drafting("eagle3", 2), { VLLM_USE_V2_MODEL_RUNNER: "1" }));
    expect(run(v2, decoding(4)).runs[0]).toMatchObject({
      split: { real: 12 },
      result: { num_tokens: 16, num_tokens_for_attn: 15 },
    });
    const fused = started(deploy("vllm@2f41c89", "H100", DENSE, drafting("eagle3", 3)));
    expect(outline(fused, decoding(4))).toEqual(["Target FULL 16", "Draft 1 FULL 16", "Draft 2–3 FULL 4"]);
  });
});

describe("crashes and hangs", () => {
  const decodeNode = {
    enable_expert_parallel: true,
    max_num_seqs: 16,
    kv_transfer_config: { kv_role: "kv_consumer" },
    additional_config: { recompute_scheduler_enable: true },
  };

  test("a crash comes with its reason", () => {
    expect(reportStep(torchAir(45), foldRanks({ ranks: [decoding(17)] }))).toMatchObject({
      crashes: true,
      error: "batch-above-ladder",
      group: 0,
    });
  });

  test("a prefill on a decode node splits the collectives", () => {
    const { hazards } = run(ascend(decodeNode), prefilling(900), decoding(3));
    expect(hazards).toMatchObject([
      { code: "moe-comm-split", message: expect.stringContaining("Rank 0 uses ALLTOALL, while ranks 1–3 use MC2") },
    ]);
    expect(run(ascend(decodeNode), decoding(16), decoding(3)).hazards).toEqual([]);
  });

  test("0.13's MTP drafts once on a rank with a prefill", () => {
    const { hazards } = run(
      ascend({ ...decodeNode, ...drafting("mtp", 3) }, "0.13.0", DEEPSEEK),
      prefilling(5),
      decoding(3),
    );
    expect(hazards.map(({ code }) => code)).toEqual(["draft-passes-differ"]);
  });

  test("vLLM 0.13's drafters can disagree on a count, and 0.18's cannot", () => {
    const codes = (engine: string) => {
      const planned = started(deploy(engine, "H100", DEEPSEEK, { data_parallel_size: 2, ...drafting("mtp", 2) }));
      return run(planned, { decodes: 3, prefills: [2000] }, IDLE).hazards.map(({ code }) => code);
    };
    expect(codes("vllm@0.13.0")).toEqual(["draft-dp-disagree"]);
    expect(codes("vllm@0.18.0")).toEqual([]);
  });
});

describe("situations", () => {
  const planned = ascend({ max_num_seqs: 20, max_model_len: 1024 });

  test("keep the load that is being looked at, and are recognised again", () => {
    const offered = situations(planned, { ranks: [decoding(17)] });
    expect(offered.map(({ step }) => step.ranks.slice(0, 2))).toEqual([
      [decoding(17), decoding(17)],
      [{ decodes: 17, prefills: [1023] }, decoding(17)],
      [IDLE, decoding(17)],
      [decoding(20), decoding(20)],
    ]);
    expect(offered.map(({ step }) => chooseStep(planned, step).situation)).toEqual(offered.map(({ id }) => id));
  });

  test("a batch beyond the scheduler is called that", () => {
    const batches = [decoding(20), decoding(21), { decodes: 1, prefills: [1024, 1024] }, prefilling(1025)];
    expect(batches.map((batch) => schedulerExcess(planned, batch))).toEqual([
      undefined,
      "21 requests, and the scheduler admits 20",
      "2,049 tokens, and the scheduler's budget is 2,048",
      "a prefill of 1,025 tokens, and the context length is 1,024",
    ]);
  });

  test("a separate draft model's share of the budget is not offered", () => {
    const reserving = started(deploy("vllm@0.26.0", "A100", DENSE, drafting("draft_model", 1)));
    expect(schedulerExcess(reserving, prefilling(1792))).toBeUndefined();
    expect(schedulerExcess(reserving, prefilling(1793))).toBe("1,793 tokens, and the scheduler's budget is 1,792");
  });
});

test.each(ENGINE_FILES)("in every step and situation of %s the parts add up", (file) => {
  const total = (parts: object) => Object.values(parts).reduce((sum, part) => sum + part, 0);
  for (const { id, deployment, steps = [] } of readCases(file)) {
    const planned = plan(deployment);
    if (!planned.starts) continue;
    const offered = situations(planned).map(({ step }) => step);
    for (const { batch } of offered.flatMap(foldRanks)) expect(schedulerExcess(planned, batch), id).toBeUndefined();
    for (const step of [...steps, ...offered]) {
      const report = reportStep(planned, foldRanks(step));
      if (report.crashes) continue;
      for (const { split, result } of report.runs) expect(total(split), id).toBe(result.num_tokens);
      expect(total(report.causes), id).toBe(total(report.tokens) - report.tokens.real);
      expect(Math.min(...Object.values(report.causes), ...Object.values(report.tokens)), id).toBeGreaterThanOrEqual(0);
      expect(report.leader + report.padding, id).not.toMatch(/NaN|undefined|∞/);
    }
  }
});
