import { formatWholeShare } from "@rungs/planner/cost";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MODES } from "../../src/charts/modes.ts";
import { visibleBands } from "../../src/charts/series/bands.ts";
import { placeLabels } from "../../src/charts/series/limits.ts";
import { cellsOf, GRAIN, groupByPixel, nextEdge, type Range } from "../../src/charts/series/ranges.ts";
import { roundEnd, Scale, textWidth, ticksOf } from "../../src/charts/series/scale.ts";
import { outlineOf, type Point, pointsOf, type Stroke } from "../../src/charts/series/strokes.ts";

const SEEDED = { seed: 7, numRuns: 200 };
const scales = fc
  .tuple(fc.integer({ min: 1, max: 2 ** 24 }), fc.integer({ min: 100, max: 2000 }), fc.boolean())
  .map(([max, width, log]) => new Scale(max, [60, 60 + width], log));

function expectToTile(ranges: readonly Range[], end: number) {
  expect(ranges.map(({ from }) => from)).toEqual([1, ...ranges.slice(0, -1).map(({ to }) => to + 1)]);
  expect(ranges.at(-1)?.to).toBe(end);
}

describe("scales", () => {
  it("finds the value again from its pixel", () => {
    fc.assert(
      fc.property(scales, fc.double({ min: 0, max: 1, noNaN: true }), (scale, fraction) => {
        const value = Math.max(1, Math.round(scale.max * fraction));
        expect(scale.valueAt(scale.at(value))).toBeCloseTo(value, 3);
      }),
      SEEDED,
    );
  });

  it("ends an axis on a round number, less than a quarter further on", () => {
    expect([1, 7, 9, 41, 48, 49, 256, 257].map(roundEnd)).toEqual([1, 7, 10, 48, 48, 56, 256, 320]);
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 2 ** 24 }),
        (value) => roundEnd(value) >= value && roundEnd(value) < 1.25 * value,
      ),
      SEEDED,
    );
  });

  it("keeps ticks whole and apart", () => {
    fc.assert(
      fc.property(scales, (scale) => {
        const ticks = ticksOf(scale, 48);
        expect(ticks.length).toBeGreaterThan(0);
        expect(ticks.every(Number.isInteger)).toBe(true);
        for (const [index, tick] of ticks.slice(1).entries()) {
          expect(scale.at(tick) - scale.at(ticks[index] ?? 0)).toBeGreaterThan(47.9);
        }
      }),
      SEEDED,
    );
  });
});

describe("thinning", () => {
  it("cuts any axis into cells that its width bounds", () => {
    fc.assert(
      fc.property(scales, (scale) => {
        const cells = cellsOf({ from: 1, to: scale.max }, scale, GRAIN);
        expectToTile(cells, scale.max);
        expect(cells.length).toBeLessThan((2 * (scale.end - scale.start)) / GRAIN);
      }),
      SEEDED,
    );
  });

  it.each([false, true])("gathers 16,384 ranges and loses none (log: %s)", (log) => {
    const ranges = Array.from({ length: 16_384 }, (_, index) => ({ from: index + 1, to: index + 1 }));
    const groups = groupByPixel(ranges, new Scale(16_384, [0, 900], log));
    expectToTile(groups, 16_384);
    expect(groups.length).toBeLessThanOrEqual(900 / GRAIN + 1);
    expect(groups.flatMap(({ items }) => items)).toHaveLength(16_384);
  });

  it("keeps a crash of one batch in a million in sight", () => {
    const bands = visibleBands(
      [
        { from: 1, to: 500_000, mode: "FULL" },
        { from: 500_001, to: 500_001, mode: "NONE" },
        { from: 500_002, to: 500_002, mode: "CRASH" },
        { from: 500_003, to: 1_000_000, mode: "FULL" },
      ],
      new Scale(1_000_000, [0, 900]),
    );
    expect(bands.map(({ mode }) => mode)).toEqual(["FULL", "CRASH", "FULL"]);
  });
});

describe("paths", () => {
  const frame = { width: 10, height: 10, horizontal: new Scale(10, [0, 10]), vertical: new Scale(10, [0, 10]) };
  const strokes: Stroke[] = [
    { from: 1, to: 2, start: 2, end: 2, mode: "FULL" },
    { from: 3, to: 4, start: 4, end: 4, mode: "PIECEWISE" },
    { from: 9, to: 10, start: 10, end: 10, mode: "PIECEWISE" },
  ];

  const spelled = (points: Point[]) => points.map(({ x, y }) => (x === null ? "|" : `${x},${y}`)).join(" ");
  const corners = (mode?: Stroke["mode"]) => spelled(pointsOf(strokes, frame, mode));

  it("gives a riser to the stair it leads to, and breaks at a gap", () => {
    expect(corners("FULL")).toBe("0,2 2,2");
    expect(corners("PIECEWISE")).toBe("| 2,2 2,4 4,4 | 8,10 10,10");
    expect(corners()).toBe("0,2 2,2 2,4 4,4 | 8,10 10,10");
  });

  it("outlines each part of an area by itself, down to its floor or to the axis", () => {
    const floor = strokes.map((stroke) => ({ ...stroke, start: 1, end: 2 }));
    expect(spelled(outlineOf({ top: strokes, floor }, frame))).toBe(
      "| 0,2 2,2 2,4 4,4 4,2 2,1 2,2 0,1 | 8,10 10,10 10,2 8,1",
    );
    expect(spelled(outlineOf({ top: strokes.slice(2) }, frame))).toBe("| 8,10 10,10 10,0 8,0");
  });
});

it("tells the modes apart without colour", () => {
  // No plan has both full graphs and TorchAir's.
  const patterns = Object.entries(MODES).flatMap(([mode, { pattern }]) => (mode === "TORCHAIR" ? [] : pattern.join()));
  expect(new Set(patterns).size).toBe(patterns.length);
});

it("never lets limit labels meet or leave their row", () => {
  const label = fc.record({
    text: fc.string({ minLength: 5, maxLength: 30 }),
    right: fc.integer({ min: 0, max: 900 }),
  });
  fc.assert(
    fc.property(fc.array(label, { minLength: 1, maxLength: 4 }), fc.integer({ min: 300, max: 900 }), (wanted, end) => {
      const placed = placeLabels(wanted, 84, end);
      expect(placed.map(({ text }) => text)).toContain(wanted[0]?.text);
      let edge = end;
      for (const { text, right } of placed) {
        expect(right).toBeLessThanOrEqual(edge);
        edge = right - textWidth(text);
      }
      expect(edge).toBeGreaterThanOrEqual(84);
    }),
    SEEDED,
  );
});

it("leaps from rung to rung", () => {
  const ranges = [
    { from: 1, to: 4 },
    { from: 5, to: 8 },
  ];
  expect([nextEdge(ranges, 2, 1), nextEdge(ranges, 4, 1), nextEdge(ranges, 8, -1)]).toEqual([4, 8, 4]);
});

it("never rounds a share to nothing or to all", () => {
  expect([0, 0.001, 0.4375, 0.997, 1].map(formatWholeShare)).toEqual(["0%", "<1%", "44%", ">99%", "100%"]);
});
