import fc from "fast-check";
import { expect, test } from "vitest";
import { applyEdits } from "../../src/deployment/index.ts";
import {
  batchAt,
  ladderEdits,
  paddingSummary,
  plan,
  runStep,
  sweep,
  sweepDrafter,
  tokensRun,
} from "../../src/engines/index.ts";
import { ENGINE_CASES } from "./cases.ts";
import { deployments } from "./deployments.ts";

const SEEDED = { seed: 7, numRuns: 600 };
const AXES = ["decode", "mixed"];
const startedPlans = deployments.map(plan).filter((planned) => planned.starts);

test("no valid deployment throws, and a ladder ascends", () => {
  fc.assert(
    fc.property(deployments, (deployment) => {
      const { ladder = [] } = plan(deployment);
      expect(ladder).toEqual([...new Set(ladder)].sort((left, right) => left - right));
    }),
    SEEDED,
  );
});

test("a step never runs fewer tokens than it has", () => {
  const batch = fc.record({
    decodes: fc.nat(20),
    prefills: fc.array(fc.integer({ min: 1, max: 60 }), { maxLength: 2 }),
  });
  fc.assert(
    fc.property(startedPlans, fc.array(batch, { minLength: 1, maxLength: 4 }), (planned, batches) => {
      const { ranks = [] } = runStep(planned, { ranks: batches });
      for (const [index, { num_tokens }] of ranks.entries()) {
        const { decodes, prefills } = batches[index];
        expect(num_tokens).toBeGreaterThanOrEqual(
          prefills.reduce((sum, chunk) => sum + chunk, decodes * planned.facts.tokens_per_request),
        );
      }
    }),
    SEEDED,
  );
});

function disagreements(planned, axis) {
  const swept = sweep(planned, axis);
  const found = [];
  let batch = 1;
  for (const segment of swept.segments) {
    if (segment.from !== batch) found.push(`gap before ${segment.from}`);
    for (; batch <= segment.to; batch++) {
      const { error, ranks } = runStep(planned, {
        ranks: Array(Math.min(planned.facts.data_parallel_size, 2)).fill(batchAt(axis, batch)),
      });
      const stepped = error ?? `${ranks[0].mode} ${ranks[0].num_tokens}`;
      const predicted = segment.error ?? `${segment.mode} ${tokensRun(swept, segment, batch)}`;
      if (stepped !== predicted) found.push(`${axis} ${batch}: ${predicted}, but the step gives ${stepped}`);
    }
  }
  if (batch - 1 !== (axis === "decode" ? planned.facts.max_decodes : planned.max_num_batched_tokens))
    found.push("wrong end");
  return found;
}

test("the sweep agrees with runStep at every batch size", () => {
  fc.assert(
    fc.property(startedPlans, (planned) => {
      expect(AXES.flatMap((axis) => disagreements(planned, axis))).toEqual([]);
    }),
    SEEDED,
  );
  for (const planned of ENGINE_CASES.map(({ deployment }) => plan(deployment)).filter(({ starts }) => starts)) {
    expect(disagreements(planned, "decode")).toEqual([]);
  }
});

test("the drafter's passes keep their mode and graph within each of its ranges", () => {
  const shape = (planned, axis, batch) =>
    runStep(planned, { ranks: [batchAt(axis, batch)] }).ranks?.[0].draft?.map(({ mode, num_tokens }) =>
      mode === "NONE" ? mode : `${mode} ${num_tokens}`,
    );
  fc.assert(
    fc.property(startedPlans, fc.constantFrom(...AXES), (planned, axis) => {
      const ranges = sweepDrafter(planned, axis);
      expect(ranges.map(({ to }) => shape(planned, axis, to))).toEqual(
        ranges.map(({ from }) => shape(planned, axis, from)),
      );
    }),
    { ...SEEDED, numRuns: 600 },
  );
});

test("the trace replays to the ladder, and ends at the rule that stops start-up", () => {
  for (const { deployment } of ENGINE_CASES) {
    const planned = plan(deployment);
    if (!planned.starts) {
      expect(planned.trace.at(-1)).toMatchObject({ rule: planned.failure.rule, error: planned.error });
      continue;
    }
    const replayed = planned.trace.reduce(
      (sizes, { added, moved, dropped }) =>
        sizes
          .filter((size) => !dropped.includes(size))
          .map((size) => moved.find(({ from }) => from === size)?.to ?? size)
          .concat(added),
      [],
    );
    expect(new Set(replayed)).toEqual(new Set(planned.ladder));
    expect(planned.trace.filter(({ summary }) => summary === "" || /undefined|NaN/.test(summary))).toEqual([]);
  }
});

test("a ladder that respects the plan's ladder rules comes out as it was given", () => {
  fc.assert(
    fc.property(startedPlans, (planned) => {
      const { multiple, max_size, max_count = Infinity, forced, fixed } = planned.facts.ladder_rules;
      const sizes = [multiple, 3 * multiple].filter((size) => size <= max_size);
      fc.pre(planned.mode !== "NONE" && !fixed && sizes.length > 0 && sizes.length <= max_count);
      const edited = plan(applyEdits(planned.deployment, ladderEdits(planned, sizes)));
      fc.pre(edited.starts);
      // Of two ladders, the one that counts tokens takes any size.
      if (edited.prefill_sizes === undefined) expect(new Set(edited.ladder)).toEqual(new Set([...sizes, ...forced]));
      else if (edited.mode !== "FULL_DECODE_ONLY") expect(edited.prefill_sizes).toEqual(sizes);
    }),
    { ...SEEDED, numRuns: 400 },
  );
});

test("a plan survives JSON", () => {
  for (const { deployment, steps = [] } of ENGINE_CASES.filter((_, index) => index % 10 === 0)) {
    const planned = plan(deployment);
    const copy = JSON.parse(JSON.stringify(planned));
    expect(steps.map((step) => runStep(copy, step))).toEqual(steps.map((step) => runStep(planned, step)));
  }
});

test("a sweep's length follows the ladder, not the token budget, and its padding is that of each batch", () => {
  const { deployment } = ENGINE_CASES.find(({ id }) => id.startsWith("vllm@0.18.0"));
  const planned = plan({
    ...deployment,
    env: {},
    args: { max_num_batched_tokens: 2 ** 24, cudagraph_capture_sizes: [1, 4], optimization_level: 1 },
  });
  const swept = sweep(planned, "mixed");
  expect(swept.segments).toEqual([
    { from: 1, to: 1, mode: "PIECEWISE", size: 1 },
    { from: 2, to: 4, mode: "PIECEWISE", size: 4 },
    { from: 5, to: 2 ** 24, mode: "NONE" },
  ]);
  expect(paddingSummary(swept)).toEqual({
    worst: { batch: 2, real_tokens: 2, num_tokens: 4, share: 0.5 },
    mean_share: (0 + 0.5 + 0.25 + 0) / 4,
  });
});
