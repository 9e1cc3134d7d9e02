import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

/** The built command, as users get it. */
export const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));

export const sample = (name) => fileURLToPath(new URL(`../../../fixtures/samples/${name}`, import.meta.url));

export function rungs(args, { input, env, cwd } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    input,
    cwd,
    env: { ...env },
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  return { status, stdout, stderr };
}

const scratch = mkdtempSync(join(tmpdir(), "rungs-"));
afterAll(() => rmSync(scratch, { recursive: true }));

export function scratchFile(name, content, options) {
  const path = join(scratchTree({}), name);
  writeFileSync(path, content, options);
  return path;
}

/** A folder that holds these texts, by their paths. */
export function scratchTree(files) {
  const folder = mkdtempSync(join(scratch, "tree-"));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}
