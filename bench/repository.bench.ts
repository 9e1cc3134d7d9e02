import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { median } from "simple-statistics";
import type { Measurement } from "./measure.ts";

const CLI = resolve("../packages/cli/dist/cli.js");
const SAMPLES = resolve("../fixtures/samples");
const ROUNDS = 3;
const REPORT_MEMORY = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

const scripts = readdirSync(SAMPLES)
  .filter((name) => name.endsWith(".sh"))
  .map((name) => readFileSync(join(SAMPLES, name), "utf8"))
  .filter((text) => /--max-num-seqs[ =]\d/.test(text));

/** Each has its own seed, and one of 101 batch limits: too many for the plans that are kept. */
function script(index: number): string {
  const own = `--max-num-seqs ${8 + (index % 101)} --seed ${index}`;
  return (scripts[index % scripts.length] ?? "").replace(/--max-num-seqs[ =]\d+/, own);
}

/** The least that a launch can be. Its device is open, so each class of GPU is planned. */
function bareCommand(index: number): string {
  return `#!/bin/sh\nvllm serve Qwen/Qwen3-8B --max-num-seqs ${8 + (index % 101)} --seed ${index}\n`;
}

function folderOf(files: number, textAt: (index: number) => string): string {
  const folder = mkdtempSync(join(tmpdir(), "rungs-bench-"));
  for (let index = 0; index < files; index++) writeFileSync(join(folder, `${index}.sh`), textAt(index));
  return folder;
}

function timed(cwd: string, program: string, args: string[]): { ms: number; stdout: string; stderr: string } {
  const start = performance.now();
  const { error, stdout, stderr } = spawnSync(program, args, { cwd, encoding: "utf8", maxBuffer: 2 ** 28 });
  if (error) throw new Error(`${program} could not be run. Is it installed? ${error.message}`);
  return { ms: performance.now() - start, stdout, stderr };
}

function rungs(folder: string): { ms: number; megabytes: number } {
  const { ms, stdout, stderr } = timed(folder, process.execPath, ["--import", REPORT_MEMORY, CLI, "check", "."]);
  const checked = Number(/^([\d,]+) deployments/m.exec(stdout)?.[1]?.replace(",", ""));
  if (!(checked >= readdirSync(folder).length / 2)) throw new Error("Most of the scripts were not checked.");
  return { ms, megabytes: Number(/\d+\s*$/.exec(stderr)?.[0]) / 1000 };
}

function againstShellCheck(
  name: string,
  folder: string,
  target?: Measurement["target"],
): Measurement & { ms: number; megabytes: number } {
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ...rungs(folder),
    baseline: timed(folder, "shellcheck", readdirSync(folder)).ms,
  }));
  const [ms = 0, baseline = 0, megabytes = 0] = (["ms", "baseline", "megabytes"] as const).map((key) =>
    median(rounds.map((round) => round[key])),
  );
  return {
    name,
    value: ms / baseline,
    unit: "×",
    target,
    detail: `${ms.toFixed(0)} ms against ${baseline.toFixed(0)} ms`,
    ms,
    megabytes,
  };
}

/** By the clock, as whole commands. */
export default function repository(): Measurement[] {
  const folders = [folderOf(1000, script), folderOf(1000, bareCommand), folderOf(10_000, script)] as const;
  try {
    const real = againstShellCheck("check: 1,000 scripts against ShellCheck", folders[0], { at_most: 1 });
    const bare = againstShellCheck("check: 1,000 bare commands against ShellCheck", folders[1]);
    const many = rungs(folders[2]);
    const detail = `${many.ms.toFixed(0)} ms and ${many.megabytes.toFixed(0)} MB`;
    return [
      real,
      bare,
      {
        name: "check: memory for 1,000 scripts",
        value: real.megabytes,
        unit: "MB",
        target: { at_most: 300 },
        detail: "peak",
      },
      {
        name: "check: 10,000 scripts against 1,000",
        value: many.ms / real.ms,
        unit: "×",
        target: { at_most: 12 },
        detail,
      },
    ];
  } finally {
    for (const folder of folders) rmSync(folder, { recursive: true });
  }
}
