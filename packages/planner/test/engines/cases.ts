import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("../../../../fixtures/conformance/", import.meta.url);

export function readCases(file) {
  return readFileSync(new URL(file, FOLDER), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export const ENGINE_FILES = readdirSync(FOLDER).filter((file) => file.includes("@"));
export const ENGINE_CASES = ENGINE_FILES.flatMap(readCases);
