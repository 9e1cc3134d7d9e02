import { describe, expect, test } from "vitest";
import { check, fixText, reportsOf } from "../../src/check/index.ts";
import { treeOf, walk } from "../../src/repository/index.ts";
import { renameRelease } from "../../src/repository/rename-release.ts";
import { launchesOf, launchOf } from "../launch/support.ts";

const SERVE = "vllm serve Qwen/Qwen3-8B";
const fence = (language, text) => `\`\`\`${language}\n${text}\n\`\`\`\n`;
const requestsIn = async (text) => (await launchesOf(text)).map(({ imported }) => imported.args.max_num_seqs);
const isWanted = ({ severity }) => severity !== "note";

describe("of two configs with one name, each launch gets its own", () => {
  test("in ConfigMaps", async () => {
    const pair = (name, requests) => `kind: ConfigMap
metadata: { name: ${name} }
data:
  config.yaml: "max-num-seqs: ${requests}"
---
kind: Pod
metadata: { name: ${name} }
spec:
  volumes: [{ name: c, configMap: { name: ${name} } }]
  containers:
    - image: vllm/vllm-openai:v0.26.0
      args: [Qwen/Qwen3-8B, --config, /etc/c/config.yaml]
`;
    expect(await requestsIn(`${pair("prefill", 4)}---\n${pair("decode", 64)}`)).toEqual([4, 64]);
  });

  test.each(["before", "after"])("in a manual that shows it %s the command", async (side) => {
    const example = (requests) => {
      const blocks = [
        fence("yaml", `# config.yaml\nmax-num-seqs: ${requests}`),
        fence("bash", `${SERVE} --config config.yaml`),
      ];
      return (side === "before" ? blocks : blocks.reverse()).join("\n");
    };
    expect(await requestsIn(example(4) + example(64))).toEqual([4, 64]);
  });
});

test("a fix reaches a config file also where the text holds Python too", async () => {
  const text =
    fence("bash", `${SERVE} --config serve.yaml`) + fence("python", 'from vllm import LLM\nLLM("Qwen/Qwen3-8B")');
  const config = "max-num-seqs: 20\ncudagraph-capture-sizes: [1, 2, 4, 8]\n";
  const beside = (path) =>
    path.endsWith("serve.yaml") ? { path: "serve.yaml", text: config, isEditable: true } : undefined;
  const checked = await check({ text, beside }, { engine: "vllm@0.26.0", device: "H100" });
  expect(fixText(checked, { isWanted, only: [0] }).edited["serve.yaml"]).toContain("20]");
});

test("a value from rungs.yaml does not vouch for a config file that is missing", async () => {
  const text = `${SERVE} --config gone.yaml --max-num-seqs 20 --cudagraph-capture-sizes 1 2`;
  const defaults = { values: [{ path: "tensor_parallel_size", value: 2 }] };
  expect(fixText(await check({ text }, { device: "H100", defaults }), { isWanted })).toMatchObject({ text, fixes: [] });
});

test("a config.json of something else beside a script is passed over", async () => {
  const files = { "config.json": '{"port": 8000}' };
  expect(reportsOf(await check({ text: "vllm serve /models/Qwen3-8B", files }))[0].plan.starts).toBe(true);
});

test("a config is found through --mount", async () => {
  const text =
    "docker run --mount type=bind,source=./big.yaml,target=/etc/v.yaml vllm/vllm-openai Qwen/Qwen3-8B --config /etc/v.yaml";
  const beside = (path) => (path === "./big.yaml" ? { path, text: "max-num-seqs: 7" } : undefined);
  expect((await launchOf(text, { beside })).imported.args.max_num_seqs).toBe(7);
});

test.each([
  ["another library's LLM", 'from crewai import LLM\nllm = LLM(model="gpt-4o")\nimport vllm', []],
  [
    "a list that an object holds",
    'import subprocess\nself.cmd = ["vllm", "serve", "M"]\nself.cmd.extend(["--max-num-seqs", "20"])\nsubprocess.Popen(self.cmd)',
    [20],
  ],
  [
    "a function that retries by calling itself",
    `wait_up() { curl -sf localhost:8000/health || { sleep 5; wait_up; }; }\n${SERVE} --max-num-seqs 3 &\nwait_up`,
    [3],
  ],
  [
    "an image without arguments under a command",
    fence("bash", `${SERVE} --max-num-seqs 3`) +
      fence("dockerfile", 'FROM vllm/vllm-openai\nENTRYPOINT ["vllm", "serve"]'),
    [3],
  ],
  ["a log whose lines are wrapped", "INFO Initializing a V1 LLM\nengine (v0.11.0) with config: model='x'", []],
])("what starts a server in %s", async (_, text, requests) => {
  expect(await requestsIn(text)).toEqual(requests);
});

test("a Dockerfile with no-break spaces is told of them", async () => {
  const text = 'FROM\u00A0vllm/vllm-openai\nCMD\u00A0["Qwen/Qwen3-8B"]\n';
  await expect(check({ text })).rejects.toThrow(/no-break/);
});

test("a short option of vLLM's is not taken for a shell's -c", async () => {
  const { imported } = await launchOf(`kind: Pod
spec:
  containers:
    - image: vllm/vllm-openai:v0.26.0
      args: [Qwen/Qwen3-8B, -dcp, "1", --max-num-seqs, "\${SEQS}"]
`);
  expect([imported.rejected, imported.unknown_args]).toEqual([undefined, ["max_num_seqs"]]);
});

test.each(["vllm-ascend@0.18.0", "vllm-ascend:v0.18.0", "ascend-aclgraph@0.18.0"])(
  "a comment takes engine=%s",
  async (name) => {
    const [{ deployment }] = reportsOf(await check({ text: `# rungs: engine=${name}\n${SERVE}` }));
    expect(deployment.engine).toBe("ascend-aclgraph@0.18.0");
  },
);

test.each([
  ["image: vllm-ascend:v0.18.0", /now names 0.23.0/],
  ["# rungs: engine=ascend-aclgraph@0.18.0", /now names 0.23.0/],
  ["V=0.18.0", /Change it to 0.23.0/],
])("a move says truly whether it renamed the release in %s", (written, said) => {
  const { text, remark } = renameRelease(written, new Set(["0.18.0"]), "0.23.0");
  expect(remark).toMatch(said);
  expect(text.includes("0.23.0")).toBe(remark.includes("now names"));
});

test("a walk refuses more than 100,000 files, and names the limit", () => {
  const treeWith = (files) => ({
    ...treeOf(new Map()),
    list: () => Array.from({ length: files }, (_, at) => ({ name: `${at}.sh` })),
  });
  expect(walk(treeWith(100_000), ".").paths).toHaveLength(100_000);
  expect(() => walk(treeWith(100_001), ".")).toThrow(/limit of 100,000/);
});
