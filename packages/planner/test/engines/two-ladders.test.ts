import { describe, expect, test } from "vitest";
import { applyEdits } from "../../src/deployment/index.ts";
import { ladderEdits, lastLadder, plan, runStep } from "../../src/engines/index.ts";
import { applyFix, diagnose, diagnoseGroup } from "../../src/findings/index.ts";
import { optimise } from "../../src/optimiser/index.ts";
import { deployment, model, QWEN, speculate } from "./builders.ts";

const GPT_OSS = { ...model("GptOssForCausalLM"), num_experts: 32, head_dim: 64 };
const keys = (config) => ({ compilation_config: config });
const busy = { max_num_seqs: 160, ...speculate("mtp", 3) };

function fixOf(input) {
  const { fix } = diagnose(plan(input)).find(({ code }) => code === "decode-gap");
  const fixed = plan(applyFix(input, fix));
  expect(runStep(fixed, { ranks: [{ decodes: fixed.facts.max_decodes, prefills: [] }] }).ranks[0].mode).toBe("FULL");
  return { edits: fix.edits, fixed };
}

describe("the fix of a decode gap", () => {
  test("ends the decode ladder at the fullest batch, and leaves the prefill ladder alone", () => {
    const input = deployment("vllm@0.34.0", "H100", QWEN, busy);
    const { edits, fixed } = fixOf(input);
    expect(edits).toEqual([{ path: "compilation_config.max_decode_cudagraph_capture_requests", value: 160 }]);
    expect(fixed.prefill_sizes).toEqual(plan(input).prefill_sizes);
  });

  test("adds to a decode list in requests", () => {
    const listed = keys({ decode_cudagraph_capture_request_sizes: [8, 128] });
    expect(fixOf(deployment("vllm@0.34.0", "H100", QWEN, { ...busy, ...listed })).fixed.decode_request_sizes).toEqual([
      8, 128, 160,
    ]);
  });

  test("raises the decode budget where that is what cuts the ladder", () => {
    const cut = keys({ max_decode_cudagraph_capture_tokens: 256 });
    expect(fixOf(deployment("vllm@0.34.0", "B200", QWEN, { ...busy, ...cut })).fixed.graphs.FULL.at(-1)).toBe(640);
  });

  test("keeps to the old options where the command has them", () => {
    const { edits } = fixOf(
      deployment("vllm@0.34.0", "H100", QWEN, { max_num_seqs: 40, cudagraph_capture_sizes: [8, 32] }),
    );
    expect(edits).toEqual([{ path: "cudagraph_capture_sizes", value: [8, 32, 40] }]);
  });

  test("keeps gpt-oss's longer prefill ladder, which any size option switches off", () => {
    const input = deployment("vllm@0.34.0", "H100", GPT_OSS, { ...busy, max_num_seqs: 300 });
    expect(fixOf(input).fixed.prefill_sizes.at(-1)).toBe(1024);
  });

  test("before 0.34 keeps the decode sizes that a largest size would switch off", () => {
    const input = deployment("vllm@0.31.0", "H100", QWEN, { max_num_seqs: 256, ...speculate("mtp", 2) });
    expect(fixOf(input).fixed.ladder).toEqual(expect.arrayContaining(plan(input).ladder));
  });
});

test("an edit of one ladder leaves the other", () => {
  const before = plan(deployment("vllm@0.36.0", "B200", QWEN, busy));
  const after = plan(applyEdits(before.deployment, ladderEdits(before, [4, 40], "decode")));
  expect([after.decode_request_sizes, lastLadder(after, "decode")]).toEqual([
    [1, 10],
    [4, 40],
  ]);
  expect(lastLadder(after, "mixed")).toEqual(lastLadder(before, "mixed"));
});

test("the optimiser gives each kind of step its own rungs", () => {
  const steps = { decode: [[37, 900]], mixed: [[301, 100]] };
  const input = deployment("vllm@0.36.0", "H100", QWEN, { max_num_seqs: 64 });
  const { proposal } = optimise(
    { ...input, args: { ...input.args, ...keys({ max_prefill_cudagraph_capture_tokens: 512 }) } },
    { source: "histogram", steps },
    { graphs: 8 },
  );
  expect(proposal.decode_request_sizes).toEqual(expect.arrayContaining([37, 64]));
  expect(proposal.prefill_sizes).toContain(301);
  expect(proposal.prefill_sizes).not.toContain(37);
  expect([proposal.graphs, proposal.score.padded.total]).toEqual([8, 0]);
});

test("a log's two ladders count over the predicted ones", () => {
  const logged = { ladder: [3, 100], prefill_sizes: [100], decode_request_sizes: [3], asked: [] };
  expect(plan({ ...deployment("vllm@0.36.0", "H100", QWEN), logged }).graphs).toEqual({ FULL: [3], PIECEWISE: [100] });
});

describe("a decode ladder whose sizes the prefill ladder has too", () => {
  const decodingAt = (sizes) =>
    plan(
      deployment("vllm@0.36.0", "H100", GPT_OSS, {
        data_parallel_size: 2,
        max_num_seqs: 8,
        ...keys({ decode_cudagraph_capture_request_sizes: sizes }),
      }),
    );

  test("differs between two nodes, though the union is the same", () => {
    const nodes = [[1, 2, 4, 8], [8]].map(decodingAt);
    expect(nodes[0].ladder).toEqual(nodes[1].ladder);
    expect(diagnoseGroup(nodes)).toMatchObject([{ code: "ladder-mismatch", fix: { everyNode: true } }]);
  });

  test("is what a decode gap names", () => {
    const { paths } = diagnose(decodingAt([1, 2, 4])).find(({ code }) => code === "decode-gap");
    expect(paths).toContain("compilation_config.decode_cudagraph_capture_request_sizes");
  });
});
