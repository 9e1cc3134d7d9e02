import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { decodeLink } from "@rungs/planner";
import fc from "fast-check";
import { expect, test } from "vitest";
import { rungs, scratchFile } from "./rungs.ts";

const MARKER = /zq9x/i;
const marker = fc.constantFrom("ZQ9X", "sk-zq9xabcdefgh", "hf_Zq9x", "zq9x0000");
const url = fc.constantFrom(
  "https://§:§@host/Qwen3-32B?sig=§",
  "https://§@host:9000",
  "s3://u:§/§@bucket/own-model#§",
  "https://u:§?§@host/Qwen3-32B",
  "https://host/Qwen3-32B?a=§/§@§",
  "u:§@host:9000",
);
// biome-ignore format: one position is one item
const word = fc.constantFrom("--api-key §", "--api-key=§", "–api-key=§", "—api-key §", "- -api-key §", "-api-key=§", "-§", "--§", "--api-key§",
  "--api-key:§", "- §", "§", "KEY=§", "--hf-token §", "--served-model-name §", "--unheard-of §", "--enforce-eager=§", "--enforce-eager §", "'¤'",
  "--tokenizer '¤'", "--config '¤.yaml'", "--config /§/a.yaml", "-tp '¤'", "--cudagraph-capture-sizes 1 2 '¤'", "--cudagraph-capture-sizes 1 –api-key=§",
  "--dtype '¤'", "--attention-backend '¤'", "--quantization '¤'", `-sc '{"model":"¤","num_speculative_tokens":2}'`, `-sc '{"method":"¤"}'`,
  `--kv-transfer-config '{"kv_connector_extra_config":{"key":"§"}}'`, `--kv-transfer-config '{"kv_connector":"¤"}'`, `--additional-config '{"key" "§"}'`,
  `--hf-overrides '["§"]'`, `-cc '{"§":1}'`, `-cc '{"cache_dir":["§"]}'`, `-cc '{"cudagraph_mode":"¤"}'`, "§$UNSET", "\n-§", `\n'{"key":"§"}'`, "# §", "; ) §");
const start = fc.constantFrom(
  "vllm serve",
  "HF_TOKEN=§ vllm serve",
  "HCCL_BUFFSIZE='¤' vllm serve",
  "docker run -e K=§ vllm/vllm-openai:v0.26.0",
);
const model = fc.constantFrom("Qwen/Qwen3-32B", "/§/Qwen3-32B", "'¤'");
const command = fc
  .tuple(start, model, fc.array(word, { maxLength: 2 }), url, marker)
  .map(([program, name, words, address, key]) =>
    `${[program, name, "--max-num-seqs 20", ...words].join(" ")}\n`.replaceAll("¤", address).replaceAll("§", key),
  );
const commands = fc.sample(command, { seed: 10, numRuns: 500 });

function filesOf(texts: string[]) {
  const folder = dirname(scratchFile("empty", ""));
  return texts.map((text, index) => {
    writeFileSync(join(folder, `${index}.sh`), text);
    return join(folder, `${index}.sh`);
  });
}

const leaks = (output: string) => output.split("\n").filter((line) => MARKER.test(line));

test.each([["--github"], ["--json"]])("check %s shows no word that no rule reads", (flag) => {
  const { stdout, stderr } = rungs(["check", ...filesOf(commands), flag]);
  expect(stdout).toContain("decode-gap");
  expect(leaks(stdout + stderr)).toEqual([]);
});

test("nor do a link, a comparison and the messages of fix", { timeout: 60_000 }, () => {
  const files = filesOf(commands);
  const { deployments } = JSON.parse(rungs(["check", ...files, "--json"]).stdout);
  const planned = deployments.filter(({ ladder }) => ladder).map(({ file }) => commands[files.indexOf(file)]);
  const fences = (texts: string[]) => texts.map((text) => `\`\`\`bash\n${text}\`\`\`\n`).join("");
  const links = rungs(["link", "-"], { input: fences(planned) })
    .stdout.trim()
    .split("\n");
  expect(links.length).toBeGreaterThan(50);
  expect(leaks(links.map((link) => JSON.stringify(decodeLink(link))).join("\n"))).toEqual([]);
  expect(leaks(rungs(["fix", "-"], { input: fences(planned) }).stderr)).toEqual([]);
  expect(leaks(rungs(["compare", "-", "--json"], { input: fences(planned.slice(0, 20)) }).stdout)).toEqual([]);
});

test.each([["--github"], ["--json"]])("text from a file stays text with %s", (flag) => {
  const launch = (name: string) =>
    `docker run --name '${name}' vllm/vllm-openai '/m/\u001B[31m\u009B\u202EQwen3-32B' --max-num-seqs 600`;
  const input = `${launch("::error::a")}\n${launch("##[error]\n::warning::b")} -tp 2\n`;
  const { stdout, stderr } = rungs(["check", "-", flag, "--model", "Qwen3-32B", "--engine", "vllm@0.26.0"], { input });
  expect(stdout).toContain("decode-gap");
  expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\u202E|##\[|^\s*::\w+::/mu);
});
