import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { check } from "../../src/check/index.ts";
import { read } from "../../src/index.ts";
import { edited, fixture, launchesOf, launchOf } from "./support.ts";

const NAMES = readdirSync(new URL("../../../../fixtures/wrappers/", import.meta.url));
const wrapper = (name) => fixture(`wrappers/${name}`);
const CHANGES = { max_num_seqs: 40, "compilation_config.cudagraph_capture_sizes": [8, 40] };

describe.each(NAMES)("%s", (name) => {
  const text = wrapper(name);

  test.each([
    ["as it is", text],
    ["with CRLF and a byte order mark", `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["in a code fence", `Our setup:\n\n\`\`\`\n${text}\`\`\`\n`],
  ])("is one launch of 24 requests, %s", async (_, written) => {
    const { imported } = await launchOf(written);
    expect(imported).toMatchObject({ model_name: "Qwen/Qwen3-8B", args: { max_num_seqs: 24 } });
    expect(imported.env).toEqual({ VLLM_USE_V2_MODEL_RUNNER: "1" });
    expect(imported.args.enforce_eager).toBeUndefined();
    expect(imported.rejected).toBeUndefined();
  });

  test("takes a changed and a new option, in its own style", async () => {
    const after = await edited(text, CHANGES);
    expect((await launchOf(after)).imported.args).toMatchObject({
      max_num_seqs: 40,
      compilation_config: { cudagraph_capture_sizes: [8, 40] },
    });
    expect(
      after
        .split("\n")
        .filter((line) => !text.split("\n").includes(line))
        .join("\n"),
    ).toMatchSnapshot();
  });

  test("takes a new variable, or says that it cannot", async () => {
    const result = (await launchOf(text)).rewrite([{ path: "env.TORCH_COMPILE_DISABLE", value: "1" }]);
    if (/modal|word-list/.test(name)) expect(result.refused).toContain("TORCH_COMPILE_DISABLE");
    else expect((await launchOf(result.text)).imported.env.TORCH_COMPILE_DISABLE).toBe("1");
  });
});

test.each([
  ["Dockerfile", { engine: { release: "0.34.0" } }],
  ["apptainer.sbatch", { engine: { release: "0.34.0" }, device: "H100" }],
  ["ray-service.yaml", { device: "H200" }],
  ["spark-recipe.yaml", { device: "GB10" }],
  ["modal.py", { engine: { release: "0.34.0" }, device: "H100" }],
  ["helm-template.yaml", { problems: ["options-unread"] }],
])("%s tells %j", async (name, told) => {
  expect((await launchOf(wrapper(name))).imported).toMatchObject(told);
});

const pod = (...args) =>
  `apiVersion: v1\nkind: Pod\nspec:\n  containers:\n  - image: vllm/vllm-openai:v0.34.0\n    args:\n    - m/m\n${args.map((arg) => `    - ${arg}\n`).join("")}`;

test.each([
  "{{ .Values.seqs | quote }}",
  '"{{ seqs }}"',
  `\${tuner.seqs}`,
  `\${SEQS}`,
  "__SEQS__",
  '"{seqs}"',
  '"@SEQS@"',
])("the placeholder %s is an unknown value", async (placeholder) => {
  for (const text of [pod("--max-num-seqs", placeholder), `vllm serve m/m --max-num-seqs ${placeholder}`]) {
    const { imported } = await launchOf(text);
    expect(imported.unknown_args).toEqual(["max_num_seqs"]);
    expect(imported.rejected).toBeUndefined();
  }
});

test("a sparkrun recipe with no command is its defaults", async () => {
  const text = 'recipe_version: "2"\nmodel: Qwen/Qwen3-8B\nruntime: vllm\ndefaults:\n  tensor_parallel: 2\n  port: 1\n';
  expect((await launchOf(text)).imported.args).toEqual({ tensor_parallel_size: 2 });
  expect(await edited(text, { max_num_seqs: 8 })).toBe(`${text}  max_num_seqs: 8\n`);
});

test("an LLMInferenceService has a launch for each role, with its parallelism", async () => {
  const text = `kind: LLMInferenceService
apiVersion: serving.kserve.io/v1alpha1
metadata: {name: pd}
spec:
  model: {uri: "pvc://models/Qwen3-30B-A3B"}
  parallelism: {tensor: 2, data: 4, expert: true}
  worker: {containers: [{name: main}]}
  prefill:
    parallelism: {tensor: 8}
`;
  expect((await launchesOf(text)).map(({ label, imported }) => [label, imported.args])).toEqual([
    ["pd decode", { tensor_parallel_size: 2, data_parallel_size: 4, enable_expert_parallel: true }],
    ["pd prefill", { tensor_parallel_size: 8 }],
  ]);
});

