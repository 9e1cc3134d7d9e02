import { expect, it } from "vitest";
import { valueOfText } from "../../src/features/form/option-text.ts";

const SIZES = "compilation_config.cudagraph_capture_sizes";

it.each([
  ["max_model_len", " 4,096 ", 4096],
  ["max_model_len", "8k", 8000],
  ["max_model_len", "32K", 32768],
  ["max_model_len", "", null],
  [SIZES, "1, 2,4 8;", [1, 2, 4, 8]],
  [SIZES, "[64,128]", [64, 128]],
  ["enforce_eager", "false", false],
  ["env.HCCL_BUFFSIZE", "512", "512"],
] as const)("reads %s typed as %j", (path, text, value) => {
  expect(valueOfText(path, text)).toEqual(value);
});

it.each([
  ["max_num_seqs", "0"],
  ["max_num_seqs", "1.5"],
  ["max_num_seqs", "12x"],
  ["max_num_seqs", "null"],
  [SIZES, "1, two"],
] as const)("refuses %s typed as %j, and says what it must be", (path, text) => {
  expect(() => valueOfText(path, text)).toThrow(/^Must be .*whole number/);
});
