import { describe, expect, test } from "vitest";
import { scoreTraffic } from "../../src/cost/index.ts";
import { applyEdits, type Deployment, INPUT_LIMITS, valueAt } from "../../src/deployment/index.ts";
import { deviceLimits, plan } from "../../src/engines/index.ts";
import { diagnose } from "../../src/findings/index.ts";
import { type Budget, compareLadders, optimise } from "../../src/optimiser/index.ts";
import { type Histogram, type Traffic, trafficFromConcurrency } from "../../src/traffic/index.ts";
import { ascend, DENSE, MOE, nvidia, sizes, started, torchAir } from "../cost/deployments.ts";
import { ENGINE_CASES } from "../engines/cases.ts";

const usual = trafficFromConcurrency(12, 40);
const only = (requests: number): Histogram => ({ decode: [[requests, 100]], mixed: [] });
const always = (requests: number): Traffic => ({ source: "histogram", steps: only(requests) });
const recorded = (id: string): Deployment => ENGINE_CASES.find((entry) => entry.id === id).deployment;
const mtp = (num_speculative_tokens: number) => ({ speculative_config: { method: "mtp", num_speculative_tokens } });

function run(deployment: Deployment, traffic: Traffic, budget: Budget = {}) {
  const result = optimise(deployment, traffic, budget);
  if (!result.available) throw new Error(result.reason);
  return result;
}

function propose(deployment: Deployment, traffic: Traffic, budget: Budget = {}) {
  const result = run(deployment, traffic, budget);
  if (!result.proposal) throw new Error(result.headline);
  return { ...result, proposal: result.proposal, applied: started(applyEdits(deployment, result.proposal.edits)) };
}

describe("advice", () => {
  test("beats the default with as many graphs, and then says to keep the result", () => {
    const { advice, present, proposal, applied, baselines, leanest } = propose(nvidia({ max_num_seqs: 256 }), usual);
    expect(advice).toBe("apply");
    expect(proposal.graphs).toBeLessThanOrEqual(present.graphs);
    expect(proposal.score.padded.total).toBeLessThan(present.score.padded.total / 4);
    expect(leanest?.graphs).toBeLessThan(present.graphs / 2);
    expect(baselines.map(({ id }) => id)).toEqual(["default", "powers-of-two", "interactivity"]);
    expect(run(applied.deployment, usual).advice).toBe("keep");
  });

  test("keeps a ladder that already fits the traffic", () => {
    expect(run(nvidia({ max_num_seqs: 256 }), always(16)).advice).toBe("keep");
  });

  test("cures a cliff before it looks at padding", () => {
    const cliff = ascend("0.23.0", { max_num_seqs: 20, ...sizes([4, 8, 16], "FULL_DECODE_ONLY") });
    const { headline, proposal } = propose(cliff, always(18));
    expect(headline).toBe("A ladder of 3 graphs cuts steps without a graph from 100% to 0%.");
    expect(proposal.ladder.slice(-2)).toEqual([18, 20]);
    expect(proposal.score.time_ratio).toBeLessThan(0.5);
  });

  test("says what a tighter budget loses", () => {
    const { advice, cautions } = propose(nvidia({ max_num_seqs: 256 }), usual, { graphs: 5 });
    expect(advice).toBe("apply");
    expect(cautions[0]).toMatch(/^On this traffic it raises padding from/);
  });

  test("names the smallest ladder where none fits", () => {
    const { advice, headline, proposal } = run(nvidia({ max_num_seqs: 256 }), usual, { graphs: 1 });
    expect([advice, proposal]).toEqual(["over-budget", undefined]);
    expect(headline).toContain("takes 2 graphs");
  });

  test("fits on the earlier half and scores on the later one", () => {
    const traffic: Traffic = { ...always(5), halves: [only(5), only(7)], tripled: only(60) };
    const deployment = nvidia({ max_num_seqs: 64, ...sizes([32, 64], "FULL_DECODE_ONLY") });
    const result = propose(deployment, traffic);
    expect(result.proposal.ladder).toEqual([5, 64]);
    expect(result.proposal.score.padded.total).toBeCloseTo(57 / 64);
    expect(result.proposal.tripled.padded.total).toBeCloseTo(4 / 64);
    expect([result.held_out, result.advice]).toEqual([true, "keep"]);
    const { columns, sections } = compareLadders(result, result.proposal);
    expect(columns).toEqual(["Present", "Proposal", "Default"]);
    expect(sections[0]?.rows[0]?.cells).toEqual(["78.1%", "89.1%", "12.5%"]);
  });

  test("spends spare graphs on sizes that were not seen", () => {
    const { applied } = propose(nvidia({ max_num_seqs: 256 }), always(12));
    expect(scoreTraffic(applied, only(100)).padded.total).toBeLessThan(0.15);
    expect(applied.ladder).toEqual(expect.arrayContaining([12, 128, 256, 512]));
  });
});

