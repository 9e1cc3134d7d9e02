import { readFileSync } from "node:fs";
import { ParserLoading } from "../../src/on-demand.ts";

const FIXTURES = new URL("../../../../fixtures/", import.meta.url);

export const fixture = (name) => readFileSync(new URL(name, FIXTURES), "utf8");
export const sample = (name) => fixture(`samples/${name}`);
export const expected = JSON.parse(fixture("expected.json"));

/** The format's own reader, with its parser loaded. */
export async function loaded(format, text) {
  try {
    format.read(text, {});
  } catch (error) {
    if (!(error instanceof ParserLoading)) throw error;
    await error.loaded;
  }
  return (input) => format.read(input, {});
}
