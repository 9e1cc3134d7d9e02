import { applyEdits, type Edit } from "@rungs/planner/deployment";
import fc from "fast-check";
import { expect, test } from "vitest";
import { edited, fixture, LAUNCH_SAMPLES, launchesOf, launchOf, sample } from "./support.ts";

const SIZES = "compilation_config.cudagraph_capture_sizes";

test.each<[string, Record<string, Edit["value"]>, string, string]>([
  ["01", { max_num_seqs: 64 }, "seqs=100", "seqs=64"],
  ["01", { enable_prefix_caching: true }, "--no-enable-prefix", "--enable-prefix"],
  ["01", { "env.HCCL_BUFFSIZE": "9" }, "$ vllm", "$ HCCL_BUFFSIZE=9 vllm"],
  ["02", { [SIZES]: [1, 20] }, '_ONLY"\n', '_ONLY",\n    "cudagraph_capture_sizes": [1, 20]\n'],
  ["02", { async_scheduling: null }, "--async-scheduling \\\n", ""],
  ["02", { enforce_eager: true }, "}' \\\n\n", "}' \\\n--enforce-eager \\\n\n"],
  ["02", { "env.HCCL_BUFFSIZE": null }, "export HCCL_BUFFSIZE=512   # 之前是 200\n", ""],
  ["03", { data_parallel_size: 32 }, "size $3", "size 32"],
  ["03", { "compilation_config.cudagraph_mode": null }, '"cudagraph_mode": "FULL_DECODE_ONLY", ', ""],
  ["04", { tensor_parallel_size: 4 }, "TP:-8", "TP:-4"],
  ["04", { "compilation_config.cudagraph_mode": "FULL" }, "MODE:-FULL_AND_PIECEWISE", "MODE:-FULL"],
  ["04", { "speculative_config.method": "eagle" }, "mtp", "eagle"],
  ["05", { "additional_config.torchair_graph_config.graph_batch_sizes": [6, 8, 14] }, "[6,14]", "[6,8,14]"],
  ["06", { "compilation_config.mode": 3 }, "48]' \\\n", "48]' \\\n    -cc.mode 3 \\\n"],
  ["07", { [SIZES]: [1, 8, 20, 36, 72] }, "8,18,", "8,20,"],
  ["08", { enforce_eager: true }, "size 6\n", "size 6\n      --enforce-eager\n"],
  ["09", { max_num_seqs: 64 }, 'value: "300"', 'value: "64"'],
  ["09", { max_loras: null }, "        - --max-loras\n        - '4'\n", ""],
  ["11", { cudagraph_capture_sizes: [1, 2, 4, 8, 16, 32, 60] }, '"32", ', '"32", "60", '],
  ["12", { "compilation_config.pass_config.enable_sp": true }, "enable_sp: false", "enable_sp: true"],
  ["12", { enable_expert_parallel: false }, "enable_expert_parallel: true", "no-enable-expert-parallel: true"],
  ["16", { max_num_batched_tokens: 4096 }, "8192", "4096"],
  [
    "17",
    { compilation_config: { cudagraph_mode: "FULL" } },
    '"{"cudagraph_mode": "FULL_DECODE_ONLY"}"',
    `'{"cudagraph_mode":"FULL"}'`,
  ],
])("sample %s with %j changes nothing else", async (number, changes, before, after) => {
  const expected = sample(number).replace(before, () => after);
  expect(await edited(sample(number), changes)).toBe(expected);
  expect(await edited(sample(number).replaceAll("\n", "\r\n"), changes)).toBe(expected.replaceAll("\n", "\r\n"));
});