describe("beside an error", () => {
  const crashing = (max_num_seqs: number) =>
    torchAir({ max_num_seqs, tensor_parallel_size: 16, enable_expert_parallel: true, ...mtp(2) });
  const errorsOf = (deployment: Deployment) =>
    diagnose(plan(deployment)).filter(({ severity }) => severity === "error");

  test.each([45, 15])("one that no ladder cures is named, with no proposal (%i requests)", (requests) => {
    const titles = errorsOf(crashing(requests)).map(({ title }) => title);
    const result = optimise(crashing(requests), usual, { graphs: 20 });
    expect(result.available).toBe(false);
    expect(titles).toContain(result.error);
    expect(result.reason).toContain(`Fix this error first: “${result.error}”`);
  });

  test("the advice is never to keep the ladder, and whatever is proposed leaves no error", () => {
    const failing = ENGINE_CASES.filter(
      (entry, index) => index % 15 === 0 && entry.expect.starts && errorsOf(entry.deployment).length > 0,
    );
    const answers = failing.flatMap(({ deployment }) =>
      [1, 30].map((graphs) => {
        const result = optimise(deployment, always(1), { graphs });
        if (result.proposal) expect(errorsOf(applyEdits(deployment, result.proposal.edits))).toEqual([]);
        else expect(result.reason ?? result.headline).toMatch(/^Fix this error first/);
        return result.advice ?? "unavailable";
      }),
    );
    expect(new Set(answers)).toEqual(new Set(["apply", "fix-first", "unavailable"]));
  });
});

describe("words", () => {
  test("count the drafter's graphs apart, as the verdict does", () => {
    const result = propose(torchAir({ max_num_seqs: 64, ...mtp(1) }), always(10), { graphs: 4 });
    expect(result.headline).toContain("A ladder of 1 graph (and 1 for the drafter)");
    const startup = compareLadders(result, result.proposal).sections.at(-1).rows;
    expect(startup.slice(0, 2).map(({ label, cells }) => [label, cells[1]])).toEqual([
      ["Graphs", "1"],
      ["Graphs for the drafter", "1"],
    ]);
  });

  test("promise no more speed than the public reports show", () => {
    const deep = { ...MOE, num_hidden_layers: 94 };
    const gap = { ...ascend("0.23.0", { max_num_seqs: 20, ...sizes([16], "FULL_DECODE_ONLY") }), model: deep };
    const result = propose(gap, always(18));
    expect(result.proposal.score.time_ratio).toBeLessThan(1 / 8);
    expect(result.cautions.at(-1)).toMatch(/^Steps may be up to 8 times faster \(rough estimate\)/);
    expect(compareLadders(result, result.proposal).sections[0].rows.at(-1).cells[1]).toBe("0.13× at best");
    expect(propose(gap, always(4), { graphs: 2 }).cautions.at(-1)).toMatch(/^Expect steps about \d+% shorter/);
  });

  test("name the held-out half, the prefills that stay eager, and what gets better or worse", () => {
    const steps: Histogram = { decode: [[5, 90]], mixed: [[900, 10]] };
    const deployment = nvidia({ max_num_seqs: 64, ...sizes([64], "FULL_DECODE_ONLY") });
    const result = propose(deployment, { source: "histogram", steps, halves: [steps, steps] }, { graphs: 2 });
    expect(result.headline).toMatch(/to 0% on the held-out half of your traffic\.$/);
    expect(result.cautions).toContain("The 10% of steps left without a graph all hold a prefill.");
    const [now, , startup] = compareLadders(result, result.proposal).sections;
    expect([now.rows[0], now.rows[1], startup.rows[0]].map(({ change }) => change)).toEqual([
      "better",
      undefined,
      "worse",
    ]);
  });
});

describe("budgets", () => {
  const deployment = ascend("0.23.0", { tensor_parallel_size: 4 });

  test("the stream limit", () => {
    const { present, applied, proposal } = propose(deployment, usual, { streams: true });
    expect(present.streams?.fits).toBe(false);
    expect(deviceLimits(applied).filter(({ status }) => status !== "ok")).toEqual([]);
    expect(proposal.streams?.used).toBeGreaterThan(1650);
  });

  test.each(["seconds", "mib"] as const)("%s, by the upper end of the estimate", (kind) => {
    const { proposal, frontier } = propose(deployment, usual, { [kind]: 400 });
    expect(proposal.startup[kind]?.high).toBeLessThanOrEqual(400);
    expect(frontier[frontier.indexOf(proposal) + 1]?.startup[kind]?.high ?? Infinity).toBeGreaterThan(400);
  });

  test.each([{ graphs: 0 }, { seconds: -1 }, { mib: Number.NaN }])("%o is refused by name", (budget) => {
    expect(() => optimise(deployment, usual, budget)).toThrow(`${Object.keys(budget)[0]} must be`);
  });
});

