import { describe, expect, test } from "vitest";
import { applyEdits, type Deployment, INPUT_LIMITS, type JsonObject } from "../../src/deployment/index.ts";
import { deviceLimits, plan, RELEASES, runStep } from "../../src/engines/index.ts";
import { applyFix, diagnose, diagnoseGroup, fixAll, verdict } from "../../src/findings/index.ts";
import { codesOf, DEEPSEEK, DENSE, deploy, findingsOf, MOE } from "./fixtures.ts";

const DECODE_ONLY = { compilation_config: { cudagraph_mode: "FULL_DECODE_ONLY" } };
const EXPERTS = { tensor_parallel_size: 8, enable_expert_parallel: true };
const SIZES = "compilation_config.cudagraph_capture_sizes";

function drafting(method: string, num_speculative_tokens: number) {
  return { speculative_config: { method, num_speculative_tokens } };
}

function verdictOf(deployment: Deployment) {
  return verdict(plan(deployment), findingsOf(deployment));
}

function withFirstFix(deployment: Deployment) {
  const fix = findingsOf(deployment)[0]?.fix;
  if (!fix) throw new Error("The worst finding has no fix.");
  return applyFix(deployment, fix);
}

describe("falling off the ladder", () => {
  const twenty = deploy("ascend-aclgraph@0.23.0", "A2", MOE, { ...EXPERTS, ...DECODE_ONLY, max_num_seqs: 20 });

  test("is one finding, and its fix one more rung", () => {
    expect(verdictOf(twenty)).toEqual({
      status: "degraded",
      headline: "Starts, but 17 to 20 requests run without a graph",
      figures: ["full graphs to 16 of 20 requests", "5 graphs", "padding up to 44%"],
    });
    expect(findingsOf(twenty)).toMatchObject([
      {
        code: "decode-gap",
        severity: "warning",
        paths: ["max_num_seqs"],
        batches: [{ axis: "decode", from: 17, to: 20 }],
        fix: { summary: "Add a rung at 20", edits: [{ path: SIZES, value: [1, 2, 4, 8, 16, 20] }] },
      },
    ]);
    expect(findingsOf(withFirstFix(twenty))).toEqual([]);
    expect(verdictOf(withFirstFix(twenty)).status).toBe("healthy");
  });

  test("reports for the rounding behind it and the MC2 fallback after it", () => {
    const args = { ...EXPERTS, ...DECODE_ONLY, ...drafting("mtp", 2), max_num_seqs: 14 };
    const deployment = deploy("ascend-aclgraph@0.23.0", "A3", DEEPSEEK, args);
    const [gap, ...others] = findingsOf(deployment);
    expect(gap).toMatchObject({ title: "12 to 14 requests run without a graph", fix: { summary: "Add a rung at 42" } });
    expect(gap?.also?.toSorted()).toEqual(["mc2-capacity-exceeded", "top-rounded-away"]);
    expect(others).toEqual([]);
  });

  test("a wide gap is bridged, not left to one far rung", () => {
    const deployment = deploy("vllm@0.18.0", "H100", DENSE, {
      max_num_seqs: 200,
      cudagraph_capture_sizes: [1, 2, 4, 8, 16],
    });
    const fixed = plan(withFirstFix(deployment));
    const added = fixed.starts ? fixed.ladder.filter((size) => size >= 16) : [];
    expect(added.at(-1)).toBe(200);
    expect(Math.max(...added.slice(1).map((size, index) => size / (added[index] ?? 1)))).toBeLessThan(1.4);
  });
});

describe("a gap beside a device limit that is at risk", () => {
  const on310P = (args: JsonObject, model = MOE) =>
    deploy("ascend-aclgraph@0.18.0", "310P", model, { ...EXPERTS, ...DECODE_ONLY, ...args });

  test("both findings offer the one edit that cures both", () => {
    const deployment = on310P({ max_num_seqs: 20 });
    const fix = { edits: [{ path: SIZES, value: [20] }] };
    expect(findingsOf(deployment)).toMatchObject([
      { code: "decode-gap", fix },
      { code: "streams", fix },
    ]);
    expect(findingsOf(withFirstFix(deployment))).toEqual([]);
  });

  test.each([
    [20, MOE, "May not start, and 17 to 20 requests run without a graph"],
    [16, MOE, "May not start: the graphs may use up the device's events"],
    [20, { ...MOE, num_hidden_layers: 28 }, "Should start, but 17 to 20 requests run without a graph"],
  ])("the verdict says the risk (%i requests)", (max_num_seqs, model, headline) => {
    expect(verdictOf(on310P({ max_num_seqs }, model)).headline).toBe(headline);
  });

  test("a limit that is only near does not hide one that is passed", () => {
    const compilation_config = { cudagraph_mode: "PIECEWISE", cudagraph_capture_sizes: [1, 2, 4, 8, 16] };
    const deployment = deploy("ascend-aclgraph@0.23.0", "310P", MOE, {
      tensor_parallel_size: 8,
      max_num_seqs: 16,
      compilation_config,
    });
    expect(deviceLimits(plan(deployment))).toContainEqual(
      expect.objectContaining({ id: "streams-old-driver", status: "caution", used: 950 }),
    );
    expect(findingsOf(deployment)).toContainEqual(expect.objectContaining({ code: "streams", severity: "warning" }));
  });
});

