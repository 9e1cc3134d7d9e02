import fc from "fast-check";
import { expect, test } from "vitest";
import { boundHistogram, type Counts, totalWeight } from "../../src/traffic/counts.ts";
import { trafficFromConcurrency } from "../../src/traffic/index.ts";

const tokensOf = (counts: Counts) => counts.reduce((sum, [size, weight]) => sum + size * weight, 0);

test("a small histogram stays as it is", () => {
  const histogram = {
    decode: [[3, 5]] as Counts,
    mixed: [
      [4097, 1],
      [4099, 2],
    ] as Counts,
  };
  expect(boundHistogram(histogram)).toEqual(histogram);
});

test.each([700, 8192, 100_000])(
  "%d sizes are merged, keeping the steps, the tokens, the small sizes and the largest",
  (largest) => {
    const counts = Array.from({ length: largest }, (_, index): Counts[number] => [index + 1, 1 + (index % 7)]);
    const { mixed } = boundHistogram({ decode: [], mixed: counts });
    expect(mixed.length).toBeLessThanOrEqual(192);
    expect(totalWeight(mixed)).toBe(totalWeight(counts));
    expect(tokensOf(mixed) / tokensOf(counts)).toBeCloseTo(1, 2);
    expect([mixed.slice(0, 16), mixed.at(-1)]).toEqual([counts.slice(0, 16), counts.at(-1)]);
  },
);

test("the sliders give a load that is commonest at the usual size and reaches the peak", () => {
  const { decode } = trafficFromConcurrency(12, 40).steps;
  expect(decode.toSorted((left, right) => right[1] - left[1])[0]?.[0]).toBe(12);
  expect(decode.at(-1)?.[0]).toBe(40);
});

test("any two sliders give a bounded, ascending histogram", () => {
  const requests = fc.integer({ min: 1, max: 65_536 });
  fc.assert(
    fc.property(requests, requests, (one, other) => {
      const { decode } = trafficFromConcurrency(Math.min(one, other), Math.max(one, other)).steps;
      expect(decode.length).toBeLessThanOrEqual(256);
      expect(decode.at(-1)?.[0]).toBe(Math.max(one, other));
      expect(decode.every(([size, weight], index) => weight > 0 && size > (decode[index - 1]?.[0] ?? 0))).toBe(true);
    }),
    { seed: 5, numRuns: 12 },
  );
});

test.each([
  [0, 4, "usual"],
  [1.5, 4, "usual"],
  [5, 4, "peak"],
  [5, 70_000, "peak"],
])("%d and %d are refused", (usual, peak, field) => {
  expect(() => trafficFromConcurrency(usual, peak)).toThrow(expect.objectContaining({ name: "InputError", field }));
});
