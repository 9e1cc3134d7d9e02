import { expect, test } from "vitest";
import { read, toImportJson } from "../../src/index.ts";
import { refusalOf, sample, stepsOf, traceOf } from "./support.ts";

const AZURE = "TIMESTAMP,ContextTokens,GeneratedTokens\n";

test.each([
  ["2024-05-10 23:59:59+00:00", "2024-05-11 00:00:01.5+00:00"],
  ["2024-05-10T23:59:59Z", "2024-05-11T02:00:01.500+02:00"],
  ["10.05.2024 23:59:59", "11.05.2024 00:00:01.5"],
  ["5/10/2024 11:59:59 PM", "5/11/2024 12:00:01.5 AM"],
  ["10/05/24 23:59:59", "11/05/24 00:00:01.5"],
  ['"May 10, 2024 23:59:59"', "11 May 2024 00:00:01.5"],
  ["1715385599000", "1715385601500"],
  ["1715385599", "1715385601.5"],
])("%s to %s is 2.5 seconds", async (first, second) => {
  expect((await traceOf(`${AZURE}${first},10,1\n${second},10,1`)).figures.seconds).toBeCloseTo(2.5, 3);
});

test.each([
  ['timestamp,request tokens,response tokens\n0,"1,234",5\n1.5,1234.0,5'],
  ["sep=;\nTimestamp;Request tokens;Response tokens\n;;\n0;1.234;5\n1,5;1 234;5\nTotal;2468;10"],
  ["Our trace\n\nresponse_tokens\tTIMESTAMP\trequest_tokens\ntokens\ts\ttokens\n5\t1.5\t１２３４\n5\t0\t1.234e3"],
  [
    'Timestamp,Note,Request tokens,Response tokens\n0,"two\nlines",1234,5\nTimestamp,Note,Request tokens,Response tokens\n1.5,,1234,5',
  ],
])("a trace as spreadsheets save it: %j", async (text) => {
  expect((await traceOf(text)).figures).toEqual({ requests: 2, mean_prompt: 1234, mean_output: 5, seconds: 1.5 });
});

test("rows out of order are sorted", async () => {
  const { trace } = await traceOf(`${AZURE}70,1,1\n-30,2,1\n10,3,1`);
  expect([Array.from(trace.arrivals), Array.from(trace.prompts)]).toEqual([
    [0, 40, 100],
    [2, 3, 1],
  ]);
});

test("a huge trace keeps its figures and its rate, and says that it is sampled", async () => {
  const rows = Array.from({ length: 450_000 }, (_, index) => `${index / 10},${100 + (index % 2)},7\n`);
  const { figures, trace, notes } = await traceOf(AZURE + rows.join(""));
  expect(figures).toEqual({ requests: 450_000, mean_prompt: 100.5, mean_output: 7, seconds: 44_999.9 });
  expect(trace.arrivals.length).toBeLessThanOrEqual(200_000);
  expect(trace.arrivals.length / (trace.arrivals[trace.arrivals.length - 1] ?? 0)).toBeCloseTo(10, 2);
  expect(notes).toEqual([expect.stringMatching(/sampled.*450,000 requests.*one minute in every 4/)]);
});

test("a huge trace with a single timestamp stays bounded too", async () => {
  const { figures, trace } = await traceOf(AZURE + "0,1,1\n".repeat(210_000));
  expect([figures.requests, trace.arrivals.length]).toEqual([210_000, 200_000]);
});

test("Grafana: a series for each engine, gaps, decimal commas and epoch times", async () => {
  const text =
    'sep=;\r\n"Time";"running; 0";"running; 1";"Waiting";"KV usage"\r\n1775030400000;2,5;undefined;9;0,5\r\n1775030415000;0;6;9;0,5\r\n';
  const { figures, steps } = await stepsOf(text);
  expect(figures).toEqual({ unit: "requests", samples: 2, mean: 4.25, max: 6, idle: 1, engines: 2 });
  expect(steps.decode).toEqual([
    [3, 1],
    [6, 1],
  ]);
});

test("Grafana: a sum is called one, and columns named by pod are taken with a note", async () => {
  const sum = await stepsOf("Time,sum(vllm:num_requests_running)\n2026-05-04 09:00:00,8");
  expect([sum.figures.summed_over_engines, sum.notes[0]]).toEqual([true, expect.stringContaining("no single engine")]);
  const pods = await stepsOf("Time,llm-0,llm-1\n2026-05-04 09:00:00,8,4");
  expect([pods.figures.engines, pods.notes[0]]).toEqual([2, expect.stringContaining("2 columns")]);
});

