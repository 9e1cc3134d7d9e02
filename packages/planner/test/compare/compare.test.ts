import { describe, expect, test } from "vitest";
import { comparePlans, editsBetween, moveTo, upgradeGrid } from "../../src/compare/index.ts";
import { applyEdits, type Deployment } from "../../src/deployment/index.ts";
import { plan } from "../../src/engines/index.ts";
import { DEEPSEEK, DENSE, deploy } from "../findings/fixtures.ts";

const compare = (before: Deployment, after: Deployment) => comparePlans(plan(before), plan(after));
const GAP = deploy("ascend-aclgraph@0.23.0", "A2", DENSE, {
  max_num_seqs: 20,
  compilation_config: { cudagraph_mode: "FULL_DECODE_ONLY" },
});
const TORCHAIR = deploy("ascend-torchair@0.11.0", "A3", DEEPSEEK, {
  max_num_seqs: 16,
  additional_config: { torchair_graph_config: { enabled: true, graph_batch_sizes: [4, 16] } },
});

describe("a comparison", () => {
  test("lists the argument, the rung, the reach and the finding", () => {
    const path = "compilation_config.cudagraph_capture_sizes";
    const cured = applyEdits(GAP, [{ path, value: [1, 2, 4, 8, 16, 20] }]);
    const comparison = compare(GAP, cured);
    expect(comparison).toMatchObject({
      trend: "better",
      settings: [{ path, before: undefined, after: "[1, 2, 4, 8, 16, 20]" }],
      rungs: { added: [20], removed: [] },
      gained: [],
      lost: [{ code: "decode-gap" }],
    });
    expect(comparison.figures).toContainEqual({
      label: "Full graphs up to",
      before: "16 of 20 requests",
      after: "20 of 20 requests",
      trend: "better",
    });
    expect(compare(cured, GAP)).toMatchObject({
      trend: "worse",
      gained: [{ code: "decode-gap" }],
      rungs: { removed: [20] },
    });
  });

  test("does not count a finding as cured by a server that no longer starts", () => {
    const comparison = compare(GAP, applyEdits(GAP, [{ path: "max_num_batched_tokens", value: 8 }]));
    expect(comparison).toMatchObject({
      headline: "It no longer starts.",
      lost: [],
      causes: [{ rule: "scheduler-checks" }],
    });
  });

  test("names the rule that drops a size, though the ladders end the same", () => {
    const speculative_config = { method: "mtp", num_speculative_tokens: 2 };
    const additional_config = { torchair_graph_config: { enabled: true } };
    const layout = { tensor_parallel_size: 16, enable_expert_parallel: true, speculative_config, additional_config };
    const admitting = (max_num_seqs: number) => ({ ...TORCHAIR, args: { ...layout, max_num_seqs } });
    const { rungs, causes } = compare(admitting(45), admitting(16));
    expect(rungs).toEqual({ added: [], removed: [] });
    expect(causes.map(({ rule }) => rule)).toEqual(["align-to-tp", "mc2-capacity"]);
  });

  test("tells apart the two sides of a rule whose summary is the same on both", () => {
    const byDefault = applyEdits(GAP, [{ path: "compilation_config.cudagraph_mode", value: null }]);
    const { before, after, effects } = compare(GAP, byDefault).causes.find(({ rule }) => rule === "optimization-level");
    expect(before.summary).toBe(after.summary);
    expect(effects).toEqual({
      before: "It leaves the mode as it is.",
      after: "It sets the mode to FULL_AND_PIECEWISE.",
    });
  });

  const speculating = deploy(
    "vllm@0.23.0",
    "H100",
    DENSE,
    { speculative_config: { method: "eagle3", model: "head", num_speculative_tokens: 2 } },
    { VLLM_USE_V2_MODEL_RUNNER: "1" },
  );
  const defaults = deploy(
    "ascend-aclgraph@0.23.0",
    "A2",
    { ...DENSE, num_hidden_layers: 64 },
    { tensor_parallel_size: 4 },
  );
  test.each<[Deployment, Partial<Deployment>, string[]]>([
    [defaults, { device: "A5" }, ["a5-four-sizes"]],
    [defaults, { engine: "ascend-aclgraph@0.18.0" }, ["no-dual-piecewise", "thinning"]],
    [GAP, { engine: "ascend-aclgraph@0.13.0" }, ["ladder"]],
    [speculating, { engine: "vllm@0.26.0" }, ["spec-rounding"]],
  ])("names the rule: %#", (before, change, rules) => {
    const { causes } = compare(before, { ...before, ...change });
    expect(causes.slice(0, rules.length).map(({ rule }) => rule)).toEqual(rules);
  });
});

describe("before you upgrade", () => {
  test("TorchAir's releases are listed only for its own commands", () => {
    const families = (deployment: Deployment) => new Set(upgradeGrid(deployment).releases.map(({ family }) => family));
    expect(families(GAP)).toEqual(new Set(["ascend-aclgraph"]));
    expect(families(TORCHAIR)).toEqual(new Set(["ascend-aclgraph", "ascend-torchair"]));
  });

  test("TorchAir moves to its ACL graph equivalent, by edits that give just that", () => {
    const { equivalent } = upgradeGrid(TORCHAIR);
    expect(equivalent).toEqual({ engine: "ascend-aclgraph@0.30.0", device: "A3" });
    const moved = (equivalent && moveTo(TORCHAIR, equivalent)) ?? TORCHAIR;
    expect(plan(moved)).toMatchObject({ mode: "FULL_DECODE_ONLY", ladder: [4, 16] });
    expect(applyEdits(TORCHAIR, editsBetween(TORCHAIR, moved)).args).toEqual(moved.args);
  });

  test("a target outside the grid, as an old link can hold, is no comparison", () => {
    expect(moveTo(GAP, { engine: "vllm@0.23.0", device: "H100" })).toBeUndefined();
    expect(moveTo(GAP, { engine: "nothing", device: "A2" })).toBeUndefined();
    expect(moveTo(TORCHAIR, { engine: TORCHAIR.engine, device: "A5" })).toBeUndefined();
  });
});