describe("engines", () => {
  test("Ascend 0.18 keeps within the sizes that it would not thin", () => {
    const deployment = ascend("0.18.0", { tensor_parallel_size: 4 }, { ...DENSE, num_hidden_layers: 64 });
    const { present, proposal, frontier } = propose(deployment, usual, { graphs: 50 });
    expect(frontier.map(({ ladder }) => ladder.length)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
    expect(proposal.score.padded.total).toBeLessThan(present.score.padded.total / 2);
  });

  test("TorchAir is given requests, and keeps its forced rung", () => {
    const { proposal, applied } = propose(torchAir({ max_num_seqs: 64, ...mtp(1) }), always(10), { graphs: 4 });
    const path = ["additional_config", "torchair_graph_config", "graph_batch_sizes"];
    // With a drafter, a smaller rung would crash on a step of single-token requests.
    expect(proposal.ladder).toEqual([128]);
    expect(valueAt(applied.deployment.args, path)).toEqual([64]);
    expect(propose(torchAir({ max_num_seqs: 64 }), always(12), { graphs: 2 }).proposal.ladder).toEqual([12, 64]);
    expect(applied.flags).toEqual([]);
  });

  test("sizes are multiples of the draft length", () => {
    const { frontier } = run(nvidia({ max_num_seqs: 50, ...mtp(2) }, MOE), usual);
    for (const { ladder } of frontier) {
      expect(ladder.filter((size) => size % 3 !== 0)).toEqual([]);
      expect(ladder).toContain(150);
    }
  });

  test("data-parallel ranks are fitted by their maximum", () => {
    // biome-ignore format: short
    const traffic: Traffic = { source: "histogram", steps: { decode: [[4, 9], [10, 1]], mixed: [] } };
    const args = { max_num_seqs: 12, ...sizes([8, 12], "FULL_DECODE_ONLY") };
    expect(propose(nvidia(args, MOE), traffic).proposal.ladder).toEqual([4, 12]);
    expect(propose(nvidia({ ...args, data_parallel_size: 32 }, MOE), traffic).proposal.ladder).toEqual([10, 12]);
  });

  test("a size that start-up cannot do without stays", () => {
    const args = { max_num_seqs: 64, compilation_config: { compile_sizes: [24] } };
    const { frontier } = run(nvidia(args), always(5));
    expect(frontier.length).toBeGreaterThan(20);
    expect(frontier.filter(({ ladder }) => (ladder.at(-1) ?? 0) > 24 && !ladder.includes(24))).toEqual([]);
  });

  test("sizes that stop start-up by themselves are searched around", () => {
    const { frontier } = run(recorded("vllm@0.26.0-v2/0048"), usual);
    expect(frontier.length).toBeGreaterThan(3);
  });

  test("where the fullest batch can have no graph, the fullest that can keeps one", () => {
    const { proposal, constraints } = propose(recorded("ascend-aclgraph@0.23.0/0139"), usual);
    expect(proposal.ladder.at(-1)).toBe(50);
    expect(constraints).toContain("No safe ladder holds more than 16 of 50 decoding requests.");
  });

  test("the largest deployment allowed is surveyed on a coarser grid", () => {
    const { proposal } = propose(nvidia({ max_num_seqs: 65_536, max_num_batched_tokens: 2 ** 24 }), usual);
    expect(proposal.ladder.at(-1)).toBe(65_536);
  });

  test("a present ladder with as many rungs as allowed has no room for a trial rung, which is no error", () => {
    const ladder = Array.from({ length: INPUT_LIMITS.rungs }, (_, index) => index + 1);
    const args = { max_num_seqs: 17_000, max_num_batched_tokens: 17_000, cudagraph_capture_sizes: ladder };
    const deployment = { ...nvidia({ ...args, compilation_config: { compile_sizes: [24] } }), engine: "vllm@0.18.0" };
    expect(run(deployment, usual).frontier.length).toBeGreaterThan(20);
  });

  test.each([
    ["does not start", nvidia(sizes([])), usual],
    ["eagerly", nvidia({ enforce_eager: true }), usual],
    [
      "replaces any list",
      torchAir({ max_num_seqs: 16, ...mtp(1), kv_transfer_config: { kv_role: "kv_consumer" } }),
      usual,
    ],
    ["no steps", nvidia(), { source: "histogram", steps: { decode: [], mixed: [] } }],
  ])("nothing to optimise: %s", (reason, deployment, traffic) => {
    expect(optimise(deployment, traffic)).toMatchObject({ available: false, reason: expect.stringContaining(reason) });
  });
});