test.each([
  "8,30\n12,10",
  "8 30\n12 10",
  "8: 30\n12: 10",
  "My batches\nrequests;steps\n8;30\n12;10\nTotal;40",
  "count,note,batch_size\n30,,8\n10,peak,12",
  "| batch | share |\n| --- | --- |\n| 8 | 30% |\n| 12 | 10% |",
  "     30 8\n     10 12\n",
])("a histogram: %j", async (text) => {
  expect((await stepsOf(text)).steps).toEqual({
    decode: [
      [8, 30],
      [12, 10],
    ],
    mixed: [],
  });
});

test("a histogram of tokens does not know which steps held a prefill", async () => {
  const { figures, steps, notes } = await stepsOf("tokens,count\n300,2");
  expect([figures.unit, steps.unclassified, notes]).toEqual(["tokens", [[300, 2]], []]);
});

test.each([
  [
    `${AZURE}01/02/2024 10:00:00,1,1\n01/05/2024 10:00:00,1,1`,
    /^3: "01\/05\/2024" may have its day or its month first/,
  ],
  [`${AZURE}0,1,1\nabout 42,1,1`, /^3: Column "TIMESTAMP" holds "about 42"/],
  [`${AZURE}0,1,1\n#DIV/0!,1,1`, /^3: Column "TIMESTAMP"/],
  [`${AZURE}0,1,234,5`, /^2: This row has 4 cells/],
  [`${AZURE}0,-1,5`, /^2: -1 is no number of tokens/],
  [`${AZURE}0,1,0`, /Every request failed/],
  [`${AZURE}0,1,1\n0,"1,1`, /never closed/],
  [`${AZURE}0,1,1\n${"1".repeat(2 ** 21)}`, /^3: .*limit of 1 MiB/],
  ["TIMESTAMP,ContextTokens\n2024-05-10 23:59:59,5", /^1: .*no column for the generated tokens/],
  ["Time\trunning\n2026-05-04 09:00:00\t1,234", /^2: "1,234" may be 1234 or 1.234/],
  [sample("30").replace("Num Running", "Queue"), /No column holds running requests/],
  ["n/a,40\n8,1\n12,3\n16,1", /^1: Column 1 holds "n\/a"/],
])("refusal %#", async (text, message) => {
  expect(await refusalOf(text)).toMatch(message);
});

test.each([
  ["thousands marks", "4 1,500\n8 1,200\n12 900\n", 3600],
  ["uniq -c on macOS", "   3 4\n  17 8\n 120 12\n  30 16\n", 170],
  ["names with spaces", "batch size  count\n8  1200\n16  300\n", 1500],
  ["Chinese names, the count first", "次数,请求数\n40,8\n25,12\n", 65],
])("a typed histogram with %s", async (_, text, samples) => {
  expect(toImportJson(await read(text))).toMatchObject({ samples });
});

test("a histogram whose sizes may be in either column is asked about", async () => {
  await expect(read("40 4\n25 8\n70 12\n3 16\n")).rejects.toThrow("Either column");
});

test.each([
  ["tokens per step   count\n8 100\n16 50\n", { unit: "tokens", samples: 150 }],
  ["requests,batch_size\n100,8\n50,16\n", { samples: 150, max: 16 }],
  ["Time,engine 0,limit\n2026-02-03 10:00:00,4,256\n2026-02-03 10:00:15,6,256\n", { samples: 2, max: 6 }],
])("%j is read as %j", async (text, figures) => {
  expect(toImportJson(await read(text))).toMatchObject(figures);
});

test.each([
  ["8 12o0\n16 300\n24 10\n", "12o0"],
  ["Time,GPU KV cache usage\n2026-02-03 10:00:00,0.4\n2026-02-03 10:00:15,0.6\n", "No column holds running"],
  ["Time,P99,P50\n2026-02-03 10:00:00,4,2\n2026-02-03 10:00:15,6,3\n", "No column holds running"],
  ["Time,pod-a\n2026-02-03 10:00:00,0.41\n2026-02-03 10:00:15,0.62\n", "fractions"],
])("%j is not taken for what it is not", async (text, cause) => {
  await expect(read(text)).rejects.toThrow(cause);
});

test("an average is read with a note", async () => {
  const { notes } = await read("Time,avg(running)\n2026-02-03 10:00:00,4.5\n2026-02-03 10:00:15,6.5\n");
  expect(notes.join()).toContain("hides the peaks");
});

test("iteration lines count the engines that they name", async () => {
  const line = (engine) =>
    `INFO Engine 00${engine}: Iteration(1): 0 context requests, 0 context tokens, 2 generation requests, 2 generation tokens\n`;
  expect(toImportJson(await read(line(0) + line(3)))).toMatchObject({ engines: 2 });
});