describe("TorchAir, DeepSeek-V3 on A3 with two draft tokens", () => {
  const torchAir = (max_num_seqs: number) =>
    deploy("ascend-torchair@0.11.0", "A3", DEEPSEEK, {
      ...EXPERTS,
      ...drafting("deepseek_mtp", 2),
      tensor_parallel_size: 16,
      max_num_seqs,
      additional_config: { torchair_graph_config: { enabled: true } },
    });

  test("16 requests are fine", () => {
    expect(findingsOf(torchAir(16))).toEqual([]);
  });

  test.each([
    [15, "Starts, but 720 tokens exceed MC2's limit of 512"],
    [45, "Starts, but it crashes from 17 requests"],
  ])("%i requests crash, and the fix still serves them", (requests, headline) => {
    expect(verdictOf(torchAir(requests))).toMatchObject({ status: "crashes", headline });
    const fixed = withFirstFix(torchAir(requests));
    expect(verdictOf(fixed).status).toBe("healthy");
    expect(fixed.args.max_num_seqs).toBeGreaterThanOrEqual(requests);
    expect(runStep(plan(fixed), { ranks: [{ decodes: requests, prefills: [] }] })).toMatchObject({
      ranks: [{ mode: "TORCHAIR" }],
    });
  });

  test("single-token requests are tried although n-gram decodes never use a graph", () => {
    const deployment = applyEdits(torchAir(6), [
      { path: "tensor_parallel_size", value: 4 },
      { path: "speculative_config", value: drafting("ngram", 1).speculative_config },
    ]);
    expect(codesOf(findingsOf(deployment))).toContain("negative-request-padding");
  });

  test("nodes of one group with different ladders are reported", () => {
    const node = (requests: number) => plan(applyEdits(torchAir(requests), [{ path: "data_parallel_size", value: 2 }]));
    expect(diagnoseGroup([node(16), node(16)])).toEqual([]);
    expect(diagnoseGroup([node(16), node(32)])).toMatchObject([{ code: "ladder-mismatch", severity: "error" }]);
  });
});

describe("defaults", () => {
  const defaults = RELEASES.filter(({ family }) => family !== "ascend-torchair").flatMap(({ id, devices }) =>
    // A 310P has so few streams that even this model's default ladder earns the caution.
    devices.filter((device) => device !== "310P").map((device) => deploy(id, device, DENSE)),
  );

  test.each(defaults)("$engine on $device has no warning and at most two notes", (deployment) => {
    const findings = findingsOf(deployment);
    expect(findings.filter(({ severity }) => severity !== "note")).toEqual([]);
    expect(findings.length).toBeLessThanOrEqual(2);
    expect(verdictOf(deployment).status).toBe("healthy");
  });

  test("the H100's gap above 512 requests is a warning only where they were asked for", () => {
    const severities = (args: JsonObject) =>
      findingsOf(deploy("vllm@0.23.0", "H100", DENSE, args)).map(({ severity }) => severity);
    expect(severities({})).toEqual(["note"]);
    expect(severities({ max_num_seqs: 1024 })).toEqual(["warning"]);
  });

  test("a healthy verdict says what happens above the ladder", () => {
    expect(verdictOf(deploy("vllm@0.23.0", "H100", DENSE))).toMatchObject({
      status: "healthy",
      headline: "Starts, and decodes on a graph up to 512 requests; 513 to 1,024 run without one",
    });
  });

  test("graphs that were turned off on purpose are said, and no finding", () => {
    const eager = deploy("vllm@0.23.0", "H100", DENSE, { enforce_eager: true });
    expect(findingsOf(eager)).toEqual([]);
    expect(verdictOf(eager).headline).toBe("Starts, and runs every step without a graph");
  });
});

