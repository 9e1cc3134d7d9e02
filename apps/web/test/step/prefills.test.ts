import { expect, test } from "vitest";
import { parsePrefills } from "../../src/features/step/prefills.ts";

test.each([
  ["", []],
  ["0", []],
  ["512, 128,", [512, 128]],
  ["512,128", [512, 128]],
  [" 512 + 128; 4", [512, 128, 4]],
])("%j is %j", (text, chunks) => {
  expect(parsePrefills(text)).toEqual(chunks);
});

test.each(["2,048", "many", "-1", "1.5", "99999999999", "1 ".repeat(257)])(
  "%#: what is no list of lengths is refused",
  (text) => {
    expect(() => parsePrefills(text)).toThrow(/length|limit/);
  },
);
