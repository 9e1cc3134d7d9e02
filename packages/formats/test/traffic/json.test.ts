import { expect, test } from "vitest";
import { refusalOf, sample, stepsOf, traceOf } from "./support.ts";

function range(...series: [metric: object, values: [number, string][]][]) {
  const result = series.map(([metric, values]) => ({ metric, values }));
  return JSON.stringify({ status: "success", data: { resultType: "matrix", result } });
}

function twenty(start: number, value: string): [number, string][] {
  return Array.from({ length: 20 }, (_, index) => [start + index, value]);
}

test("a range's halves go by time, not by series", async () => {
  const [first, second] = [
    [...twenty(0, "1"), ...twenty(900, "5")],
    [...twenty(0, "2"), ...twenty(900, "6")],
  ];
  const { halves } = await stepsOf(range([{ engine: "0" }, first], [{ engine: "1" }, second]));
  expect(halves?.map((half) => half.decode)).toEqual([
    [
      [1, 20],
      [2, 20],
    ],
    [
      [5, 20],
      [6, 20],
    ],
  ]);
});

test("other metrics and NaN are left out, and an aggregate is called one", async () => {
  const { figures, notes } = await stepsOf(
    range(
      [
        {},
        [
          [0, "4"],
          [1, "NaN"],
        ],
      ],
      [{ __name__: "vllm:num_requests_waiting" }, [[0, "90"]]],
    ),
  );
  expect(figures).toEqual({ unit: "requests", samples: 1, mean: 4, max: 4 });
  expect(notes).toEqual([expect.stringContaining("no single engine"), "Skipped 1 series of other metrics."]);
});

test("a result without details gives its totals, and requests around their means", async () => {
  const { input_lens, output_lens, ttfts, itls, start_times, ...totals } = JSON.parse(sample("31"));
  const { figures, trace } = await traceOf(JSON.stringify(totals));
  expect(figures).toEqual({
    requests: 39,
    mean_prompt: 34_950 / 39,
    mean_output: 990 / 39,
    seconds: 14.5533,
    dropped: 1,
    arrivals: false,
  });
  expect(Array.from(trace.prompts).reduce((sum, prompt) => sum + prompt) / 34_950).toBeCloseTo(1, 1);
  expect((trace.arrivals[38] ?? 0) / (38 / totals.request_rate)).toBeCloseTo(1, 0);
});

test("Python's NaN and Infinity, indentation and appended runs", async () => {
  const expected = await traceOf(sample("32"));
  const indented = JSON.stringify(JSON.parse(sample("32")), null, 2);
  expect(await traceOf(indented.replace('"inf"', "Infinity").replace("null", "NaN"))).toEqual(expected);
  const appended = await traceOf(`${sample("31")}\n${sample("32")}\n$ `);
  expect([appended.figures, appended.notes.at(-1)]).toEqual([expected.figures, expect.stringContaining("2 runs")]);
});

test("a Mooncake trace may be one list", async () => {
  expect(await traceOf(`[\n${sample("35").trim().replaceAll("\n", ",\n")}\n]`)).toEqual(await traceOf(sample("35")));
});

const [REQUEST] = sample("35").split("\n");

test.each([
  [sample("29").slice(0, 900), /^1: The JSON is cut short/],
  [range(), /matched nothing/],
  [range([{}, [[0, "many"]]]), /"many" is not a number/],
  ['{"status":"error","errorType":"bad_data","error":"too many points"}', /refused the query: "too many points"/],
  [`{"input_lens":${"[".repeat(100)}`, /limit of 64 levels/],
  [`{"input_lens":[1],"generated_texts":["${"x".repeat(9 * 2 ** 20)}`, /limit of 8 MiB/],
  ['{"input_lens":[1,2],"output_lens":[1]}', /equally long/],
  ['{"input_lens":[1 2],"output_lens":[1,2]}', /not valid JSON/],
  [`${REQUEST}\n{"timestamp": 1, "input_length": 2}`, /^2: .*"output_length"/],
  [`${REQUEST}\noops\n${REQUEST}`, /^2: This is not valid JSON/],
  [`${REQUEST}\n{"timestamp": 1,\n${REQUEST}`, /^3: This is not valid JSON/],
])("refusal %#", async (text, message) => {
  expect(await refusalOf(text)).toMatch(message);
});
