import { expect, test } from "vitest";
import { read } from "../../src/index.ts";
import { edited, fixture, launchesOf, launchOf, sample } from "./support.ts";

const FENCE = "```";
const POD = "kind: Pod\nspec:\n  containers:\n  - image: vllm/vllm-openai\n    args: [m, --max-num-seqs, '8']\n";

test.each([
  ["a pod", POD],
  ["a manifest under a title", `Our manifest (it's in prod):\n${POD}`],
  ["a manifest under its command", `$ cat pod.yaml\n${POD}`],
  ["a manifest in a here-document", `kubectl apply -f - <<EOF\n${POD}EOF\n`],
  [
    "a Job in JSON",
    JSON.stringify(
      {
        kind: "Job",
        spec: {
          template: {
            spec: { containers: [{ image: "own", command: ["vllm", "serve", "m", "--max-num-seqs", "8"] }] },
          },
        },
      },
      null,
      2,
    ),
  ],
  ["a pod among other resources", `kind: Service\nspec: {}\n---\n${POD}--- # more\nkind: Role\n`],
  ["a pod beside a broken resource", `kind: Service\nspec: [\n---\n${POD}`],
  ["a command above a table", "vllm serve m --max-num-seqs 8\n\nsize,count\n1,20\n2,30\n"],
  ["Python in colour", "llm = LLM(\x1b[33m'm'\x1b[0m, max_num_seqs=8)\n"],
  ["a pod with an init container", `${POD}  initContainers:\n  - image: vllm/vllm-openai\n    args: [other]\n`],
  [
    "a ConfigMap with the config file",
    `apiVersion: v1\nkind: ConfigMap\ndata:\n  a.yaml: |\n    max-num-seqs: 8\n---\n${POD.replace("--max-num-seqs, '8'", "--config, /etc/a.yaml")}`,
  ],
  [
    "a plain scalar in sh -c",
    "containers:\n- image: own\n  command:\n  - sh\n  - -c\n  - vllm serve m\n    --max-num-seqs 8\n",
  ],
  [
    "Compose with merged anchors",
    "x-base: &base\n  image: vllm/vllm-openai\n  environment: {A: b}\nservices:\n  llm:\n    <<: *base\n    command: [m, --max-num-seqs, '8']\n",
  ],
  [
    "Compose with a shell",
    "services:\n  llm:\n    image: own\n    entrypoint: bash -c\n    environment:\n      N: 8\n    command: ['vllm serve m --max-num-seqs $$N']\n",
  ],
  ["a container's lists alone", "    command: [vllm, serve]\n    args:\n    - m\n    - --max-num-seqs=8\n"],
  ["its arguments alone", "args: [--model, m, --max-num-seqs=8]\n"],
  ["a Compose service alone", "image: vllm/vllm-openai\ncommand: --model m --max-num-seqs 8\n"],
  ["a chart that keeps the command with the image", "image:\n  command: [vllm, serve, m, --max-num-seqs=8]\n"],
  ["a command under an issue's labels", "image: own\ncommand:\nvllm serve m \\\n  --max-num-seqs 8\n"],
  [
    "a config file printed before its command",
    "root@node:/w# cat a.yaml\nmax-num-seqs: 8\nroot@node:/w# vllm serve m --config a.yaml\n",
  ],
  ["a config file under its name", "vllm serve m --config /etc/a.yaml\n\n# a.yaml\nmax-num-seqs: 8\n"],
  ["a script in any YAML", "envs:\n  N: 8\nrun: >\n  vllm serve m\n  --max-num-seqs $N\n"],
  ["a config file with yes and no", "model: m\nmax-num-seqs: 8\nenable-lora: yes\nenforce-eager: no\n"],
  ["a fence in a list", `1. Run:\n\n   ~~~sh\n   vllm serve m \\\n     --max-num-seqs 8\n   ~~~\n`],
  ["a quoted fence", `> ${FENCE}\n> vllm serve m \\\n>   --max-num-seqs 8\n> ${FENCE}\n`],
  ["a fence on its command's lines", `${FENCE}vllm serve m \\\n --max-num-seqs 8${FENCE}\nIt's slow.`],
  ["a command beside a fence", `vllm serve m --max-num-seqs 8\n${FENCE}\nsome output\n${FENCE}`],
  [
    "a config file in its own fence",
    `${FENCE}yaml\nmax-num-seqs: 8\n${FENCE}\n${FENCE}\nvllm serve m --config a.yaml\n${FENCE}`,
  ],
  ["a template and its call", `${FENCE}\nvllm serve m --max-num-seqs $1\n${FENCE}\n${FENCE}\nbash run.sh 8\n${FENCE}`],
  ["Python in a fence", `Like so:\n${FENCE}python\nfrom vllm import LLM\nllm = LLM("m", max_num_seqs=8)\n${FENCE}`],
])("%s is read and edited in place", async (_, text) => {
  const { imported } = await launchOf(text);
  expect(imported).toMatchObject({ model_name: "m", args: { max_num_seqs: 8 } });
  expect(imported.rejected).toBeUndefined();
  expect(await edited(text, { max_num_seqs: 24 })).toBe(text.replace("8", "24"));
  const more = await edited(text, { "compilation_config.cudagraph_capture_sizes": [1, 2], enforce_eager: true });
  expect((await launchOf(more)).imported.args).toMatchObject({
    compilation_config: { cudagraph_capture_sizes: [1, 2] },
    enforce_eager: true,
  });
});

