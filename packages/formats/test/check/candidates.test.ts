import { expect, test } from "vitest";
import { check } from "../../src/check/index.ts";

const reportOn = async (text, choices = {}) => (await check({ text }, choices)).reportOf(0);

test("where every candidate agrees, nothing is asked", async () => {
  const { doubt, assumptions, verdict } = await reportOn("vllm serve acme/secret-7b --max-num-seqs 64");
  expect(doubt).toBeUndefined();
  expect(verdict.status).toBe("healthy");
  expect(assumptions.map(({ text }) => text).join(" ")).toMatch(
    /same on every device.*does not know secret-7b.*same for every kind/,
  );
});

test("where devices differ, each answer has its outcome", async () => {
  const { doubt, findings } = await reportOn("vllm serve Qwen/Qwen3-8B");
  const outcomes = Object.fromEntries(doubt.answers.map(({ value, outcome }) => [value, outcome.figures[0]]));
  expect(outcomes).toMatchObject({
    H100: "full graphs to 512 of 1,024 requests",
    A100: "full graphs to 256 of 256 requests",
  });
  expect(findings.filter(({ severity }) => severity !== "note")).toEqual([]);
});

test("a failure on the assumed device alone is a warning, and an error once the device is named", async () => {
  const text = "vllm serve deepseek-ai/DeepSeek-V3 -tp 8 --attention-backend CUTLASS_MLA";
  const unnamed = await reportOn(text);
  expect(unnamed.findings[0]).toMatchObject({
    code: "unproven-failure",
    severity: "warning",
    also: ["invalid-attention-backend"],
  });
  expect(unnamed.deployment.device).toBe("B200");
  expect((await reportOn(text, { device: "H100" })).findings).toMatchObject([{ severity: "error" }]);
});

test("a model that is newer than the release gets a caveat and no error", async () => {
  const { plan, findings } = await reportOn(
    "# vLLM 0.26.0\nvllm serve moonshotai/Kimi-K3 --max-num-seqs 64 --max-num-batched-tokens 32",
    { device: "B300" },
  );
  expect(plan.unmodelled[0].message).toContain("came to vLLM in 0.2");
  expect(findings[0].code).toBe("unproven-failure");
});

test("a CPU build gets no ladder", async () => {
  const report = await reportOn("docker run vllm/vllm-openai-cpu:latest Qwen/Qwen3-8B");
  expect(report).toMatchObject({ verdict: { status: "unknown" }, findings: [{ code: "out-of-scope" }] });
  expect(report.plan).toBeUndefined();
});

test.each([
  ["0.26.0", "error"],
  ["0.26.1", "error"],
  ["0.25.0", "error"],
  ["0.99.0", "warning"],
])("on vLLM %s a failure that every known release has is a %s", async (release, severity) => {
  const { findings } = await reportOn(
    `# vLLM ${release} on H100\nvllm serve Qwen/Qwen3-8B --max-num-seqs 64 --max-num-batched-tokens 32`,
  );
  expect(findings[0].severity).toBe(severity);
});

test.each([
  ["Qwen/Qwen3-8B", "fails"],
  ["Qwen/Qwen2.5-9B", "degraded"],
  ["acme/in-house", "healthy"],
])("with expert parallelism, %s %s", async (name, status) => {
  const text = `vllm serve ${name} --enable-expert-parallel --max-num-seqs 16`;
  const { verdict } = (await check({ text }, { engine: "vllm@0.36.0", device: "H100" })).reportOf(0);
  expect(verdict.status).toBe(status);
});
