import type { JsonObject } from "@rungs/planner/deployment";
import { plan } from "@rungs/planner/engines";
import { decodeLink, encodeLink } from "@rungs/planner/link";
import { totalWeight } from "@rungs/planner/traffic";
import { expect, test } from "vitest";
import { nvidia } from "../../../planner/test/cost/deployments.ts";
import { toTraffic } from "../../src/traffic/index.ts";
import { EXPECTED, graphTable, iteration, sample, stream } from "./support.ts";

async function trafficOf(text: string, args: JsonObject = {}) {
  return toTraffic(await stream(text), plan(nvidia(args)));
}

test.each(EXPECTED)("the steps of %s survive a link", async (name) => {
  const traffic = await trafficOf(sample(name));
  expect(totalWeight(Object.values(traffic.steps).flat())).toBeGreaterThan(50);
  expect(decodeLink(encodeLink({ deployment: nvidia(), traffic })).traffic).toEqual(traffic);
});

test("a link stays short however many sizes a log has", async () => {
  const lines = Array.from({ length: 40_000 }, (_, index) =>
    iteration(index % 2 && 1 + ((index * 7919) % 16_001), 1 + ((index * index) % 1021), 1024),
  );
  expect(encodeLink({ deployment: nvidia(), traffic: await trafficOf(lines.join("")) }).length).toBeLessThan(8000);
});

test("full-graph tokens become requests only where the draft length divides them", async () => {
  const table = graphTable("FULL_DECODE_ONLY", [
    [6, 8, "FULL", 5],
    [14, 16, "FULL", 1],
  ]);
  const drafting = (tokens: number) => ({ speculative_config: { method: "ngram", num_speculative_tokens: tokens } });
  expect((await trafficOf(table, drafting(1))).steps).toEqual({
    decode: [
      [3, 5],
      [7, 1],
    ],
    mixed: [],
  });
  expect((await trafficOf(table, drafting(2))).steps).toEqual({
    decode: [],
    mixed: [],
    unclassified: [
      [6, 5],
      [14, 1],
    ],
  });
});

test("a bucket's steps are spread within its edges", async () => {
  const { unclassified = [] } = (await trafficOf(sample("28"))).steps;
  expect(totalWeight(unclassified.filter(([size]) => size > 16 && size <= 32)) / (27_305 - 8673)).toBeCloseTo(1, 3);
  expect(unclassified.at(-1)?.[0]).toBeLessThanOrEqual(8192);
});
