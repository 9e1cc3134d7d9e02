import { describe, expect, it } from "vitest";
import { explain } from "../../src/logs/errors/index.ts";
import { fixture, sample } from "../readers/support.ts";

const entries = JSON.parse(fixture("errors.json"));
const eachLine = (change) => (text) => text.split("\n").map(change).join("\n");
const WRAPPINGS = {
  plain: (text) => text,
  compose: eachLine((line) => `vllm-1  | ${line}\r`),
  kubectl: eachLine((line) => `[pod/vllm-0/vllm] 2026-03-14T09:26:53.120Z ${line}`),
  docker: eachLine((line) => JSON.stringify({ log: `${line}\n`, stream: "stderr" }).replaceAll(">", "\\u003e")),
  colour: eachLine((line) => line.replace(/\(\w+ pid=\d+\)|ERROR|WARNING/g, "\x1b[0;36m$&\x1b[0;0m")),
  bare: eachLine((line) => line.replace(/^\(\w+ pid=\d+\) (?:\w+ [\d :-]+\[\S+\] )?/, "")),
  repeated: (text) => `${text}\n${text}`,
};
const meanings = (text) => explain(text).errors.map(({ meaning }) => meaning);

describe.each(Object.entries(WRAPPINGS))("%s messages", (_, wrap) => {
  it.each(entries)("$meaning: $cause", ({ text, meaning }) => {
    const { errors, unrelated } = explain(wrap(text));
    expect(errors.map((error) => error.meaning)).toEqual(meaning === null ? [] : [meaning]);
    expect(unrelated).toHaveLength(meaning === null ? 1 : 0);
    for (const { cause, fix } of [...errors, ...unrelated])
      expect(`${cause} ${fix}`).not.toMatch(/undefined|NaN| {2}| [,.]/);
  });
});

const cutAt = (width) => (line) => line.match(new RegExp(`.{1,${width}}`, "g")) ?? [];
const WINDOWS = {
  "cuts at a column": (width) => (line) => cutAt(width)(line).join("\n"),
  "cuts, and drops spaces at line ends": (width) => (line) =>
    cutAt(width)(line)
      .map((part) => part.trimEnd())
      .join("\r\n"),
  "breaks between words, and indents": (width) => (line) =>
    (line.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, "g")) ?? []).join("\n  "),
};

describe.each(Object.entries(WINDOWS))("a window that %s", (_, wrapAt) => {
  it.each(["plain", "bare", "kubectl"])("hides no %s message, at any width", (form) => {
    for (const { text, meaning } of entries) {
      for (let width = 40; width <= 200; width += 7) {
        const wrapped = eachLine(wrapAt(width))(WRAPPINGS[form](text));
        expect(meanings(wrapped), wrapped).toEqual(meaning === null ? [] : [meaning]);
      }
    }
  });
});

it("reads a number that a terminal cut in two", () => {
  const message = `${"(Worker pid=1) ERROR".padEnd(97, ".")} NPUGraph: No valid cudagraph sizes after rounding to multiple of 12`;
  const text = `INFO loading\n${cutAt((message.length - 1) / 2)(message).join("\n")}`;
  expect(text).toMatch(/1\n2$/);
  expect(explain(text).errors).toMatchObject([{ line: 3, fix: expect.stringContaining("multiples of 12,") }]);
});