test.each([
  [[1, 8, 16], "- 1 # one\n- 8 # eight\n- 16\n"],
  [[1, 2, 4, 8], "- 1 # one\n- 2\n- 4\n- 8 # eight\n"],
  [[4, 8], "- 4\n- 8 # eight\n"],
  [[1, 2], "- 1 # one\n- 2\n"],
])("the sizes that stay in %j keep their comments", async (sizes, lines) => {
  const config = (list) => `model: m\ncudagraph-capture-sizes:\n${list}port: 1\n`;
  expect(await edited(config("- 1 # one\n- 8 # eight\n"), { cudagraph_capture_sizes: sizes })).toBe(config(lines));
});

test("a chart takes a quoted switch for on", async () => {
  const values = 'servingEngineSpec:\n  modelSpec:\n  - modelURL: m\n    vllmConfig: {enableChunkedPrefill: "true"}\n';
  const { imported } = await launchOf(values);
  expect([imported.args, imported.rejected]).toEqual([{ enable_chunked_prefill: true }, undefined]);
});

test("a command and its start-up log are one server", async () => {
  const log = fixture("samples/20-startup-ascend-thinned.log");
  const { imported } = await launchOf(`${FENCE}\nvllm serve m\n${FENCE}\n${FENCE}\n${log}${FENCE}`);
  expect(imported.model_name).toBe("m");
  expect(imported.observed).toEqual((await launchOf(log)).imported.observed);
});

test("a file in UTF-16 is named as such", async () => {
  await expect(read(Buffer.from(`\uFEFF${POD}`, "utf16le").toString())).rejects.toThrow("Save it as UTF-8");
});

test("an edit to a group's variable spares a launch outside the group", async () => {
  const node = (rank) => `vllm serve m -dp 2 --data-parallel-rank ${rank} --max-num-seqs $N\n`;
  const text = `N=8\n${node(0)}vllm serve other --max-num-seqs $N\n${node(1)}`;
  const launches = await launchesOf(await edited(text, { max_num_seqs: 24 }));
  expect(launches.map(({ imported }) => imported.args.max_num_seqs)).toEqual([24, 8, 8]);
});

test("broken YAML names its line", async () => {
  await expect(read(sample("09").replace('- "4"', "\t- 4"))).rejects.toMatchObject({ name: "InputError", line: 32 });
});

test("a config file warns that false is dropped", async () => {
  expect((await launchOf(sample("12"))).messages.map(({ text }) => text)).toEqual([
    expect.stringContaining("Write no-async-scheduling: true"),
  ]);
});

test("a mapping in a config file is refused by the releases that take only JSON in a string", async () => {
  const config = "model: m\ncompilation-config:\n  cudagraph_mode: FULL\n";
  expect((await launchOf(config, { vllm_version: "0.13.0" })).imported).toMatchObject({
    unknown_args: ["compilation_config"],
    rejected: expect.stringContaining("as JSON in a string"),
  });
  expect((await launchOf(config, { vllm_version: "0.18.0" })).imported.rejected).toBeUndefined();
});
