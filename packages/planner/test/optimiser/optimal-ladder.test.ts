import { describe, expect, test } from "vitest";
import { InputError } from "../../src/deployment/index.ts";
import { type LadderRequest, optimalLadder } from "../../src/optimiser/index.ts";
import { readCases } from "../engines/cases.ts";

function paddingOf(ladder: number[], demand: LadderRequest["demand"]) {
  return Object.entries(demand)
    .filter(([, steps]) => steps > 0)
    .reduce((sum, [size, steps]) => sum + steps * ((ladder.find((rung) => rung >= +size) ?? NaN) - +size), 0);
}

test.each(readCases("optimiser.jsonl"))("$id", (request) => {
  const { ladder, padded_tokens } = optimalLadder(request);
  expect(padded_tokens).toBe(request.optimal_padded_tokens);
  expect(paddingOf(ladder, request.demand)).toBe(padded_tokens);
  expect(ladder.length).toBeLessThanOrEqual(request.budget);
  expect(ladder).toEqual([...new Set(ladder)].sort((left, right) => left - right));
  expect(ladder.filter((rung) => rung % request.step !== 0 || rung > request.max_size)).toEqual([]);
});

test("sparse demand over the whole token range is solved on its own sizes", () => {
  const demand = { 1: 10, 3: 1, 5000: 1, [2 ** 24]: 1 };
  expect(optimalLadder({ demand, step: 1, max_size: 2 ** 24, budget: 3 })).toEqual({
    ladder: [3, 5000, 2 ** 24],
    padded_tokens: 20,
  });
});

test("sizes without steps, and steps without tokens, need no rung", () => {
  expect(optimalLadder({ demand: { 0: 4, 900: 0 }, step: 8, max_size: 64, budget: 2 })).toEqual({
    ladder: [],
    padded_tokens: 0,
  });
});

describe("bad input names its field", () => {
  const good = { demand: { 5: 1 }, step: 8, max_size: 64, budget: 2 };
  const wide = Object.fromEntries(Array.from({ length: 20_000 }, (_, index) => [index + 1, 1]));
  test.each([
    ["request", null],
    ["demand", { ...good, demand: [1, 2] }],
    ["demand.5", { ...good, demand: { 5: -1 } }],
    ["demand.5", { ...good, demand: { 5: Number.NaN } }],
    ["demand.2.5", { ...good, demand: { 2.5: 1 } }],
    ["demand.60", { ...good, demand: { 60: 1 }, max_size: 63 }],
    ["step", { ...good, step: 0 }],
    ["max_size", { ...good, max_size: 2 ** 24 + 1 }],
    ["budget", { ...good, budget: 0 }],
    ["budget", { demand: wide, step: 1, max_size: 20_000, budget: 16_000 }],
  ])("%s", (field, request) => {
    const call = () => optimalLadder(request as LadderRequest);
    expect(call).toThrow(InputError);
    expect(call).toThrow(expect.objectContaining({ field, message: expect.stringContaining(field) }));
  });
});
