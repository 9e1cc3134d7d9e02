// Runs every `*.bench.ts` beside this file, or those named: `node run.mjs optimiser`.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "vite";

const SUFFIX = ".bench.ts";
const root = fileURLToPath(new URL(".", import.meta.url));

/** Each benchmark gets a process of its own, so that none inherits another's heap or compiled code. */
async function runBenchmark(name, outDir) {
  await build({
    root,
    configFile: false,
    logLevel: "error",
    ssr: { resolve: { conditions: ["rungs-source"] }, noExternal: true, external: ["@playwright/test", "vite"] },
    build: { ssr: name + SUFFIX, outDir, rolldownOptions: { output: { entryFileNames: "benchmark.mjs" } } },
  });
  const script = `
    import { writeSync } from "node:fs";
    import run from ${JSON.stringify(pathToFileURL(join(outDir, "benchmark.mjs")).href)};
    writeSync(3, JSON.stringify(await run()));`;
  const { output, status } = spawnSync(process.execPath, ["--input-type=module", "--eval", script], {
    cwd: root,
    stdio: ["ignore", "inherit", "inherit", "pipe"],
  });
  if (status !== 0) throw new Error(`The ${name} benchmark failed.`);
  return JSON.parse(output[3]);
}

function toRow({ name, value, unit, target, detail }) {
  const amount = (number) => `${Number(number?.toPrecision(3))}${unit === "×" ? "" : " "}${unit}`;
  if (!target) return { holds: true, cells: [name, amount(value), "", "", detail] };
  const atLeast = "at_least" in target;
  const holds = atLeast ? value >= target.at_least : value <= target.at_most;
  const goal = atLeast ? `≥ ${amount(target.at_least)}` : `≤ ${amount(target.at_most)}`;
  return { holds, cells: [name, amount(value), goal, holds ? "ok" : "MISS", detail] };
}

function printTable(rows) {
  const table = [["Benchmark", "Measured", "Target", "Result", "Detail"], ...rows.map((row) => row.cells)];
  const width = (column) => Math.max(...table.map((cells) => cells[column].length));
  for (const cells of table) {
    const line = cells.map((cell, column) => cell.padEnd(width(column))).join("  ");
    console.log(line.trimEnd());
  }
}

const known = readdirSync(root)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(", ")}.`);
  process.exit(2);
}

// Inside node_modules, so that a bundle finds the packages that were left out of it.
const cache = join(root, "node_modules", ".cache");
mkdirSync(cache, { recursive: true });
const scratch = mkdtempSync(join(cache, "bench-"));
try {
  const rows = [];
  for (const name of asked.length > 0 ? asked : known) {
    rows.push(...(await runBenchmark(name, join(scratch, name))).map(toRow));
  }
  printTable(rows);
  process.exitCode = rows.every((row) => row.holds) ? 0 : 1;
} finally {
  rmSync(scratch, { recursive: true });
}
