import { applyEdits } from "@rungs/planner/deployment";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { pythonFormat } from "../../src/readers/python/index.ts";
import { expected, loaded, sample } from "./support.ts";

const offline = sample("13-offline-llm.py");
const read = await loaded(pythonFormat, offline);
const launch = (text) => read(text).launches[0];
const edited = (text, path, value) => launch(text).rewrite([{ path, value }]);

const SETTINGS = `import os
from vllm import LLM
from vllm.config import CompilationConfig, CUDAGraphMode

settings = {'model': 'Qwen/Qwen3-8B', 'max_num_seqs': 8}
settings['max_num_seqs'] = 16
settings.update(enforce_eager=None)
config = CompilationConfig(
    cudagraph_mode=CUDAGraphMode.FULL,  # measured
    cudagraph_capture_sizes=[
        1,
        4,  # the usual batch
        16
    ]
)

def main():
    os.environ.setdefault('HCCL_BUFFSIZE', str(400))
    return LLM(compilation_config=config, **settings)
`;
const ONE_LINE = 'llm = vllm.LLM("Qwen/Qwen3-8B")';

describe("reading Python", () => {
  it("reads the sample, and knows where each option stands", () => {
    const { imported, spans } = launch(offline);
    const [wanted] = expected["13-offline-llm.py"].deployments;
    expect(imported).toEqual({ ...wanted, entrypoint: "llm", args: { ...wanted.args, enable_prefix_caching: false } });
    const at = (path) => offline.slice(spans[path].from, spans[path].to);
    expect(at("max_num_seqs")).toBe("max_num_seqs=BATCH");
    expect(at("speculative_config.num_speculative_tokens")).toBe('"num_speculative_tokens": 2');
    expect(at("env.HCCL_OP_EXPANSION_MODE")).toBe('os.environ["HCCL_OP_EXPANSION_MODE"] = "AIV"');
  });

  it("follows dictionaries, config objects and functions", () => {
    expect(launch(SETTINGS).imported).toMatchObject({ model_name: "Qwen/Qwen3-8B", env: { HCCL_BUFFSIZE: "400" } });
    expect(launch(SETTINGS).imported.args).toEqual({
      max_num_seqs: 16,
      compilation_config: { cudagraph_mode: "FULL", cudagraph_capture_sizes: [1, 4, 16] },
    });
  });

  it.each([
    ["N = 3\nN *= 2\nLLM('m', max_num_seqs=N * 2 + 1)", { max_num_seqs: 13 }],
    ["A, B = 2, 4\nLLM('m', max_num_seqs=B if A > 1 else A)", { max_num_seqs: 4 }],
    ["LLM('m', max_num_seqs=int(os.getenv('N', '12')))", { max_num_seqs: 12 }],
    [
      "LLM('m', cudagraph_capture_sizes=[1] + [2 ** n for n in range(1, 4) if n != 2])",
      { cudagraph_capture_sizes: [1, 2, 8] },
    ],
    [
      "s = [1]\ns.append(2)\ns.extend([4, 8])\nLLM('m', cudagraph_capture_sizes=s)",
      { cudagraph_capture_sizes: [1, 2, 4, 8] },
    ],
    [
      "LLM('m', cudagraph_capture_sizes=sorted(set([4, 1, 4])), max_num_seqs=max(2, 4))",
      { cudagraph_capture_sizes: [1, 4], max_num_seqs: 4 },
    ],
    ["LLM('m', compilation_config=3, dtype=torch.bfloat16)", { compilation_config: { mode: 3 }, dtype: "bfloat16" }],
    [`LLM('m', speculative_config=json.loads('{"method": "mtp"}'))`, { speculative_config: { method: "mtp" } }],
    ["from vllm import LLM as Engine\nEngine('m', max_num_seqs=2)", { max_num_seqs: 2 }],
    ["a = EngineArgs(model='m')\na.max_num_seqs = 5\nllm = LLM(**asdict(a))", { max_num_seqs: 5 }],
    [
      "def go(n, tp=2, **rest):\n  LLM('m', max_num_seqs=n, tensor_parallel_size=tp, **rest)\ngo(7, enforce_eager=True)",
      { max_num_seqs: 7, tensor_parallel_size: 2, enforce_eager: true },
    ],
    ["class A:\n  def start(self):\n    self.n = 3\n    self.llm = LLM('m', max_num_seqs=self.n)", { max_num_seqs: 3 }],
    ["N = 1\nif False:\n  N = 2\nelif N:\n  N = 3\nelse:\n  N = 4\nLLM('m', max_num_seqs=N)", { max_num_seqs: 3 }],
    [">>> N = 3\n>>> llm = LLM('m',\n...     max_num_seqs=N)", { max_num_seqs: 3 }],
    ["llm = LLM('m',\u00A0max_num_seqs=3)", { max_num_seqs: 3 }],
    ["    N = 3\n    llm = LLM('m', max_num_seqs=N)", { max_num_seqs: 3 }],
    [
      "# LLM('x')\n'''LLM('y')'''\nllm = AsyncLLM.from_engine_args(AsyncEngineArgs(f'{\"m\"}', max_num_seqs=1))",
      { max_num_seqs: 1 },
    ],
  ])("reads %j", (text, args) => {
    expect(pythonFormat.recognises(text)).toBe(true);
    expect(read(text).launches.map(({ imported }) => [imported.model_name, imported.args])).toEqual([["m", args]]);
  });

  it.each([
    ["args = parser.parse_args()\nLLM('m', max_num_seqs=args.batch)", "args.batch"],
    ["n = torch.cuda.device_count()\nLLM('m', max_num_seqs=n * 2)", "n"],
    ["LLM('m', max_num_seqs=int(os.environ['BATCH']))", "BATCH"],
    ["n = 4\nif big():\n  n = 8\nLLM('m', max_num_seqs=n)", "n"],
    ["for n in sizes:\n  LLM('m', max_num_seqs=n)", "n"],
    ["def serve(n=4):\n  LLM('m', max_num_seqs=n)", "n"],
  ])("asks for the value in %j, and can write the answer", (text, name) => {
    expect(launch(text).imported).toMatchObject({ args: {}, unknown_args: ["max_num_seqs"], unresolved: [name] });
    expect(edited(text, "max_num_seqs", 9).text).toMatch(/max_num_seqs=9\)$/);
  });

  it("does not guess at a constant that is not valid Python", () => {
    const { imported } = launch(
      "sizes = [1, 2 4]\nspec = {'method': 'mtp' 'a': 1}\nLLM('m', cudagraph_capture_sizes=sizes, speculative_config=spec)",
    );
    expect(imported.unknown_args).toEqual(["cudagraph_capture_sizes", "speculative_config"]);
  });

  it("warns of keywords that it cannot see", () => {
    expect(launch("LLM(**vars(args))").messages[0].text).toContain("Keywords from args");
  });

  it("ignores variables that are set too late", () => {
    expect(launch("LLM('m')\nos.environ['HCCL_BUFFSIZE'] = '9'").imported.env).toEqual({});
  });

  it("names the line of a broken call, and each limit", () => {
    expect(() => read("x = 1\nllm = LLM('m',\n  max_num_seqs=4\n  enforce_eager=True)")).toThrow(
      expect.objectContaining({ line: 4 }),
    );
    expect(() => read("llm = LLM('m', max_num_seqs=")).toThrow("ends before its brackets");
    expect(() => read(`LLM('m', a=${"[".repeat(500)}${"]".repeat(500)})`)).toThrow("limit of 64");
    expect(() => read(`a = 'xx'\n${"a = a + a\n".repeat(40)}LLM(a)`)).toThrow("limit of 8 MiB");
    expect(() => read(`a = {}\n${"a = {1: a, 2: a}\n".repeat(40)}LLM('m', additional_config=a)`)).toThrow(
      "limit of 8 MiB",
    );
    expect(() => read("a = {}\na['a'] = a\nLLM('m', additional_config=a)")).toThrow("limit of 64");
  });

  it("does not take prose or a traceback for code", () => {
    expect(pythonFormat.recognises("# like LLM(model)\nvllm serve m")).toBe(false);
    expect(pythonFormat.recognises('  File "run.py", line 3, in <module>\n    llm = LLM(\nValueError: no')).toBe(false);
  });
});

