import { describe, expect, it } from "vitest";
import { startupLogFormat } from "../../src/logs/startup/format.ts";
import { expected, loaded, sample } from "./support.ts";

const LOGS = Object.keys(expected).filter((name) => name.includes("startup"));
const cuda = sample("19-startup-cuda-colour.log");
const read = await loaded(startupLogFormat, cuda);
const imported = (text) => read(text).launches.map((launch) => launch.imported);
const eachLine = (text, change) => text.split("\n").map(change).join("\n");
const passed = (printed) => imported(`INFO non-default args: {'model': 'm', ${printed}}`)[0].args;

describe.each(LOGS)("%s", (name) => {
  const text = sample(name);

  it("reads as expected", () => {
    const [{ args, ...wanted }] = expected[name].deployments;
    const [{ args: readArgs, ...rest }] = imported(text);
    expect(rest).toEqual(wanted);
    expect(readArgs).toMatchObject(args);
    expect(Object.keys(readArgs).sort()).toEqual(Object.keys(args).sort());
  });

  it.each([
    ["Compose", (line) => `vllm-1  | ${line}`],
    ["kubectl", (line) => `[pod/vllm-0/vllm] 2026-04-02T09:14:03.5Z ${line}`],
    ["journald", (line) => `Apr 02 09:14:03 host vllm[71]: ${line.replaceAll("\x1b", "#033")}`],
    ["Docker", (line) => JSON.stringify({ log: `${line}\n`, stream: "stdout" }).replaceAll("<", "\\u003c")],
    ["a web page", (line) => line.replaceAll(" ", "\u00A0")],
    ["Windows", (line) => `${line}\r`],
    ["a paste that lost its escapes", (line) => line.replaceAll("\x1b", "")],
  ])("reads the same from %s", (_, change) => {
    expect(imported(eachLine(text, change))).toEqual(imported(text));
  });

  it("reads a restart as the start that got furthest", () => {
    const firstLines = text.slice(0, text.indexOf("\n", text.indexOf("non-default")));
    expect(imported(`${text}\n${text}\n${firstLines}`)[0]).toEqual(imported(text)[0]);
    expect(imported(`${text}\n${text}`)).toHaveLength(1);
  });
});

describe("a start-up log", () => {
  it("keeps no key, and cannot be edited", () => {
    const [launch] = read(cuda).launches;
    expect(JSON.stringify(launch)).not.toContain("placeholder-key");
    expect(launch.rewrite([{ path: "max_num_seqs", value: 8 }])).toHaveProperty("refused");
  });

  it("keeps interleaved containers apart", () => {
    const [first, second] = [cuda, sample("21-startup-ascend-mtp.log")].map((text) => text.split("\n"));
    const mixed = second.map((line, index) => `prefill-1  | ${first[index] ?? ""}\ndecode-1   | ${line}`).join("\n");
    expect(read(mixed).launches.map(({ label }) => label)).toEqual(["prefill-1", "decode-1"]);
    expect(imported(mixed)).toEqual([first, second].flatMap((lines) => imported(lines.join("\n"))));
  });

  it("takes the variables from a command pasted above it", () => {
    const log = sample("20-startup-ascend-thinned.log");
    const session = `root@host:/w# export HCCL_BUFFSIZE=512\nroot@host:/w# vllm serve $MODEL -tp 4\n${log}`;
    expect(imported(session)).toEqual([{ ...imported(log)[0], env: { HCCL_BUFFSIZE: "512" } }]);
  });

  it("gives the traffic that follows", () => {
    const traffic = sample("24-running-one-engine.log");
    expect(read(cuda + traffic).traffic.figures.samples).toBe(expected["24-running-one-engine.log"].samples);
    expect(read(cuda).traffic).toBeUndefined();
  });

  it("reads the JSON of 0.11, enumerations and objects, and leaves out printed defaults", () => {
    expect(
      passed(`'compilation_config': {"level":null,"backend":"","cudagraph_mode":[2,0]}, 'cuda_graph_sizes': []`),
    ).toEqual({
      compilation_config: { cudagraph_mode: "FULL_DECODE_ONLY" },
    });
    expect(passed("'compilation_config': {'mode': <CompilationMode.NONE: 0>}, 'optimization_level': '1'")).toEqual({
      compilation_config: { mode: 0 },
      optimization_level: 1,
    });
    expect(
      passed(
        `'x': <function <lambda> at 0x7f>, 'y': "it's", 'z': {1, 2}, 'attention_backend': <AttentionBackendEnum.FLASHINFER: 'a.B'>`,
      ),
    ).toEqual({
      attention_backend: "FLASHINFER",
    });
  });

  it("takes the budget that follows the arguments, and the failure that stops the start", () => {
    const [{ observed }] = imported(
      [
        "Chunked prefill is enabled with max_num_batched_tokens=2048.",
        "non-default args: {'model': 'm'}",
        "Chunked prefill is enabled with max_num_batched_tokens=8192.",
        "Truncating max_cudagraph_capture_size to 96",
        "ValueError: Can't determine cudagraph shapes that are both a multiple of 3",
      ].join("\n"),
    );
    expect(observed).toEqual({ max_num_batched_tokens: 8192, truncated_to: 96, failure: "spec-tp-multiple" });
  });

  it("asks for what the engine's config line lacks", () => {
    const [launch] = imported(sample("21-startup-ascend-mtp.log").replace(/.*non-default.*/, ""));
    expect(launch).toMatchObject({ model_name: "/weights/DeepSeek-V3.1-w8a8", unknown_args: ["max_num_seqs"] });
    expect(launch.args).toEqual({
      max_model_len: 65_536,
      tensor_parallel_size: 8,
      data_parallel_size: 2,
      quantization: "ascend",
      speculative_config: { method: "mtp", num_speculative_tokens: 2 },
    });
  });

  it("names the line where the arguments are cut off or too deep", () => {
    expect(() => read("start\nnon-default args: {'max_num_seqs': 1")).toThrow(
      expect.objectContaining({ line: 2, message: expect.stringContaining("cut off") }),
    );
    expect(() => read(`non-default args: {'a': ${"[".repeat(100_000)}`)).toThrow("limit of 64");
  });
});
