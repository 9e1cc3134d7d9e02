import { InputError } from "@rungs/planner/deployment";
import fc from "fast-check";
import { expect, test } from "vitest";
import { read } from "../../src/index.ts";
import { fixture, LAUNCH_SAMPLES, launchOf } from "./support.ts";

const aliases = Array.from({ length: 30 }, (_, level) => `a${level + 1}: &a${level + 1} [*a${level}, *a${level}]`).join(
  "\n",
);
const DEEP = 5000;

test.each([
  ["a long text", "é".repeat(5 * 2 ** 20), "8 MiB"],
  ["a doubling variable", `X=ab\n${"X=$X$X\n".repeat(40)}vllm serve $X`, "8 MiB"],
  ["a doubling array", `X=(a)\n${`X=("\${X[@]}" "\${X[@]}")\n`.repeat(40)}vllm serve m`, "8 MiB"],
  ["a variable that is added to without end", "X+=abcdefgh\n".repeat(DEEP), "8 MiB"],
  ["loops in loops", `${"for i in {1..60}; do ".repeat(8)}:${"; done".repeat(8)}\nvllm serve m`, "8 MiB"],
  ["an alias bomb", `services: {}\na0: &a0 [x]\n${aliases}`, "8 MiB"],
  ["a function that calls itself", "f() { f; f; }; f", "64 levels"],
  ["an eval of itself", `X='eval "$X"'; eval "$X"`, "64 levels"],
  ["deep subshells", `${"( ".repeat(DEEP)}vllm serve m${" )".repeat(DEEP)}`, "64 levels"],
  ["deep defaults", `vllm serve ${"${A:-".repeat(DEEP)}m${"}".repeat(DEEP)}`, "64 levels"],
  ["deep JSON", `vllm serve m -sc '${"[".repeat(DEEP)}'`, "64 levels"],
  ["a deep dotted key", `vllm serve m -sc${".a".repeat(DEEP)}=1`, "64 levels"],
  ["deep YAML", `services: ${"[".repeat(DEEP)}`, "64 levels"],
  ["an endless range", "vllm serve m --cudagraph-capture-sizes {1..999999999}", "8 MiB"],
  ["too many words", `vllm serve m${" 1".repeat(70_000)}`, "65,536"],
  ["too many words in Compose", `services:\n  llm:\n    command: m${" 1".repeat(70_000)}`, "65,536"],
  ["too long a YAML list", `args:\n${"- 1\n".repeat(70_000)}`, "65,536"],
  ["too long a JSON list", `vllm serve m -cc.compile_sizes=[${"1,".repeat(70_000)}1]`, "65,536"],
  ["too many engines in Python", "LLM('m')\n".repeat(2000), "1,024"],
  ["too many servers", "vllm serve m\n".repeat(2000), "1,024"],
])("%s is refused, naming the limit", async (_, text, limit) => {
  await expect(read(text)).rejects.toMatchObject({ name: "InputError", message: expect.stringContaining(limit) });
});

const lines = (count, line) => Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");
const SERVE = "vllm serve m --max-num-seqs 8\n";
const LLM = "llm = LLM('m', max_num_seqs=8)\n";

test.each([
  ["many variables and conditions", lines(1000, (n) => `V${n}=1; if [ -f x ]; then W=${n}; fi; ./step.sh`) + SERVE],
  ["many here-documents", lines(5000, (n) => `cat > ${n}.txt <<EOF\nx\nEOF`) + SERVE],
  ["a long function", `main() {\n${lines(1100, () => `# ${"x".repeat(999)}`)}${SERVE}}\nmain`],
  ["many appends in Python", `prompts = []\n${lines(1500, () => `prompts.append("${"x".repeat(60)}")`)}${LLM}`],
  [
    "a long list in Python",
    `p = [${lines(3000, () => `"${"x".repeat(999)}",`)}]\n${LLM}${"llm.generate(p)\n".repeat(20)}`,
  ],
])("a text with %s expands to nothing, and is read", async (_, text) => {
  expect((await launchOf(text)).imported.args).toEqual({ max_num_seqs: 8 });
});

test("a model's config may list every layer's quantisation", async () => {
  const config = JSON.parse(fixture("samples/36-config-sparse-mla.json"));
  config.quantization_config = Object.fromEntries(Array.from({ length: 70_000 }, (_, layer) => [`w${layer}`, "W8A8"]));
  expect(await read(JSON.stringify(config))).toMatchObject({ model: { attention: "sparse-mla", quantized: true } });
});

const PIECES = [
  "'",
  '"',
  "\\",
  "\n",
  " ",
  "$",
  "${",
  "$((",
  "$(",
  ")",
  "}",
  "{",
  "[",
  "]",
  "<<",
  "`",
  "```\n",
  "#",
  ": ",
  "- ",
  "&a ",
  "*a",
  "=",
  "--",
  ".",
  "\t",
  "\uE000",
  "__proto__",
];
const damage = fc.record({
  at: fc.nat(),
  length: fc.constantFrom(0, 1, 3, 40, 4000),
  insert: fc.constantFrom("", ...PIECES),
});

test.each(LAUNCH_SAMPLES)("a damaged %s is read, or refused as input", async (name) => {
  const property = fc.asyncProperty(fc.array(damage, { minLength: 1, maxLength: 4 }), async (damages) => {
    const text = damages.reduce(
      (whole, { at, length, insert }) => {
        const start = at % (whole.length + 1);
        return whole.slice(0, start) + insert + whole.slice(start + length);
      },
      fixture(`samples/${name}`),
    );
    const reading = await read(text).catch((error) =>
      error instanceof InputError ? undefined : Promise.reject(error),
    );
    for (const launch of reading?.kind === "deployment" ? reading.launches : []) {
      const spans = [launch.span, ...Object.values(launch.spans), ...launch.messages.flatMap(({ span }) => span ?? [])];
      expect(spans.filter(({ from, to }) => !(from >= 0 && from <= to && to <= text.length))).toEqual([]);
      expect(() => launch.rewrite([{ path: "compilation_config.mode", value: 0 }])).not.toThrow();
    }
  });
  await fc.assert(property, { seed: 11, numRuns: 60 });
});