describe("writing Python", () => {
  it.each([
    ["max_num_seqs", 32, "BATCH = 24", "BATCH = 32"],
    ["compilation_config.cudagraph_capture_sizes", [3, 12, 24, 36, 72], "12, 36", "12, 24, 36"],
    ["compilation_config.cudagraph_capture_sizes", [3, 12, 36], "36, 72]", "36]"],
    ["compilation_config.cudagraph_mode", null, 'cudagraph_mode="FULL_DECODE_ONLY", ', ""],
    ["speculative_config.enforce_eager", null, '            "enforce_eager": True,\n', ""],
    ["max_num_batched_tokens", 512, "72]),\n", "72]),\n        max_num_batched_tokens=512,\n"],
    ["env.HCCL_BUFFSIZE", "400", '"4,5"\n', '"4,5"\nos.environ["HCCL_BUFFSIZE"] = "400"\n'],
    ["env.HCCL_OP_EXPANSION_MODE", null, 'os.environ["HCCL_OP_EXPANSION_MODE"] = "AIV"\n', ""],
  ])("sets %s to %j and changes nothing else", (path, value, before, after) => {
    expect(edited(offline, path, value)).toEqual({ text: offline.replace(before, after) });
    const windows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    expect(edited(windows(offline), path, value)).toEqual({ text: windows(offline.replace(before, after)) });
  });

  it.each([
    ["compilation_config.cudagraph_mode", "PIECEWISE", "CUDAGraphMode.FULL,", "CUDAGraphMode.PIECEWISE,"],
    ["compilation_config.cudagraph_capture_sizes", [1, 4, 16, 32], "16\n    ]", "16,\n        32\n    ]"],
    ["env.HCCL_BUFFSIZE", "512", "str(400)", "str(512)"],
  ])("keeps the manner in which %s is written", (path, value, before, after) => {
    expect(edited(SETTINGS, path, value)).toEqual({ text: SETTINGS.replace(before, after) });
  });

  it.each([
    "LLM('m', max_num_seqs=N, max_num_batched_tokens=N * 64)",
    "LLM('a', max_num_seqs=N)\nLLM('b', max_num_seqs=N)",
    "LLM('a', max_num_seqs=N)\nbenchmark(N)",
  ])("leaves a constant that something else uses: %s", (calls) => {
    expect(edited(`N = 8\n${calls}`, "max_num_seqs", 4)).toEqual({ text: `N = 8\n${calls.replace("=N", "=4")}` });
  });

  it("gives the edited deployment when read again", () => {
    const size = fc.integer({ min: 1, max: 40 });
    const values = {
      max_num_seqs: size,
      enforce_eager: fc.boolean(),
      quantization: fc.string({ unit: fc.constantFrom(..."a'\"\\\n{ #é") }),
      "compilation_config.cudagraph_mode": fc.constantFrom("FULL", "NONE"),
      "compilation_config.cudagraph_capture_sizes": fc.subarray([1, 3, 4, 12, 16, 36, 72, 80]),
      "compilation_config.pass_config.enable_sp": fc.boolean(),
      speculative_config: fc.record(
        { method: fc.constant("mtp"), num_speculative_tokens: size },
        { noNullPrototype: true },
      ),
      "speculative_config.num_speculative_tokens": size,
      "additional_config.torchair_graph_config.enabled": fc.boolean(),
      "env.HCCL_BUFFSIZE": size,
      "env.HCCL_OP_EXPANSION_MODE": fc.constant("AIV"),
    };
    const edit = fc.oneof(
      ...Object.entries(values).map(([path, value]) =>
        fc.record({ path: fc.constant(path), value: fc.option(value, { freq: 3 }) }),
      ),
    );
    const scripts = fc.constantFrom(offline, SETTINGS, ONE_LINE, SETTINGS.replaceAll("\n", "\r\n"));
    fc.assert(
      fc.property(scripts, fc.array(edit, { minLength: 1, maxLength: 5 }), (text, edits) => {
        const before = launch(text);
        const result = before.rewrite(edits);
        expect(result).toHaveProperty("text");
        const { args, env } = applyEdits(before.imported, edits);
        const after = launch(result.text).imported;
        expect([after.model_name, after.args, after.env]).toEqual([before.imported.model_name, args, env]);
      }),
      { seed: 13, numRuns: 400 },
    );
  });
});
