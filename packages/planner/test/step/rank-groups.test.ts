import fc from "fast-check";
import { expect, test } from "vitest";
import { IDLE } from "../../src/engines/index.ts";
import { fitStep, foldRanks, nameRanks, resizeGroup, splitOffRank, unfoldRanks } from "../../src/step/index.ts";

const decoding = (decodes: number) => ({ decodes, prefills: [] });
const PREFILL = { decodes: 0, prefills: [900] };
const steps = fc.record({
  ranks: fc.array(fc.constantFrom(IDLE, PREFILL, decoding(1), decoding(7)), { minLength: 1, maxLength: 20 }),
});
const kinds = (step: Parameters<typeof foldRanks>[0]) => foldRanks(step).map(({ batch }) => batch);

test("one batch goes to every rank", () => {
  expect(foldRanks(fitStep({ ranks: [decoding(17)] }, 128)).map(({ batch, ranks }) => [batch, ranks.length])).toEqual([
    [decoding(17), 128],
  ]);
});

test("of kinds listed once, the decoding one makes up the rest", () => {
  expect(fitStep({ ranks: [decoding(3), IDLE] }, 4).ranks).toEqual([decoding(3), IDLE, decoding(3), decoding(3)]);
});

test("a step of more ranks keeps its odd one out, wherever it was", () => {
  expect(fitStep({ ranks: [...Array(7).fill(decoding(3)), PREFILL] }, 3).ranks).toEqual([
    decoding(3),
    decoding(3),
    PREFILL,
  ]);
});

test("folding loses nothing, and fitting keeps every kind that there is room for", () => {
  const property = fc.property(steps, fc.integer({ min: 1, max: 30 }), (step, ranks) => {
    expect(unfoldRanks(foldRanks(step))).toEqual(step);
    expect(fitStep(step, ranks).ranks).toHaveLength(ranks);
    expect(kinds(fitStep(step, ranks))).toEqual(kinds(step).slice(0, ranks));
  });
  fc.assert(property, { seed: 1 });
});

test("resizing and splitting keep every rank, and every other kind", () => {
  const property = fc.property(steps, fc.nat(), fc.nat(30), (step, pick, size) => {
    const groups = foldRanks(step);
    const index = pick % groups.length;
    const resized = resizeGroup(groups, index, size);
    const room = step.ranks.length - groups.length + 1;
    const own = resized.find(({ batch }) => batch === groups[index]?.batch);
    expect(own?.ranks.length ?? 0).toBe(groups.length === 1 ? room : Math.min(size, room));
    expect(resized).toHaveLength(groups.length - Number(!own));
    expect(resized.flatMap(({ ranks }) => ranks)).toEqual([...step.ranks.keys()]);
    expect(splitOffRank(groups)).toHaveLength(Math.min(groups.length + 1, step.ranks.length));
    expect(unfoldRanks(splitOffRank(groups))).toEqual(step);
  });
  fc.assert(property, { seed: 2 });
});

test("ranks are named by their runs, and counted where they are scattered", () => {
  const names = [[4], [0, 1, 2], [0, 2, 3], [0, 2, 4, 6]].map((ranks) => nameRanks({ ranks }));
  expect(names).toEqual(["rank 4", "ranks 0–2", "ranks 0, 2–3", "4 ranks"]);
});
