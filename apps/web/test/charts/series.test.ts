import { batchAt, deviceLimits, inspectStep, plan, runStep, tokenMarks } from "@rungs/planner/engines";
import { describe, expect, it } from "vitest";
import { ladderPicture } from "../../src/charts/ladder-picture.ts";
import { paddingWithDrafter } from "../../src/charts/series/drafter.ts";
import { batchLimits } from "../../src/charts/series/limits.ts";
import { rangeAt } from "../../src/charts/series/ranges.ts";
import { handleNear, sizeAt, sizeBeside } from "../../src/charts/series/rungs.ts";
import { sceneOf } from "../../src/charts/series/scene.ts";
import { highest, pointsOf } from "../../src/charts/series/strokes.ts";
import { trafficShares } from "../../src/charts/series/traffic.ts";
import { paddingPicture } from "../../src/features/padding/padding-picture.ts";
import { onH100, onTorchAir, recordedDeployments, withSizes } from "./deployments.ts";

const WIDTH = 1000;
const VIEWS = (["decode", "mixed"] as const).flatMap((axis) =>
  (["linear", "log"] as const).map((scale) => ({ axis, scale })),
);
const plans = recordedDeployments(17).map(plan);

describe.each(VIEWS)("recorded deployments, $axis on a $scale scale", (view) => {
  it("draws each stair at the tokens that its last batch runs", () => {
    for (const planned of plans) {
      const { stairs, frame } = ladderPicture(sceneOf(planned, undefined, view), undefined, WIDTH);
      expect(pointsOf(stairs, frame).filter(({ x, y }) => !Number.isFinite((x ?? 0) + (y ?? 0)))).toEqual([]);
      expect(highest(stairs)).toBeLessThanOrEqual(frame.vertical.max);
      const wrong = stairs.filter(({ to, end }) => {
        const step = runStep(planned, { ranks: [batchAt(view.axis, to)] });
        return "ranks" in step && step.ranks[0]?.num_tokens !== end;
      });
      expect(wrong).toEqual([]);
    }
  });

  it("shades as much padding as each batch has, and none where it has none", () => {
    let checked = 0;
    for (const planned of plans) {
      const scene = sceneOf(planned, undefined, view);
      const { padded, frame } = ladderPicture(scene, undefined, WIDTH);
      const { teeth } = paddingPicture(scene, false, undefined, WIDTH).padding;
      const isWide = (batch: number) => frame.horizontal.at(batch) - frame.horizontal.at(batch - 1) >= 6;
      for (let batch = 1; isWide(batch); batch++, checked++) {
        const { real = 0, run = 0 } = rangeAt(teeth, batch)?.tokensAt(batch) ?? {};
        const [top, floor] = [padded.top, padded.floor].map((edge) => rangeAt(edge, batch));
        expect([top?.start, top?.end, floor?.start, floor?.end].join()).toBe(
          run > real ? [run, run, real, real].join() : ",,,",
        );
      }
    }
    expect(checked).toBeGreaterThan(100);
  });

  it("keeps the worst padding in the sawtooth", () => {
    for (const planned of plans) {
      const { teeth, padding } = paddingPicture(sceneOf(planned, undefined, view), false, undefined, WIDTH);
      const worst = padding.summary?.worst;
      if (worst) expect(rangeAt(teeth, worst.batch)?.start).toBeCloseTo(worst.share, 9);
    }
  });
});

it("adds up the drafter's passes as a step runs them, at every batch", () => {
  const drafting = plans.flatMap((planned) => (planned.starts && planned.facts.drafter?.has_model ? [planned] : []));
  expect(drafting.length).toBeGreaterThan(10);
  for (const planned of drafting) {
    const { teeth } = paddingWithDrafter(planned, "decode");
    for (let batch = 1; batch <= Math.min(80, planned.facts.max_decodes); batch++) {
      const step = inspectStep(planned, { ranks: [batchAt("decode", batch)] });
      const result = "ranks" in step ? step.ranks[0]?.result : undefined;
      const run = result?.draft?.reduce((sum, pass) => sum + pass.num_tokens * (pass.passes ?? 1), result.num_tokens);
      const tokens = rangeAt(teeth, batch)?.tokensAt(batch);
      expect(tokens?.run, `${batch} of ${JSON.stringify(planned.deployment.args)}`).toBe(run ?? result?.num_tokens);
      if (tokens) expect(tokens.real).toBeLessThanOrEqual(tokens.run);
    }
  }
});