describe("fixes", () => {
  test("a failure behind the first is mended by the same fix", () => {
    const deployment = deploy(
      "ascend-aclgraph@0.23.0",
      "A2",
      DENSE,
      { max_num_seqs: 64, max_num_batched_tokens: 32 },
      { ASCEND_LAUNCH_BLOCKING: "1" },
    );
    expect(verdictOf(deployment).headline).toBe("Does not start: the token budget is below max_num_seqs");
    expect(findingsOf(deployment)[0]?.fix?.edits).toEqual([
      { path: "max_num_batched_tokens", value: 64 },
      { path: "env.ASCEND_LAUNCH_BLOCKING", value: null },
    ]);
  });

  test("of an option given in two forms, only the doubled flag goes", () => {
    const deployment = deploy("vllm@0.23.0", "H100", DEEPSEEK, {
      ...drafting("mtp", 1),
      spec_tokens: 2,
      attention_backend: "FLASHMLA",
    });
    expect(findingsOf(deployment)).toMatchObject([
      { code: "option-given-twice", fix: { summary: "Remove spec_tokens" } },
    ]);
  });

  test("full graphs without compilation are expected to stop Ascend, by the source alone", () => {
    const deployment = deploy("ascend-aclgraph@0.23.0", "A2", DENSE, { ...DECODE_ONLY, optimization_level: 0 });
    expect(findingsOf(deployment)).toMatchObject([{ code: "full-graph-uncompiled", certainty: "source" }]);
    expect(verdictOf(deployment).status).toBe("fails");
    expect(verdictOf(withFirstFix(deployment)).status).toBe("healthy");
  });

  test("a longer ladder brings the HCCL buffer that it needs", () => {
    const args = { enable_expert_parallel: true, data_parallel_size: 16, max_num_seqs: 30, ...DECODE_ONLY };
    const deployment = deploy("ascend-aclgraph@0.23.0", "A3", DEEPSEEK, args);
    expect(findingsOf(deployment)[0]?.fix?.summary).toBe("Add a rung at 30, and set HCCL_BUFFSIZE to 256");
  });

  test.each([
    ["A2", "graph-over-budget"],
    ["A3", "ladder-empty"],
  ] as const)("on %s, a decode node's budget rises to hold its spare slots", (device, code) => {
    const deployment = deploy("ascend-torchair@0.11.0", device, DEEPSEEK, {
      ...EXPERTS,
      ...drafting("mtp", 1),
      tensor_parallel_size: 2,
      max_num_seqs: 32,
      max_num_batched_tokens: 64,
      kv_transfer_config: { kv_role: "kv_consumer" },
      additional_config: { torchair_graph_config: { enabled: true } },
    });
    expect(findingsOf(deployment)).toMatchObject([
      { code, fix: { edits: [{ path: "max_num_batched_tokens", value: 70 }] } },
    ]);
  });

  test("where two options each turn FlashComm1 on, both go", () => {
    const args = { compilation_config: { pass_config: { enable_sp: true } } };
    const deployment = deploy("ascend-aclgraph@0.13.0", "A2", DENSE, args, { VLLM_ASCEND_ENABLE_FLASHCOMM1: "1" });
    expect(findingsOf(deployment)).toMatchObject([
      { code: "flashcomm-needs-tp", fix: { summary: "Remove VLLM_ASCEND_ENABLE_FLASHCOMM1, and remove enable_sp" } },
    ]);
  });

  test("a 310P's ladder is cut to its events, which run out before its streams", () => {
    const deployment = deploy("ascend-aclgraph@0.23.0", "310P", DENSE, { tensor_parallel_size: 2 });
    expect(codesOf(findingsOf(deployment))).toContain("streams");
    expect(codesOf(findingsOf(fixAll(deployment).deployment))).not.toContain("streams");
  });

  test("no rung is advised where a 310P would not capture it", () => {
    const args = { ...DECODE_ONLY, ...drafting("ngram", 1), max_num_seqs: 16 };
    const gap = findingsOf(deploy("ascend-aclgraph@0.23.0", "310P", DENSE, args)).find(
      ({ code }) => code === "decode-gap",
    );
    expect(gap).toMatchObject({
      detail: expect.stringContaining("no rung helps"),
      fix: { summary: "Remove speculative_config" },
    });
  });

  test("a ladder at the limit of rungs is still fixed", () => {
    const sizes = Array.from({ length: INPUT_LIMITS.rungs }, (_, index) => index + 1);
    const deployment = deploy("vllm@0.18.0", "H100", DENSE, {
      max_num_seqs: 20_000,
      max_num_batched_tokens: 32_768,
      cudagraph_capture_sizes: sizes,
    });
    expect(codesOf(findingsOf(deployment))).toEqual(["decode-gap"]);
    expect(findingsOf(fixAll(deployment).deployment)).toEqual([]);
  });
});

