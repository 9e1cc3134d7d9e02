import { decodeLink, encodeLink } from "@rungs/planner/link";
import { expect, test } from "vitest";
import { check, linkedNodeOf } from "../../src/check/index.ts";
import { exportNodes } from "../../src/export/index.ts";
import { explain } from "../../src/logs/errors/index.ts";

const line = (text) => `(EngineCore pid=42) INFO 10-02 09:00:20 [core.py:123] ${text}\n`;
const START =
  line("non-default args: {'model': 'Qwen/Qwen3-8B', 'max_num_seqs': 8}") +
  line(
    "Initializing a V1 LLM engine (v0.26.0) with config: model='Qwen/Qwen3-8B', device_config=cuda, compilation_config={'cudagraph_mode': <CUDAGraphMode.FULL_AND_PIECEWISE: (2, 1)>, 'cudagraph_capture_sizes': [1, 3, 8]}",
  );
const DOWNGRADED = START + line("It is not supported; setting cudagraph_mode=PIECEWISE");
const reportOn = async (files) => (await check(files)).reportOf(0);

test("the plan follows the logged ladder and mode, and the comparison keeps the prediction", async () => {
  const { plan, findings, comparisons, verdict } = await reportOn({ text: DOWNGRADED });
  expect(plan).toMatchObject({ mode: "PIECEWISE", ladder: [1, 3, 8] });
  expect(findings.map(({ code }) => code)).toContain("mode-downgraded");
  expect(comparisons.filter(({ agrees }) => !agrees)).toHaveLength(2);
  expect(verdict.figures.at(-1)).toContain("follows the log");
});

test("whoever opens a link to a log sees the same verdict", async () => {
  const sent = await reportOn({ text: DOWNGRADED });
  const nodes = [decodeLink(encodeLink(linkedNodeOf(sent)))];
  const text = exportNodes(nodes);
  expect((await reportOn({ text, linked: { text, nodes } })).verdict).toEqual(sent.verdict);
});

test("a log beside a command settles its release until the command names one, and its figures until an edit", async () => {
  const { launch } = await reportOn({ text: DOWNGRADED.replace("v0.26.0", "v0.23.0") });
  const text = "vllm serve Qwen/Qwen3-8B --max-num-seqs 8";
  const log = { imported: launch.imported, launch: 0, text };
  expect((await reportOn({ text, log })).plan).toMatchObject({
    mode: "PIECEWISE",
    deployment: { engine: "vllm@0.23.0" },
  });
  expect((await reportOn({ text: `${text} -tp 2`, log })).plan).toMatchObject({
    mode: "FULL_AND_PIECEWISE",
    deployment: { engine: "vllm@0.23.0" },
  });
});

test("a server that got through capture has no error, whatever is predicted", async () => {
  const text =
    START.replace("'max_num_seqs': 8", "'max_num_seqs': 8, 'max_num_batched_tokens': 4") +
    line("Graph capturing finished in 2 secs, took 0.1 GiB");
  expect((await reportOn({ text })).findings).toMatchObject([
    { code: "unproven-failure", also: ["budget-below-seqs"] },
  ]);
});

test("a logged backend and runner hold where the device would have others", async () => {
  const text =
    START + line("Using V2 Model Runner") + line("Using TRITON_ATTN attention backend out of potential backends");
  const { plan } = (await check({ text }, { device: "H100" })).reportOf(0);
  expect(plan).toMatchObject({ attention_backend: "TRITON_ATTN", runner: "v2" });
});

test("a server that died of an unknown cause is not said to start", async () => {
  const { verdict, findings } = await reportOn({ text: `${START}RuntimeError: Engine core initialization failed.\n` });
  expect(verdict.status).toBe("fails");
  expect(findings[0].code).toBe("logged-failure");
});

test.each([
  ["capture_model", "AssertionError", "error-in-capture"],
  ["run_fullgraph", "KeyError: 7", "error-in-replay"],
  ["replay", "torch.AcceleratorError: HIP error: an illegal memory access was encountered", "replay-illegal-address"],
  ["capture", "RuntimeError: CUDA error: operation not permitted when stream is capturing", "capture-synchronised"],
  ["load_model", "KeyError: 7", undefined],
])("an error under %s, %s, means %s", (frame, error, meaning) => {
  const { errors } = explain(
    `Traceback (most recent call last):\n  File "runner.py", line 9, in ${frame}\n    go()\n${error}\n`,
  );
  expect(errors.map((each) => each.meaning)).toEqual(meaning ? [meaning] : []);
});
