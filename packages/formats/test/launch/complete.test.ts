import { expect, test } from "vitest";
import { completionsAt } from "../../src/arguments/index.ts";

const offered = (before, release = "0.34.0") =>
  completionsAt(`vllm serve m ${before}`, release)?.options.map(({ text }) => text);

test.each([
  ["--max-n", "--max-num-seqs"],
  ["--kv-cache-dtype ", "fp8"],
  ["--dtype=b", "bfloat16"],
  ["-cc.", "cudagraph_mode"],
  ["--compilation-config.cudagraph_mode=F", "FULL_DECODE_ONLY"],
  ["--speculative-config.", "num_speculative_tokens"],
  [`-cc '{"mode": 3, "cu`, "cudagraph_capture_sizes"],
  [`-cc '{\n  "cudagraph_mode": "P`, "PIECEWISE"],
  [`--additional-config '{"torchair_graph_config": {"`, "graph_batch_sizes"],
  ["\nexport VLLM_USE", "VLLM_USE_V2_MODEL_RUNNER"],
])("after %j comes %s", (before, wanted) => {
  expect(offered(before)).toContain(wanted);
});

test("only what the release has is offered", () => {
  expect(offered("--swap", "0.13.0")).toContain("--swap-space");
  expect(offered("--swap")).not.toContain("--swap-space");
  expect(offered("-cc.", "0.26.0")).not.toContain("max_decode_cudagraph_capture_requests");
});

test("nothing is offered for a number, or after closed JSON", () => {
  expect([offered("--max-num-seqs 1"), offered(`-cc '{"mode": 3}' `)]).toEqual([undefined, undefined]);
});
