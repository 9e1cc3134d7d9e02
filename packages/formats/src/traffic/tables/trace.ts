import { InputError } from "@rungs/planner/deployment";
import { RequestTally } from "../request-tally.ts";
import type { TraceReading } from "../types.ts";
import type { Layout } from "./header.ts";
import type { RowReader, Table } from "./table.ts";

function formatOf(promptName: string): string {
  if (/context/i.test(promptName)) return "Azure LLM trace";
  return /request/i.test(promptName) ? "BurstGPT trace" : "Request trace";
}

/** One request a row, as in the Azure LLM and BurstGPT traces. */
export function traceRows(table: Table, { time, prompt, output, milliseconds }: Layout & { kind: "trace" }): RowReader {
  const missing = ["time of arrival", "prompt tokens", "generated tokens"][[time, prompt, output].indexOf(-1)];
  if (missing) throw new InputError(`This trace has no column for the ${missing}.`);
  const tally = new RequestTally();
  const unit = milliseconds ? 0.001 : 1;
  return {
    row(cells: string[]): void {
      tally.add(table.seconds(cells, time, unit), table.number(cells, prompt, true), table.number(cells, output, true));
    },
    finish: (): TraceReading => ({ format: formatOf(table.names[prompt] ?? ""), source: "trace", ...tally.finish() }),
  };
}