test.each<[string, Record<string, Edit["value"]>, string]>([
  ["vllm serve m -tp 2 -tp 4", { tensor_parallel_size: 8 }, "vllm serve m -tp 2 -tp 8"],
  ["vllm serve m -tp 2 -ep -tp 4", { tensor_parallel_size: null }, "vllm serve m -ep"],
  [
    "vllm serve m -cc.cudagraph_capture_sizes+=1,2",
    { [SIZES]: [1, 2, 4] },
    "vllm serve m -cc.cudagraph_capture_sizes+=1,2,4",
  ],
  [
    `A=(\n  m  # model\n  -tp 2  # cards\n)\nvllm serve "\${A[@]}"`,
    { enforce_eager: true },
    `A=(\n  m  # model\n  -tp 2  # cards\n  --enforce-eager\n)\nvllm serve "\${A[@]}"`,
  ],
  [
    "export HCCL_BUFFSIZE=1\nexport HCCL_BUFFSIZE=2 A=1\nvllm serve m",
    { "env.HCCL_BUFFSIZE": null },
    "export A=1\nvllm serve m",
  ],
  [
    "N=8\nvllm serve a --max-num-seqs $N\nvllm serve b --max-num-seqs $N",
    { max_num_seqs: 4 },
    "N=8\nvllm serve a --max-num-seqs 4\nvllm serve b --max-num-seqs $N",
  ],
  [
    "vllm serve m",
    { "speculative_config.model": "it's $(here)" },
    `vllm serve m --speculative-config '{"model":"it'\\''s $(here)"}'`,
  ],
])("%j with %j", async (text, changes, expected) => expect(await edited(text, changes)).toBe(expected));

test("a variable that sets two options is left alone, with a note", async () => {
  expect((await launchOf(sample("16"))).rewrite([{ path: "max_num_seqs", value: 32 }])).toEqual({
    text: sample("16").replace("seqs $CONC", "seqs 32"),
    note: expect.stringContaining("came from a variable"),
  });
});

test("what cannot be written is refused, with why", async () => {
  await expect(edited('vllm serve m -cc "$CONFIG"', { [SIZES]: [1] })).rejects.toThrow(
    "comes from a variable that this text does not set",
  );
  await expect(edited(sample("12"), { "env.HCCL_BUFFSIZE": "1" })).rejects.toThrow("A config file holds no variables");
  await expect(edited(sample("09"), { performance_mode: "throughput" })).rejects.toThrow(
    "vLLM 0.13.0 has no option --performance-mode",
  );
});

const size = fc.integer({ min: 1, max: 4096 });
const sizes = fc.array(size, { minLength: 1, maxLength: 6 });
const VALUES: Record<string, fc.Arbitrary<Edit["value"]>> = {
  max_num_seqs: size,
  max_model_len: size,
  tensor_parallel_size: size,
  max_cudagraph_capture_size: size,
  cudagraph_capture_sizes: sizes,
  enforce_eager: fc.boolean(),
  enable_expert_parallel: fc.boolean(),
  enable_chunked_prefill: fc.boolean(),
  [SIZES]: sizes,
  "compilation_config.cudagraph_mode": fc.constantFrom("NONE", "FULL", "FULL_DECODE_ONLY"),
  "compilation_config.pass_config.enable_sp": fc.boolean(),
  speculative_config: fc.record(
    { method: fc.constantFrom("mtp", "eagle3"), num_speculative_tokens: size },
    { noNullPrototype: true },
  ),
  "speculative_config.num_speculative_tokens": size,
  "speculative_config.model": fc.constantFrom("a b", "it's", 'say "$HOME"', "a: b #c", "back\\slash"),
  "additional_config.torchair_graph_config.graph_batch_sizes": sizes,
  "env.HCCL_BUFFSIZE": size.map(String),
  "env.VLLM_USE_V2_MODEL_RUNNER": fc.constantFrom("0", "1"),
};
const anyEdit = fc.oneof(
  ...Object.entries(VALUES).map(([path, values]) => fc.option(values, { freq: 3 }).map((value) => ({ path, value }))),
);

test.each(LAUNCH_SAMPLES.filter((name) => !name.includes("other-engine")))(
  "reading %s after any edits gives the edited deployment",
  async (name) => {
    const launches = await launchesOf(fixture(`samples/${name}`));
    const property = fc.asyncProperty(
      fc.nat(launches.length - 1),
      fc.array(anyEdit, { minLength: 1, maxLength: 5 }),
      async (index, all) => {
        const edits = all.filter(({ path }) => !(name.includes("serve-config") && path.startsWith("env.")));
        const launch = launches[index];
        const result = launch?.rewrite(edits);
        if (!launch || !result || "refused" in result) throw new Error(JSON.stringify(result));
        const { args, env } = applyEdits(launch.imported, edits);
        const reread = (await launchesOf(result.text))[index]?.imported;
        expect({ args: reread?.args, env: reread?.env }).toEqual({ args, env });
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 30 });
  },
);