describe("explain", () => {
  const explained = (meaning) => explain(entries.find((entry) => entry.meaning === meaning).text).errors[0];

  it("uses the message's own numbers", () => {
    expect(explained("hccl-buffer")).toMatchObject({ line: 2, fix: expect.stringContaining("at least 305") });
    expect(explained("spec-sp-conflict").fix).toContain("(1, 3, 7, 15)");
    expect(explained("batch-above-ladder").cause).toMatch(/51 tokens .* ends at 48/);
    expect(explained("flashcomm-no-multiple").cause).toContain("16, and [1, 2, 4, 8] has none");
  });

  it.each([
    ["lora-spec-budget", "ValueError: Consider increasing max_num_batched_tokens or decreasing num_speculative_tokens"],
    ["draft-slots-exhaust-budget", "Value error, max_num_scheduled_tokens is set to -1536 based on the speculative"],
    [
      "empty-ladder-crash",
      "(EngineCore pid=9) AssertionError: Maximum cudagraph size should be greater than or equal to 1",
    ],
    ["max-size-below-one", "(APIServer pid=7) Assertion failed, Maximum cudagraph size should be greater than"],
    ["empty-capture-sizes", "AssertionError: cudagraph_capture_sizes should contain at least one element"],
    [
      "sizes-given-twice",
      "max_cudagraph_capture_size and compilation_config.max_cudagraph_capture_size are mutually exclusive",
    ],
    [
      "full-graph-unsupported",
      "CUDAGraphMode.FULL is not supported with Flex backend (support: AttentionCGSupport.NEVER); please try",
    ],
    ["invalid-attention-backend", "Selected backend AttentionBackendEnum.FLASHMLA is not valid for this configuration"],
    ["v2-unsupported", "Value error, VLLM_USE_V2_MODEL_RUNNER does not yet support: prompt embeds [type=value_error"],
    ["unknown-argument", "vllm: error: unrecognized arguments: --cuda-graph-sizes 1 2 4"],
    ["sp-pad-exceeds-budget", "    assert num_tokens_padded <= self.max_num_tokens\nAssertionError"],
    [
      "flashcomm-needs-tp",
      "Assertion failed, Flash Comm v1 (Sequence Parallelism) is only supported when tp_size > 1.",
    ],
    [
      "spec-too-long",
      "decode_threshold exceeded     npu_fused_infer_attention_score TND layout's limit of 16,     got 17",
    ],
    [
      "stream-budget-exhausted",
      'File "utils.py", line 562, in update_aclgraph_sizes\nZeroDivisionError: division by zero',
    ],
    ["mc2", "NPU function error: call aclnnMoeDistributeDispatchV2 failed, error code is 561002"],
    ["hccl-buffer", "HCCL_BUFFSIZE_EP is too SMALL, maxBs = 64, NEEDED(404 * 1024) = 600MB, HCCL_BUFFSIZE=256MB."],
    ["option-prerequisite", "RuntimeError: use_cached_graph is valid only when Torchair graph mode is enabled"],
    [
      "ladder-empty",
      "    max(new_graph_batch_sizes) / self.decode_token_per_req)\nValueError: max() arg is an empty sequence",
    ],
    ["ladder-mismatch", "RuntimeError: [Graph BatchSize Mismatch] Found mismatches at indices [1]."],
    ["graph-memory", "line 3607, in capture_model\nRuntimeError: NPU out of memory. Tried to allocate 22.00 MiB"],
    [
      "draft-capture-under-load",
      "line 9, in propose\nRuntimeError: CUDA graph capturing detected at an inappropriate time.",
    ],
  ])("knows %s", (meaning, text) => {
    expect(meanings(text)).toEqual([meaning]);
  });

  it.each([
    "ZeroDivisionError: division by zero",
    "ValueError: max() arg is an empty sequence",
    "WARNING max_num_scheduled_tokens is set to 2048 based on the speculative decoding settings.",
    "Model Runner V2 does not yet support ngram; using the V1 model runner instead.",
    "(Worker_TP0 pid=207008) INFO Starting",
    sample("20-startup-ascend-thinned.log"),
    sample("23-startup-torchair.log"),
    `${sample("19-startup-cuda-colour.log")}\ntorch.OutOfMemoryError: CUDA out of memory.`,
  ])("does not blame graphs for case %#", (text) => {
    expect(meanings(text)).toEqual([]);
  });

  it("puts a crash before a warning that came earlier", () => {
    const text = `Truncating max_cudagraph_capture_size to 96\n${sample("22-startup-ascend-streams.log")}`;
    expect(meanings(text)).toEqual(["streams", "cap-truncated"]);
  });
});
