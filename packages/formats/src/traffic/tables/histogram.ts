import { InputError } from "@rungs/planner/deployment";
import { quoted } from "../amounts.ts";
import { StepTally } from "../step-tally.ts";
import type { StepsReading } from "../types.ts";
import type { Layout } from "./header.ts";
import type { RowReader, Table } from "./table.ts";

/** A batch size and how often it occurs. Sizes count requests unless the header speaks of tokens. */
export function histogramRows(
  table: Table,
  { size, weight, isOrderUnsure }: Layout & { kind: "histogram" },
): RowReader {
  if (isOrderUnsure)
    throw new InputError(
      'Either column may hold the batch sizes. Put "requests count" or "count requests" above them, parted as the rows are.',
    );
  const sizeName = table.names[size] ?? "";
  const inTokens = /token/i.test(sizeName);
  const countsSteps = !/weight|freq|share|percent|%/i.test(table.names[weight] ?? "");
  const tally = new StepTally(inTokens ? "tokens" : "requests");

  return {
    row(cells: string[]): void {
      const amount = table.number(cells, size, true);
      if (!Number.isInteger(amount)) throw new InputError(`The size ${quoted(cells[size] ?? "")} is no whole number.`);
      const withoutPercent = cells.map((cell) => cell.replace(/%$/, "").trim());
      const steps = table.number(withoutPercent, weight, countsSteps && withoutPercent[weight] === cells[weight]);
      tally.add(0, inTokens ? "unclassified" : "decode", amount, steps);
    },

    finish: (): StepsReading => ({
      format: "Histogram",
      source: "histogram",
      ...tally.finish(),
      notes: /token|req|concurren|running|seq|请求|并发/i.test(sizeName)
        ? []
        : ['Sizes are read as decoding requests. If they are tokens, put "tokens,count" above them.'],
    }),
  };
}
