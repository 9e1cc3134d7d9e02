import { describe, expect, test } from "vitest";
import { plan, runStep } from "../../src/engines/index.ts";
import { ENGINE_FILES, readCases } from "./cases.ts";

/** A key that a case leaves out is not checked. */
const keysOf = (expected, actual) => Object.fromEntries(Object.keys(expected).map((key) => [key, actual[key]]));

function conforms({ deployment, expect: { graph_counts = {}, ...expected }, steps = [] }) {
  const planned = plan(deployment);
  expect(keysOf({ error: undefined, ...expected }, planned)).toEqual(expected);
  for (const [mode, count] of Object.entries(graph_counts))
    expect(planned.graphs[mode].length * planned.facts.variants, mode).toBe(count);
  for (const step of steps) {
    const result = runStep(planned, step);
    const ranks = result.ranks?.map((rank, index) => keysOf(step.expect.ranks?.[index] ?? {}, rank));
    expect(ranks ? { ranks } : result, JSON.stringify(step.ranks)).toEqual(step.expect);
  }
}

describe.each(ENGINE_FILES)("%s", (file) => {
  test.each(readCases(file))("$id", conforms);
});

const CONTRADICTED = new Set([
  // Both take TRITON_MLA to serve only one token a request. The recordings from 0.31 on show that it serves any decode.
  "current-derived/0062",
  "current-derived/0098",
]);

describe.each(["observed.jsonl", "current-derived.jsonl"])("%s", (file) => {
  test.each(readCases(file).filter(({ id }) => !CONTRADICTED.has(id)))("$id", conforms);
});
