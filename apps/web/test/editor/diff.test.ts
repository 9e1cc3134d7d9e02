import { describe, expect, it } from "vitest";
import { editedSpans, wordDiff } from "../../src/features/editor/word-diff.ts";
import { diffLines } from "../../src/features/findings/diff-lines.ts";

function shown(before: string, after: string) {
  return diffLines(before, after).map(({ side, number, parts }) => {
    const line = parts.map(({ kind, text }) => (kind === "same" ? text : `<${text}>`)).join("");
    return `${number}${side === "added" ? "+" : "-"} ${line}`;
  });
}

describe("the diff of a fix", () => {
  it("shows only the lines that change, and marks whole words", () => {
    expect(shown("a\n  --size 300\nb\nc 1", "a\n  --size 304\nb\nc 2")).toEqual([
      "2- --size <300>",
      "2+ --size <304>",
      "4- c <1>",
      "4+ c <2>",
    ]);
  });

  it("shows an inserted or a removed line alone", () => {
    expect(shown("a\nb", "a\nnew\nb")).toEqual(["2+ <new>"]);
    expect(shown("a\nold\nb", "a\nb")).toEqual(["2- <old>"]);
  });

  it("shortens a long line around the change", () => {
    const [line] = shown(`${"word ".repeat(99)}1`, `${"word ".repeat(99)}2`);
    expect(line).toMatch(/^1- ….{30,40}<1>$/);
  });

  it("holds both texts whole, however much changed", () => {
    const [before, after] = ["a ".repeat(2000), "b,".repeat(2000)];
    const without = (kind: string) => wordDiff(before, after).flatMap((part) => (part.kind === kind ? [] : part.text));
    expect([without("added").join(""), without("removed").join("")]).toEqual([before, after]);
  });
});

it("finds what an edit added, and where it only removed", () => {
  expect(editedSpans("x 1\ny 2", "x 10\ny 3")).toEqual([
    { from: 2, to: 4 },
    { from: 7, to: 8 },
  ]);
  expect(editedSpans("[6,14]", "[14]")).toEqual([{ from: 1, to: 2 }]);
});
