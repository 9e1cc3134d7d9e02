import { ParserLoading } from "../../src/text/on-demand.ts";
import { fixture } from "../launch/support.ts";

export { fixture };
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
