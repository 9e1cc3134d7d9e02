import { expect, test } from "vitest";
import { check, fixText } from "../../src/check/index.ts";

const A2 = { engine: "ascend-aclgraph@0.23.0", device: "A2" };
const GAP = `--max-num-seqs 20 -cc '{"cudagraph_mode":"FULL_DECODE_ONLY"}'`;
const isWanted = ({ severity }) => severity !== "note";
const fixed = async (text, choices = A2, files = {}) => fixText(await check({ text, files }, choices), { isWanted });

test("a fix says what it costs", async () => {
  const { fixes } = await fixed(`vllm serve Qwen/Qwen3-8B ${GAP}`);
  expect(fixes[0].cost.summary).toMatch(/^It adds 1 graph: .* of capture.*\(estimate\)\.$/);
});

test.each([
  ["a config file is missing", `vllm serve Qwen/Qwen3-8B --config more.yaml ${GAP}`, /--set/],
  ["an unknown variable may hold options", `vllm serve Qwen/Qwen3-8B ${GAP} $(cat more)`, /--set/],
  ["the command ends early", `vllm serve Qwen/Qwen3-8B ${GAP}\n  --enforce-eager`, /ends before/],
])("nothing is written where %s", async (_, text, advice) => {
  expect(await fixed(text)).toMatchObject({ text, fixes: [], left: [{ reason: expect.stringMatching(advice) }] });
});

test("with its config file at hand the same command is fixed", async () => {
  const text = `vllm serve Qwen/Qwen3-8B --config more.yaml ${GAP}`;
  expect((await fixed(text, A2, { "more.yaml": "port: 8001\n" })).fixes).toHaveLength(1);
});

test("a cap that was set on purpose is not multiplied for a default that was not", async () => {
  const text = `vllm serve Qwen/Qwen3-8B --max-cudagraph-capture-size 16`;
  const outcome = await fixed(text, { engine: "vllm@0.23.0", device: "H100" });
  expect(outcome).toMatchObject({ text, left: [{ reason: expect.stringContaining("--max-num-seqs") }] });
});

const capped = (seqs) => `vllm serve Qwen/Qwen3-8B --max-num-seqs ${seqs} --max-cudagraph-capture-size $CAP`;
const H100 = { engine: "vllm@0.23.0", device: "H100" };

test.each([
  ["a benchmark", `CAP=16\n${capped(64)}\nvllm bench serve --max-concurrency $CAP\n`],
  ["a launch that needs no fix", `CAP=16\n${capped(64)}\n${capped(16)}\n`],
])("a variable that %s uses keeps its value", async (_, text) => {
  const outcome = await fixed(text, H100);
  expect(outcome.fixes).toHaveLength(1);
  expect(outcome.text).toContain("CAP=16\n");
  expect(outcome.text.split("\n")[1].match(/--max-cudagraph-capture-size/g)).toHaveLength(1);
  expect((await check(outcome, H100)).reportOf(0).verdict.status).toBe("healthy");
});

test("one edit of a variable cures every launch that uses it", async () => {
  const text = `CAP=16\n${capped(64)}\n${capped(64)} -tp 2\n`;
  expect((await fixed(text, H100)).text).toBe(text.replace("CAP=16", "CAP=64"));
});
