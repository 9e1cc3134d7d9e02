import { expect, test } from "vitest";
import { readTrafficStream, type StepsReading } from "../../src/traffic/index.ts";
import { readLogTraffic } from "../../src/traffic/logs/log.ts";
import { graphTable, iteration, refusalOf, running, sample, stepsOf } from "./support.ts";

const asDockerJson = (line: string) => JSON.stringify({ log: `${line}\n`, stream: "stdout" });

test.each([
  ["Compose", (line: string) => `vllm-1  | ${line}`],
  ["kubectl", (line: string) => `[pod/llm-0/server] 2026-03-09T08:59:10.1Z ${line}`],
  ["Docker's JSON", asDockerJson],
  ["a web page", (line: string) => line.replaceAll(" ", "\u00a0")],
])("a log from %s reads as the plain one", async (_, wrap) => {
  for (const text of [sample("25"), sample("26"), sample("27")]) {
    expect(await stepsOf(text.split("\n").map(wrap).join("\n"))).toEqual(await stepsOf(text));
  }
});

test("the best source wins, wherever it starts", async () => {
  const reading = await stepsOf(running(5).repeat(3000) + iteration(0, 3, 6) + running(5));
  expect(reading).toMatchObject({ source: "iteration-details", steps: { decode: [[3, 1]] } });
});

test("iterations part prefill from decode, and a dummy step is idle", async () => {
  const { figures, steps } = await stepsOf(
    iteration(100, 2, 4, "EngineCore_DP0") +
      iteration(0, 3, 6, "EngineCore_DP1") +
      iteration(0, 1, 1, "EngineCore_DP1", " (dummy)"),
  );
  expect(figures).toEqual({
    unit: "tokens",
    samples: 2,
    mean: 55,
    max: 104,
    idle: 1,
    engines: 2,
    decode_only_samples: 1,
  });
  expect(steps).toEqual({ decode: [[3, 1]], mixed: [[104, 1]] });
});

test("aggregated lines give the printed sums, and steps of one engine", async () => {
  const { figures, steps, notes } = await stepsOf(
    running(40, "4 Engines Aggregated") + running(2, "4 Engines Aggregated"),
  );
  expect(figures).toEqual({ unit: "requests", samples: 2, mean: 21, max: 40, engines: 4, summed_over_engines: true });
  expect(steps.decode).toEqual([
    [1, 1],
    [10, 1],
  ]);
  expect(notes[0]).toContain("sums over 4 engines");
});

test("a step that fitted a full graph and ran without one held a prefill", async () => {
  const rows: Parameters<typeof graphTable>[1] = [
    [12, 16, "FULL", 9],
    [7, 8, "PIECEWISE", 2],
    [40, 40, "NONE", 1],
  ];
  expect((await stepsOf(graphTable("FULL_AND_PIECEWISE", rows))).steps).toEqual({
    decode: [],
    decode_tokens: [[12, 9]],
    mixed: [[7, 2]],
    unclassified: [[40, 1]],
  });
  expect((await stepsOf(graphTable("CUDAGraphMode.FULL", rows))).steps.unclassified).toHaveLength(3);
});

test("halves never part within a table, whose rows are in no order of time", async () => {
  const [first, second] = [
    graphTable("FULL_DECODE_ONLY", [
      [4, 8, "FULL", 50],
      [5, 8, "FULL", 50],
    ]),
    graphTable("FULL_DECODE_ONLY", [[9, 16, "FULL", 20]]),
  ];
  expect((await stepsOf(first)).halves).toBeUndefined();
  expect((await stepsOf(first + second)).halves?.map((half) => half.decode_tokens)).toEqual([
    [
      [4, 50],
      [5, 50],
    ],
    [[9, 20]],
  ]);
});

test("the halves of a long log part near its middle", async () => {
  const { halves } = await stepsOf(running(1).repeat(30_000) + running(2).repeat(30_000));
  const [earlier, later] = (halves ?? []).map((half) => new Map(half.decode));
  expect(earlier?.get(1)).toBeGreaterThan(28_000);
  expect(later?.get(2)).toBeGreaterThan(28_000);
});

test("an endless line is skipped, and said so", async () => {
  const { figures, notes } = await stepsOf(`${running(4)}${"x".repeat(3 * 2 ** 20)}\n${running(6)}`);
  expect([figures.samples, notes]).toEqual([2, ["Skipped 1 line longer than 1 MiB."]]);
});

test("more than a gibibyte is refused, at once where its size is known", async () => {
  async function* endless() {
    const chunk = "x".repeat(2 ** 24);
    for (;;) yield chunk;
  }
  await expect(readTrafficStream(endless())).rejects.toThrow("limit of 1 GiB");
  await expect(readTrafficStream((async function* () {})(), 2 ** 30 + 1)).rejects.toThrow("limit of 1 GiB");
});

test.each([
  [running(1) + running(70_000), /^2: 70000 is no number of requests.*65,536/],
  [running(0), /server was idle/],
  ["INFO nothing here\n", /No traffic was found/],
  [" \n", /It is empty/],
  ["\u001f\ufffd\b\0", /compressed/],
  [sample("28").replace(/^vllm:iteration_tokens_total_sum.*\n/m, ""), /cut short/],
  [sample("28").replace("8673.0", "1.0"), /le="16" counts fewer/],
])("refusal %#", async (text, message) => {
  expect(await refusalOf(text)).toMatch(message);
});

test("a start-up log is not refused for its traffic", () => {
  expect(readLogTraffic(running(0))).toBeUndefined();
  expect(readLogTraffic(running(0) + running(3))?.figures.samples).toBe(1);
});

test("Prometheus: engines add up, a later scrape replaces an earlier one, and a label may hold anything", async () => {
  const scrape = sample("28").replaceAll("chat-large", String.raw`a\",le=\"3\"} 9`);
  const { figures } = await stepsOf(scrape + scrape + scrape.replaceAll('engine="0"', 'engine="1"'));
  expect(figures).toMatchObject({ samples: 60_000, max: 8192, engines: 2, mean: expect.closeTo(54.4808, 3) });
});

test("Prometheus: many scrapes of the gauge beat the histogram", async () => {
  const reading: StepsReading = await stepsOf(sample("28").repeat(40));
  expect(reading).toMatchObject({ source: "prometheus-gauge", steps: { decode: [[22, 40]] } });
});
