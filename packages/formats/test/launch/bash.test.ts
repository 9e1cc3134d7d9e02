// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the shell's braces
import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { launchesOf } from "./support.ts";

const RUNS = Number(process.env.RUNGS_FUZZ_RUNS ?? 600);
const SEED = Number(process.env.RUNGS_FUZZ_SEED ?? 10);

const name = fc.constantFrom("S", "T");
const number = fc.constantFrom("1", "2", "3", "8", "16");
const fill = (templates: string[], parts: Record<string, fc.Arbitrary<string>>) =>
  fc
    .constantFrom(...templates)
    .chain((template) =>
      fc
        .tuple(...template.split(/(‹\w+›)/).map((piece) => parts[piece.slice(1, -1)] ?? fc.constant(piece)))
        .map((pieces) => pieces.join("")),
    );

// biome-ignore format: one construct is one item
const value = fill(["‹n›", "$‹v›", "$((‹v› + ‹n›))", "${A[1]}", "${A[0]}", "${#A[@]}", "${U:-‹n›}", "${‹v›:+‹n›}", "${1:-‹n›}",
  "$(echo ‹n›)", "$(expr ‹n› + 1)", "$((‹v› > 4 ? ‹n› : ‹v›++ + 1))", "$(($# + 1))", "${G%%,*}"], { n: number, v: name });
// biome-ignore format: one construct is one item
const condition = fill(["true", "false", "[ $‹v› -gt ‹n› ]", "[[ $‹v› == 1* ]]", '[[ $‹v› == "1*" ]]', '[ "$‹v›" = "1*" ]', "((‹v› < ‹n›))",
  "[ -d / ]", "[ -d /none ]", "command -v none >/dev/null", '[ -z "$U" ]', "! ((‹v› % 2))", "Small $‹v›"], { n: number, v: name });

const { block } = fc.letrec((tie) => {
  const parts = { n: number, v: name, x: value, c: condition };
  // biome-ignore format: one construct is one item
  const simple = fill(["‹v›=‹x›", "‹v›=‹x›", "let ‹v›=‹v›+‹n›", 'let "‹v› += 2"', "((‹v›++))", "((‹v› > 4 && (‹v› = 5)))", "‹v›+=1", "A[1]=‹x›",
    "A+=(‹x›)", "A=(‹x› ‹x›)", "A=‹n›", "mapfile -t A < <(seq 2 8)", "mapfile -t A < <(yes 3 | head -2)", "IFS=,; A=($G); unset IFS",
    'IFS=, read -ra A <<< "$G"', 'read S T <<< "‹n› ‹n›"', "echo ‹n› | read ‹v›", "‹v›=‹n› &", "(‹v›=‹n›)", "printf -v ‹v› %d ‹n›",
    "‹c› || ‹v›=‹x›", "‹c› && ‹v›=‹x›", "‹c› && ‹v›=‹x› || ‹v›=‹x›", "‹c› && ‹c› && ‹v›=‹x›", "declare -i ‹v›", "declare ‹v›=‹x›", "U=‹n›",
    'eval "‹v›=‹n›"', "set -- ‹n› ‹n›", "shift", 'L="$L ‹x›"', "L=$(seq 1 ‹n›)", "((A[0] = ‹n›))"], parts);
  const nested = { ...parts, b: tie("block") as fc.Arbitrary<string>, j: fc.constantFrom("break", "continue", ":") };
  // biome-ignore format: one construct is one item
  const compound = fill(["if ‹c›; then\n‹b›\nfi", "if ‹c›; then\n‹b›\nelif ‹c›; then\n‹b›\nelse\n‹b›\nfi",
    "case $‹v› in\n1)\n‹b›\n;;\n2|8)\n‹b›\n;;\n*)\n‹b›\n;;\nesac", "case $‹v› in\n8) ‹v›=‹n› ;&\n*) ‹v›=‹x› ;;\nesac",
    "for n in 1 2 8; do\n‹v›=$n\n‹c› && ‹j›\n‹b›\ndone", "for n in $(yes 2 | head -2); do\n‹b›\ndone",
    "for n in {1..70}; do ((‹v›++)); done", "for n in 1 2; do for m in 1 2; do\n‹b›\nif ‹c›; then ‹j› 2; fi\n‹v›=‹x›\ndone; done",
    "for ((i = 0; i < 3; i++)); do ‹c› && ‹j›; ‹v›=‹x›; done", "k=0; while [ $k -lt 3 ]; do k=$((k + 1)); ‹c› && ‹j›; ‹v›=‹x›; done",
    "k=0; until ((k++ > 2)); do ‹v›=‹x›; done", "while read n; do ‹v›=$n; done < <(echo 5)",
    "Tune() {\n‹v›=‹x›\n‹c› && return\n‹v›=‹x›\n}\nTune ‹n›", "f() { local ‹v›=‹x›; ‹v›=‹x›; }; ‹v›=‹n› f", "{\n‹b›\n}"], nested);
  const statement = fc.oneof({ maxDepth: 2 }, simple, compound);
  return { block: fc.array(statement, { minLength: 1, maxLength: 3 }).map((lines) => lines.join("\n")) };
});

const START = "S=8; T=2; A=(4 6); G=1,2,4; L=1\nSmall() { [ $1 -lt 4 ]; }";
const LAUNCH = "vllm serve m --max-num-seqs $S -tp $T --cudagraph-capture-sizes $L ${A[@]}";

test("a value is the one that bash passes, or it is unknown", { timeout: 0 }, async () => {
  const scripts = fc.sample(block, { seed: SEED, numRuns: RUNS }).map((body) => `${START}\n${body}\n${LAUNCH}\n`);
  const input = `vllm() { echo -n "$*"; }\n${scripts.map((script) => `(${script}); echo`).join("\n")}`;
  const passed = spawnSync("bash", ["-s"], {
    input,
    encoding: "utf8",
    env: { PATH: process.env.PATH },
    maxBuffer: 1 << 28,
  });
  const lines = passed.stdout.split("\n");
  let known = 0;
  for (const [index, script] of scripts.entries()) {
    const [, seqs, shards, sizes] = /seqs (\d{1,9}) -tp (\d{1,9}) \S+ ([\d ]+)$/.exec(lines[index] ?? "") ?? [];
    if (!sizes || /\d{10}/.test(sizes)) continue;
    const [launch, ...others] = await launchesOf(script);
    const { args = {}, unknown_args = [] } = launch?.imported ?? {};
    const wanted = {
      max_num_seqs: Number(seqs),
      tensor_parallel_size: Number(shards),
      cudagraph_capture_sizes: sizes.split(" ").map(Number),
    };
    expect(others, script).toEqual([]);
    for (const [option, value] of Object.entries(wanted)) {
      if (unknown_args.includes(option)) continue;
      expect(args[option], `${option} of\n${script}`).toEqual(value);
      known++;
    }
  }
  // Answering "unknown" to everything would pass the rest.
  expect(known / (3 * RUNS)).toBeGreaterThan(0.6);
});
