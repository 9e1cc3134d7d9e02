import { beforeAll, describe, expect, test } from "vitest";
import { read } from "../../src/index.ts";
import { byBaseName } from "../../src/launch/beside.ts";
import { parseArgv } from "./parse-argv.ts";
import { fixture } from "./support.ts";

const cases = fixture("conformance/argv.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

function parse(command: string, vllm_version?: string) {
  return parseArgv(command.split(" "), { vllm_version });
}

beforeAll(() => read("vllm serve m --config a.yaml", { beside: byBaseName({ "a.yaml": "port: 1" }) }));

test.each(cases)("$id", ({ argv, files, args, rejected }) => {
  const imported = parseArgv(argv, { files, vllm_version: "0.23.0" });
  if (rejected) expect(imported.rejected).toMatch(/\w+ \w+/);
  else expect({ args: imported.args, rejected: imported.rejected }).toEqual({ args });
});

describe("releases", () => {
  test("an unknown option is an error only where we have the release's list", () => {
    expect(parse("m --tp 4 --max-num-seqs 8", "0.18.0").rejected).toBe(
      "vLLM 0.18.0 has no option --tp. Did you mean --tensor-parallel-size?",
    );
    for (const release of [undefined, "0.11.0", "0.99.0"]) {
      expect(parse("m --tp 4 --max-num-seqs 8", release)).toEqual({
        model_name: "m",
        args: { max_num_seqs: 8 },
        env: {},
        unresolved: [],
      });
    }
  });

  test("an option that a release has dropped is refused, in its patches too", () => {
    expect(parse("m --calculate-kv-scales", "0.27.0").rejected).toBeUndefined();
    for (const release of ["0.28.0", "0.28.1", "0.30.0rc1"])
      expect(parse("m --calculate-kv-scales", release).rejected).toContain("It was dropped after 0.27");
  });

  test("a candidate or a patch may have its neighbour's options", () => {
    expect(parse("m --max-num-active-seqs 4", "0.30.0").rejected).toContain("no option");
    expect(parse("m --max-num-active-seqs 4", "0.30.1").rejected).toBeUndefined();
    expect(parse("m --calculate-kv-scales", "0.28.0rc1").rejected).toBeUndefined();
  });

  test("a short name is refused before the release that brought it", () => {
    expect(parse("m -ep", "0.13.0").rejected).toContain("no option -ep");
    expect(parse("m -ep", "0.18.0").rejected).toBeUndefined();
  });

  test("-O is the compilation config in 0.11", () => {
    expect(parse("m -O3", "0.11.0").args).toEqual({ compilation_config: { level: 3 } });
    expect(parse("m -O.cudagraph_mode=full -O 3", "0.11.0").args).toEqual({
      compilation_config: { cudagraph_mode: "FULL", level: 3 },
    });
    expect(parse('m -O {"full_cuda_graph":true} --cuda-graph-sizes 8 16', "0.11.0")).toMatchObject({
      args: { compilation_config: { full_cuda_graph: true }, cuda_graph_sizes: [8, 16] },
    });
  });
});

test("a refused command keeps what can be read", () => {
  expect(parse("m --max-num-seqs 8 -tp")).toMatchObject({
    args: { max_num_seqs: 8 },
    unknown_args: ["tensor_parallel_size"],
    rejected: "--tensor-parallel-size needs a value.",
  });
});

test("__proto__ in a key stays data", () => {
  const { args } = parse('m --additional-config.__proto__.polluted=1 -sc {"__proto__":{"polluted":1}}');
  expect(JSON.stringify(args)).toBe(
    '{"additional_config":{"__proto__":{"polluted":1}},"speculative_config":{"__proto__":{"polluted":1}}}',
  );
  expect({}).not.toHaveProperty("polluted");
});

test.each([
  ["-qfp8", { quantization: "fp8" }],
  ["-cc.custom_ops+ -rms_norm,+silu", { compilation_config: { custom_ops: ["-rms_norm", "+silu"] } }],
  [
    '-cc {"cudagraph_num_of_warmups":"2","pass_config":{"fuse_norm_quant":"True"}}',
    { compilation_config: { cudagraph_num_of_warmups: 2, pass_config: { fuse_norm_quant: true } } },
  ],
  ["--config=a.yaml --config b.yaml", { max_num_seqs: 2 }],
])("%s is read as the engine reads it", (words, expected) => {
  const files = { "a.yaml": "max-num-seqs: 1", "b.yaml": "max-num-seqs: 2" };
  const { args, rejected } = parseArgv(["m", ...words.split(" ")], { files, vllm_version: "0.23.0" });
  expect([args, rejected]).toEqual([expected, undefined]);
});

test("a key of the compilation config is typed even where no rule reads it", () => {
  expect(parse("m -cc.cudagraph_copy_inputs=maybe").rejected).toContain("must be true or false");
});
