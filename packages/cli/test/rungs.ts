import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

/** The built command, as users get it. */
export const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));

export const sample = (name) => fileURLToPath(new URL(`../../../fixtures/samples/${name}`, import.meta.url));

export function rungs(args, { input, env } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    input,
    env: { ...env },
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  return { status, stdout, stderr };
}

export function scratchFile(name, content, options) {
  const folder = mkdtempSync(join(tmpdir(), "rungs-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content, options);
  return join(folder, name);
}
