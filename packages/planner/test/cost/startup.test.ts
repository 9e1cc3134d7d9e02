import { expect, test } from "vitest";
import { formatMemory, formatSeconds, startupCost } from "../../src/cost/index.ts";
import { readCases } from "../engines/cases.ts";
import { nvidia, sizes, started, torchAir } from "./deployments.ts";

// In capture-9 tensor parallelism spans nodes of fewer than eight devices, which its command does not show.
const captures = readCases("incidents.jsonl").filter(
  ({ id, observed }) => observed.capture_seconds !== undefined && id !== "incident/capture-9",
);

test.each(captures)("the ranges hold what $id logged", ({ deployment, observed }) => {
  const { seconds, mib } = startupCost(started(deployment));
  expect(observed.capture_seconds).toBeGreaterThanOrEqual(seconds.low);
  expect(observed.capture_seconds).toBeLessThanOrEqual(seconds.high);
  expect(observed.capture_gib * 1024).toBeGreaterThanOrEqual(mib?.low ?? NaN);
  expect(observed.capture_gib * 1024).toBeLessThanOrEqual(mib?.high ?? NaN);
});

test("the operator's log replaces the estimate, and is scaled for another ladder", () => {
  const logged = started(nvidia(sizes([1, 2, 4, 8], "PIECEWISE")));
  const other = started(nvidia(sizes([1, 8], "PIECEWISE")));
  const log = { capture_seconds: 12, capture_gib: 0.5 };
  expect(startupCost(logged, log)).toEqual({
    seconds: { low: 12, high: 12, basis: "log" },
    mib: { low: 512, high: 512, basis: "log" },
  });
  const halved = { low: 6, high: 6, basis: "scaled-log" };
  expect(startupCost(other, log, logged).seconds).toEqual(halved);
  expect(startupCost(other, { ...log, graph_counts: { PIECEWISE: 4 } }).seconds).toEqual(halved);
  expect(startupCost(logged, { capture_seconds: 12 }).mib?.basis).toBe("reports");
});

test("TorchAir has the engine's own estimate, and none for memory", () => {
  expect(startupCost(started(torchAir({ max_num_seqs: 16 })))).toEqual({
    seconds: { low: 60, high: 180, basis: "engine" },
  });
});

test("ranges are written in a unit that suits them", () => {
  const range = (low: number, high: number) => ({ low, high, basis: "reports" as const });
  expect([range(2.4, 11.6), range(90, 270), range(187, 187)].map(formatSeconds)).toEqual([
    "2 to 12 s",
    "1.5 to 4.5 min",
    "3.1 min",
  ]);
  expect([range(60, 840), range(612, 3414)].map(formatMemory)).toEqual(["60 to 840 MiB", "0.6 to 3.3 GiB"]);
});