it("marks MC2's capacity and the device's limit, and only where MC2 is used", () => {
  const kinds = new Set<string>();
  for (const planned of plans) {
    if (!planned.starts || !planned.mc2_tokens_capacity) continue;
    const levels = tokenMarks(planned);
    if (!planned.facts.moe?.fitting.includes("MC2")) expect(levels).toEqual([]);
    kinds.add(levels.length === 0 ? "unused" : planned.mode === "TORCHAIR" ? "TorchAir" : "ACL");
    if (levels.length === 0) continue;
    const { used, allowed } = deviceLimits(planned).find(({ id }) => id === "mc2-tokens");
    const limit = levels.find(({ label }) => label.startsWith(`${planned.deployment.device}’s MC2 limit ${allowed}`));
    expect(planned.mc2_tokens_capacity > limit.value).toBe(used > allowed);
  }
  expect(kinds).toEqual(new Set(["unused", "TorchAir", "ACL"]));
});

describe("the axis", () => {
  it("ends soon after the ladder where the token budget is far beyond it, and still names the budget", () => {
    const scene = sceneOf(onH100({ max_num_batched_tokens: 8192 }), undefined, { axis: "mixed" });
    expect(scene.shown).toBe(768);
    expect(batchLimits(scene)).toEqual([{ label: "token budget 8,192", value: 8192 }]);
    expect(sceneOf(scene.present.plan, undefined, { axis: "mixed", scale: "log" }).shown).toBe(8192);
  });

  it("does not stretch the token axis to batches that only the baseline has", () => {
    const scene = sceneOf(onTorchAir([16]), withSizes([64], { max_num_seqs: 64 }), {});
    expect(ladderPicture(scene, undefined, WIDTH).frame.vertical.max).toBeLessThan(80);
  });

  it("takes in the baseline, and a last rung just beyond the largest batch", () => {
    expect(sceneOf(withSizes([8, 24]), undefined, {}).shown).toBe(24);
    expect(sceneOf(withSizes([8]), withSizes([8], { max_num_seqs: 64 }), {}).shown).toBe(64);
  });
});

it.each(VIEWS)("draws 16,384 rungs under a budget of 2^24 with few points ($axis, $scale)", (view) => {
  const sizes = Array.from({ length: 16_384 }, (_, index) => 4 * (index + 1));
  const scene = sceneOf(withSizes(sizes, { max_num_seqs: 65_536, max_num_batched_tokens: 2 ** 24 }), undefined, view);
  const { stairs, handles } = ladderPicture(scene, undefined, WIDTH);
  const { teeth } = paddingPicture(scene, false, undefined, WIDTH);
  for (const series of [stairs, handles, teeth]) {
    expect(series.length).toBeGreaterThan(50);
    expect(series.length).toBeLessThan(WIDTH / 3);
  }
});

describe("the rail", () => {
  const { scene, frame, handles } = ladderPicture(
    sceneOf(withSizes([1, 8, 9, 64, 128]), undefined, { scale: "log" }),
    undefined,
    WIDTH,
  );

  it("labels rungs with room, and gathers those beyond the axis", () => {
    expect(handles.map(({ label }) => label)).toEqual(["1", "8", "9", "+2"]);
  });

  it("takes hold of a rung only near it", () => {
    expect(handleNear(handles, frame.horizontal.at(8) + 3)?.size).toBe(8);
    expect(handleNear(handles, frame.horizontal.at(4))).toBeUndefined();
  });

  it("reaches the largest batch, and steps over rungs that are there", () => {
    expect(sizeAt(frame.width, scene.present, frame.horizontal)).toBe(20);
    expect([sizeBeside(8, 1, scene.present), sizeBeside(9, -1, scene.present)]).toEqual([10, 7]);
  });
});

it("gives each batch its share of all the steps", () => {
  const traffic = {
    source: "histogram",
    steps: {
      decode: [[4, 5]],
      mixed: [[100, 3]],
      unclassified: [
        [2, 1],
        [900, 1],
      ],
    },
  };
  const shares = (axis: "decode" | "mixed") => trafficShares(traffic, sceneOf(withSizes([8]), undefined, { axis }));
  expect(shares("decode")).toEqual([
    [2, 0.1],
    [4, 0.5],
  ]);
  expect(shares("mixed")).toEqual([
    [2, 0.1],
    [100, 0.3],
    [900, 0.1],
  ]);
});
