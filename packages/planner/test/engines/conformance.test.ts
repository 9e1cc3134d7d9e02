import { describe, expect, test } from "vitest";
import { plan, runStep } from "../../src/engines/index.ts";
import { ENGINE_FILES, readCases } from "./cases.ts";

/** A key that a case leaves out is not checked. */
const keysOf = (expected, actual) => Object.fromEntries(Object.keys(expected).map((key) => [key, actual[key]]));

describe.each(ENGINE_FILES)("%s", (file) => {
  test.each(readCases(file))("$id", ({ deployment, expect: expected, steps = [] }) => {
    const planned = plan(deployment);
    expect(keysOf({ error: undefined, ...expected }, planned)).toEqual(expected);
    for (const step of steps) {
      const result = runStep(planned, step);
      const ranks = result.ranks?.map((rank, index) => keysOf(step.expect.ranks?.[index] ?? {}, rank));
      expect(ranks ? { ranks } : result, JSON.stringify(step.ranks)).toEqual(step.expect);
    }
  });
});
