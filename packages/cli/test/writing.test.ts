import { spawnSync } from "node:child_process";
import { chownSync, linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { CLI, rungs, scratchFile } from "./rungs.ts";

const SCRIPT = `${"# padding\n".repeat(300)}vllm serve Qwen/Qwen3-32B --max-num-seqs 20 --cudagraph-capture-sizes 1 2 4 8\n`;
const WHERE = ["--device", "H100"];

/** A limit on the size of files cuts a write short, as a full disk does. */
function withLittleRoom(command: string, ...words: string[]) {
  const script = `trap "" XFSZ; ulimit -f 1; ${command}`;
  return spawnSync("bash", ["-c", script, "-", process.execPath, CLI, ...words], { encoding: "utf8" });
}

describe.each(["fix", "optimise"])("%s --write", (command) => {
  const words = (file: string) => {
    const traffic =
      command === "fix" ? [] : ["--traffic", scratchFile("load.csv", "batch_size,count\n3,500\n19,900\n")];
    return [command, file, "--write", ...WHERE, ...traffic];
  };

  test("leaves the old file where there is room for only part of the new one", () => {
    const file = scratchFile("run.sh", SCRIPT);
    expect(withLittleRoom('"$@"', ...words(file))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("size"),
    });
    expect(readFileSync(file, "utf8")).toBe(SCRIPT);
    expect(readdirSync(dirname(file))).toEqual(["run.sh"]);
  });

  test.each([
    ["read-only", 0o444, () => {}],
    ["hard links", 0o644, (file: string) => linkSync(file, `${file}.twin`)],
  ])("refuses with the reason: %s", (reason, mode, prepare) => {
    const file = scratchFile("run.sh", SCRIPT, { mode });
    prepare(file);
    expect(rungs(words(file))).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
    expect(readFileSync(file, "utf8")).toBe(SCRIPT);
  });

  test("keeps the owner, the mode and a symbolic link", () => {
    const file = scratchFile("run.sh", SCRIPT, { mode: 0o750 });
    if (process.getuid() === 0) chownSync(file, 1234, 2345);
    const { uid, gid, mode } = statSync(file);
    symlinkSync(file, `${file}.link`);
    expect(rungs(words(`${file}.link`)).status).toBe(0);
    expect(readFileSync(file, "utf8")).not.toBe(SCRIPT);
    expect(statSync(file)).toMatchObject({ uid, gid, mode });
    expect(lstatSync(`${file}.link`).isSymbolicLink()).toBe(true);
  });
});

test("output that is cut short is an error", () => {
  const file = scratchFile("run.sh", SCRIPT);
  const result = withLittleRoom('"$@" > "$4.new"', "fix", file, ...WHERE);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining("cut short") });
});