test("words that Python may or may not add are left out, and said to be", async () => {
  const text =
    'import os, subprocess\nwords = ["vllm", "serve", "m/m", "-tp", "2"]\nif os.getenv("EAGER"):\n    words += ["--enforce-eager"]\nsubprocess.run(words)\n';
  expect((await launchOf(text)).imported).toMatchObject({
    args: { tensor_parallel_size: 2 },
    problems: ["options-unread"],
  });
});

test.each([
  'os.system(f"vllm serve m/m --max-num-seqs {N}")',
  'subprocess.run(shlex.split("vllm serve m/m --max-num-seqs " + str(N)))',
  'subprocess.Popen([sys.executable, "-m", "vllm.entrypoints.openai.api_server", "--model", "m/m", *["--max-num-seqs", str(N)]])',
  'asyncio.create_subprocess_exec("vllm", "serve", "m/m", "--max-num-seqs", str(N))',
])("%s is read, and changed at its variable", async (call) => {
  const text = `import os\nN = 24\n${call}\n`;
  expect(await edited(text, { max_num_seqs: 40 })).toBe(text.replace("24", "40"));
});

test.each([
  ["a base image", 'FROM vllm/vllm-openai:v0.34.0\nENTRYPOINT ["vllm", "serve"]\n'],
  ["another runtime of KServe", wrapper("inference-service.yaml").replace("huggingface", "sklearn")],
  [
    "YAML with a merge key",
    "shared: &shared\n  LOG: info\njobs:\n  - envs:\n      <<: *shared\n    model: Qwen/Qwen3-8B\n",
  ],
  ["one word of another engine", "backend:\n  VLLM_FLASHINFER_ALLREDUCE_BACKEND: trtllm\n"],
])("%s starts no server", async (_, text) => {
  expect(await read(text)).toMatchObject({ kind: "none", reason: expect.stringContaining("No command here") });
});

test.each([
  ["vLLM Version : 0.23.1rc1.dev40+g0123abcde (git sha: 0123abcde)"],
  ["see issue (the second one) for more"],
  ["output was `weird"],
])("the line of prose %j hides no command", async (prose) => {
  expect((await launchOf(`${prose}\n\nvllm serve m/m --max-num-seqs 16\n`)).imported.args).toEqual({
    max_num_seqs: 16,
  });
});

test("a command in a value that no shell is known to run goes on over its lines", async () => {
  const text = (key) => `image: a\nnode:\n  ${key}: |\n    vllm serve m/m\n      --max-num-seqs 16\n`;
  expect((await launchOf(text("server_cmd"))).imported.args).toEqual({ max_num_seqs: 16 });
  expect((await launchOf(text("run"))).imported.problems).toEqual(["command-ends-early"]);
});

test.each([
  ["python -m vllm.entrypoints.openai.api_server Qwen/Qwen3-32B", "warning", "ignores a model"],
  ["#!/bin/bash\r\nvllm serve Qwen/Qwen3-8B\r\n", "warning", "CRLF"],
  [`${pod("--tensor-parallel-size=8")}    resources: {limits: {nvidia.com/gpu: 4}}\n`, "warning", "gets 4 devices"],
  ["vllm serve Qwen/Qwen3-8B --dtype bf16", "error", "bfloat16"],
  [`${wrapper("helm-release.yaml")}            maxModelLen: 1048576\n`, "error", "1.048576e+06"],
  [
    "cat > c.yaml <<E\nmax-num-seqs: 8\nE\nsed -i s/8/64/ c.yaml\nvllm serve Qwen/Qwen3-8B --config c.yaml",
    "warning",
    "a command changes it",
  ],
])("%j has the %s about %s", async (text, severity, words) => {
  const { findings } = (await check({ text })).reportOf(0);
  expect(findings).toContainEqual(expect.objectContaining({ severity, title: expect.stringContaining(words) }));
});

test("an empty speculative config is none", async () => {
  expect((await launchOf('vllm serve m/m --speculative-config ""')).imported).toEqual(
    (await launchOf("vllm serve m/m")).imported,
  );
});

test("a model is known by the folder that is mounted at its path", async () => {
  const text = "docker run -v $HOME/models/Qwen3-8B:/model:ro vllm/vllm-openai /model";
  expect((await check({ text })).reportOf(0).deployment.model.name).toBe("Qwen3-8B");
});

test("what only later parsers refuse is a warning on an old release", async () => {
  const { imported, messages } = await launchOf(
    "docker run vllm/vllm-openai:v0.7.1 m/m --enable-chunked-prefill false",
  );
  expect([imported.rejected, messages[0].severity]).toEqual([undefined, "warning"]);
});