test("streams are a caution only on a driver older than the release requires", () => {
  const deployment = deploy("ascend-aclgraph@0.23.0", "A2", MOE, EXPERTS);
  expect(findingsOf({ ...deployment, driver: "25.2.0" })).toMatchObject([
    { code: "streams", severity: "warning", certainty: "estimate" },
  ]);
  expect(findingsOf(deployment)).toEqual([]);
  expect(findingsOf({ ...deployment, driver: "25.5.1" })).toEqual([]);
});

describe("what only uneven steps show", () => {
  const coupled = { data_parallel_size: 2, enable_expert_parallel: true, max_num_seqs: 16 };
  const consumer = {
    kv_transfer_config: { kv_role: "kv_consumer" },
    additional_config: { recompute_scheduler_enable: true },
  };
  const v2 = { VLLM_USE_V2_MODEL_RUNNER: "1" };

  test.each<[code: string, Deployment, Deployment]>([
    [
      "dp-drag",
      deploy("vllm@0.18.0", "H100", MOE, coupled),
      deploy("vllm@0.18.0", "H100", DENSE, { data_parallel_size: 2 }),
    ],
    [
      "draft-dp-disagree",
      deploy("vllm@0.13.0", "H100", MOE, { ...coupled, ...drafting("eagle3", 3) }),
      deploy("vllm@0.18.0", "H100", MOE, { ...coupled, ...drafting("eagle3", 3) }),
    ],
    [
      "idle-draft-drag",
      deploy("vllm@0.23.0", "H100", MOE, { ...coupled, ...drafting("eagle3", 2) }, v2),
      deploy("vllm@0.23.0", "H100", MOE, { ...coupled, ...drafting("eagle3", 1) }, v2),
    ],
    [
      "moe-comm-split",
      deploy("ascend-aclgraph@0.23.0", "A3", DEEPSEEK, { ...coupled, ...consumer }),
      deploy("ascend-aclgraph@0.23.0", "A3", DEEPSEEK, coupled),
    ],
    [
      "draft-passes-differ",
      deploy("ascend-aclgraph@0.13.0", "A3", DEEPSEEK, { ...coupled, ...consumer, ...drafting("mtp", 2) }),
      deploy("ascend-aclgraph@0.13.0", "A3", DEEPSEEK, { ...coupled, ...consumer, ...drafting("mtp", 1) }),
    ],
    [
      "decode-shadowed",
      deploy("vllm@0.26.0", "H100", DENSE, drafting("eagle3", 2)),
      deploy("vllm@0.23.0", "H100", DENSE, drafting("eagle3", 2), v2),
    ],
    [
      "mixed-shadowed",
      deploy("vllm@2f41c89", "H100", DENSE, drafting("eagle3", 2)),
      deploy("vllm@2f41c89", "H100", DENSE),
    ],
    [
      "310p-spec-eager",
      deploy("ascend-aclgraph@0.18.0", "310P", DENSE, { ...DECODE_ONLY, ...drafting("ngram", 2) }),
      deploy("ascend-aclgraph@0.18.0", "A2", DENSE, { ...DECODE_ONLY, ...drafting("ngram", 2) }),
    ],
    [
      "base-model-eager",
      deploy("vllm@0.18.0", "H100", DENSE, {
        enable_lora: true,
        compilation_config: { cudagraph_specialize_lora: false },
      }),
      deploy("vllm@0.18.0", "H100", DENSE, { enable_lora: true }),
    ],
  ])("%s is found, and not in a neighbour without it", (code, affected, spared) => {
    expect(codesOf(findingsOf(affected))).toContain(code);
    expect(plan(spared).starts).toBe(true);
    expect(codesOf(findingsOf(spared))).not.toContain(code);
  });
});

test("an fp8 cache that costs the full graphs is named, and the fix brings them back", () => {
  const args = {
    max_num_seqs: 32,
    kv_cache_dtype: "fp8",
    speculative_config: { method: "ngram", num_speculative_tokens: 3 },
  };
  const [finding] = diagnose(plan({ engine: "vllm@0.18.0", device: "A100", model: DENSE, args, env: {} }));
  expect(finding).toMatchObject({
    code: "mode-downgraded",
    severity: "warning",
    detail: expect.stringContaining("FLASHINFER, with an fp8 cache"),
  });
  expect(finding.fix.edits).toEqual([{ path: "kv_cache_dtype", value: null }]);
});
