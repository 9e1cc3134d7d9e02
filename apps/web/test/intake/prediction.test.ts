import { expect, test } from "vitest";
import { predictionOf } from "../../src/features/intake/prediction.ts";

const findings = [
  { code: "mc2", severity: "error", title: "Too wide", also: ["hccl-buffer"] },
  { code: "streams", severity: "warning", title: "Too many" },
];

test.each([
  ["mc2", true, /predicts this .*“Too wide”/],
  ["hccl-buffer", true, /predicts this .*“Too wide”/],
  ["streams", true, /warns of this .*“Too many”/],
  ["spec-too-long", false, /does not predict this .* another command/],
  ["graph-memory", false, /does not model this/],
])("an error that means %s", (meaning, isPredicted, words) => {
  expect(predictionOf(meaning, findings)).toEqual({ isPredicted, text: expect.stringMatching(words) });
});
