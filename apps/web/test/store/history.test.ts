import { expect, it } from "vitest";
import { sourceOf } from "../../src/store/document.ts";
import { withStep } from "../../src/store/history.ts";

const historyOf = (texts: string[]) => texts.map((text) => ({ source: sourceOf(text) })).reduce(withStep, []);

it("keeps the latest 200 steps", () => {
  const past = historyOf(Array.from({ length: 250 }, (_, step) => String(step)));
  expect([past.length, past[0].source.text, past.at(-1).source.text]).toEqual([200, "50", "249"]);
});

it("keeps four steps of the longest text, and loses none to a single one", () => {
  const longest = "x".repeat(8 * 2 ** 20);
  expect(historyOf(Array(9).fill(longest))).toHaveLength(4);
  expect(historyOf(["a", "b", longest, "c"])).toHaveLength(4);
});
