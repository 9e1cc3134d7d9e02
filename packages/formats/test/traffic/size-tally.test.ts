import fc from "fast-check";
import { expect, test } from "vitest";
import { SizeTally } from "../../src/traffic/size-tally.ts";

test("a size is kept exactly to 4,096, and rounded up by less than 0.05% above", () => {
  const sizes = fc.oneof(fc.integer({ min: 1, max: 9000 }), fc.integer({ min: 1, max: 2 ** 24 }));
  const property = fc.property(sizes, (size) => {
    const [own, other] = [new SizeTally(), new SizeTally()];
    other.add(size, 2);
    own.addAll(other);
    own.add(size, 0.5);
    const [[kept, weight], ...rest] = own.counts();
    expect([weight, rest]).toEqual([2.5, []]);
    expect(kept).toBeGreaterThanOrEqual(size);
    expect(kept).toBeLessThanOrEqual(size <= 4096 ? size : size * 1.0005);
  });
  fc.assert(property, { seed: 3, examples: [[1], [4096], [4097], [8192], [8193], [2 ** 24]] });
});
