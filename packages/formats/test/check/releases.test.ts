import { describe, expect, test } from "vitest";
import { releaseRows } from "../../../planner/src/compare/index.ts";
import { check, reportsOf, upgradeOutcomes, upgradeQuestion } from "../../src/check/index.ts";

const SERVE = "vllm serve Qwen/Qwen3-8B --max-num-seqs 20";
const reportOf = async (text, choices = {}) => reportsOf(await check({ text }, { device: "H100", ...choices }))[0];

describe("a version", () => {
  test.each(["0.30.1", "0.30.0rc2", "vllm@0.30.0.post1"])(
    "%s has the rules of its minor release, and no caveat",
    async (engine) => {
      const { plan } = await reportOf(SERVE, { engine });
      expect([plan.deployment.engine, plan.unmodelled]).toEqual(["vllm@0.30.0", []]);
    },
  );

  test("that is newer than any is told so, and its parser refuses nothing", async () => {
    for (const report of [
      await reportOf(`${SERVE} --new-flag`, { engine: "0.99.0" }),
      await reportOf(`# vLLM 0.99.0\n${SERVE} --new-flag`),
    ]) {
      expect(report.plan.unmodelled[0].message).toContain("0.99.0 is newer than any that Rungs knows");
      expect(report.verdict.status).toBe("healthy");
    }
  });

  test("that is not named is never blamed for a command of an earlier one", async () => {
    const old = `VLLM_USE_V2_MODEL_RUNNER=0 ${SERVE}`;
    expect((await reportOf(old)).findings[0]).toMatchObject({ code: "unproven-failure", fix: undefined });
    expect((await reportOf(old, { engine: "0.34.0" })).findings[0].code).toBe("v1-runner-removed");
  });
});

test("neighbouring releases that behave alike share a row", async () => {
  const report = await reportOf(SERVE, { engine: "vllm@0.30.0" });
  const outcomes = upgradeOutcomes(upgradeQuestion(report, report.deployment)).filter(
    ({ device }) => device === "H100",
  );
  const rows = releaseRows(outcomes, "vllm@0.30.0");
  expect(rows.slice(0, 2).map(({ label, shown }) => [label, shown.id])).toEqual([
    ["vLLM 0.31.0 to 0.36.0", "vllm@0.36.0"],
    ["vLLM 0.22.0 to 0.30.0", "vllm@0.30.0"],
  ]);
});

test("an upgrade cell has the findings of the node's data-parallel group", async () => {
  const node = (rank, more) =>
    `vllm serve Qwen/Qwen3-30B-A3B -dp 2 --data-parallel-size-local 1 --data-parallel-start-rank ${rank} --max-num-seqs 20 ${more}`;
  // Both have the same ladder until 0.31 adds max_num_seqs to the default one.
  const report = await reportOf(`${node(0, "")} &\n${node(1, "--max-cudagraph-capture-size 40")}`, {
    engine: "vllm@0.30.0",
  });
  const cell = upgradeOutcomes(upgradeQuestion(report, report.deployment)).find(
    ({ engine }) => engine === "vllm@0.31.0",
  );
  expect(cell.gained.map(({ code }) => code)).toContain("ladder-mismatch");
});

describe("a start-up log", () => {
  const start = (version, config) => [
    "INFO [utils.py:1] non-default args: {'model': 'Qwen/Qwen3-8B', 'max_num_seqs': 20}",
    `INFO [core.py:1] Initializing a V1 LLM engine (v${version}) with config: model='Qwen/Qwen3-8B', compilation_config={${config}, 'cudagraph_mode': <CUDAGraphMode.FULL_AND_PIECEWISE: (2, 1)>}`,
  ];
  const bar = (name, total) => `Capturing ${name}: 100%|###| ${total}/${total} [00:01<00:00]`;
  const finished = (seconds) => `INFO Graph capturing finished in ${seconds} secs, took 0.20 GiB`;
  const SIZES =
    "'decoder_replay_cudagraph_capture_sizes': [], 'cudagraph_capture_sizes': [1, 2, 4, 8, 16, 20, 24, 32, 40]";
  const estimate = [
    ...start("0.32.0", SIZES),
    bar("CUDA graphs (PIECEWISE)", 9),
    bar("CUDA graphs (FULL)", 2),
    finished(30),
  ];

  test("that captures twice is read from its last pass, without the drafter's bars", async () => {
    const real = [
      bar("CUDA graphs (PIECEWISE)", 9),
      bar("CUDA graphs (FULL)", 6),
      bar("decode CUDA graphs (FULL)", 3),
      finished(4),
    ];
    const { observed, comparisons } = await reportOf([...estimate, ...real].join("\n"));
    expect(observed).toMatchObject({ graph_counts: { PIECEWISE: 9, FULL: 6 }, capture_seconds: 4 });
    expect(comparisons.filter(({ agrees }) => !agrees)).toEqual([]);
  });

  test("that ends after the memory estimate shows no capture", async () => {
    const { observed } = await reportOf(estimate.join("\n"));
    expect([observed.graph_counts, observed.capture_seconds, observed.ladder.length]).toEqual([
      undefined,
      undefined,
      9,
    ]);
  });

  test("of a release that is newer than any is drawn from its two ladders", async () => {
    const lists =
      "'cudagraph_capture_sizes': [5, 20, 77], 'prefill_cudagraph_capture_token_sizes': [77], 'decode_cudagraph_capture_request_sizes': [5, 20]";
    const { plan } = await reportOf(start("0.99.0", lists).join("\n"));
    expect(plan.graphs).toEqual({ FULL: [5, 20], PIECEWISE: [77] });
    expect(plan.unmodelled[0].message).toContain("drawn from its log");
  });
});
