import { count, InputError } from "@rungs/planner/deployment";
import { NOT_ONE_ENGINE, pooled, StepTally } from "../step-tally.ts";
import type { StepsReading } from "../types.ts";
import type { RowReader, Table } from "./table.ts";

const GAP = /^(|undefined|null|nan|n\/a|#n\/a|-)$/i;
const NOT_RUNNING = /waiting|queue|pending|swapped|limit|capacity|threshold|max[_ -]num/i;
const OTHER_QUANTITY =
  /cache|usage|util|latency|ttft|tpot|\bitl\b|e2e|\bp\d\d\b|quantile|percent|second|tokens|throughput|memory|%/i;
const AVERAGE = /^(?:avg|mean|average)/i;
const EXPORT_RUNNING = "Export a panel of vllm:num_requests_running.";
const SUM = /^sum\b|\btotal\b/i;

/** A time column, and one column for each series, named by its legend. */
export function grafanaRows(table: Table, time: number): RowReader {
  const named = (pattern: RegExp, column: number): boolean => pattern.test(table.names[column] ?? "");
  const candidates = [...table.names.keys()].filter(
    (column) => column !== time && named(/./, column) && !named(NOT_RUNNING, column),
  );
  const running = candidates.filter((column) => named(/running/i, column));
  const requests = running.length > 0 ? running : candidates.filter((column) => !named(OTHER_QUANTITY, column));
  const single = requests.filter((column) => !named(SUM, column));
  const columns = single.length > 0 ? single : requests;
  if (columns.length === 0) {
    throw new InputError(`No column holds running requests. ${EXPORT_RUNNING}`);
  }
  const tally = new StepTally("requests");
  const used = new Set<number>();
  const isAveraged = columns.some((column) => named(AVERAGE, column));
  let [samples, fractions] = [0, 0];

  return {
    row(cells: string[]): void {
      const seconds = table.seconds(cells, time);
      for (const column of columns) {
        if (GAP.test(cells[column] ?? "")) continue;
        const amount = table.number(cells, column, false);
        tally.add(seconds, "decode", amount);
        samples += Number(amount > 0);
        fractions += Number(!Number.isInteger(amount));
        used.add(column);
      }
    },

    finish(): StepsReading {
      if (running.length === 0 && !isAveraged && 2 * fractions > samples)
        throw new InputError(
          `These are fractions, and no column is named "running", so they are not taken for requests. ${EXPORT_RUNNING}`,
        );
      const notes = isAveraged
        ? ["An average hides the peaks, and those are what falls off a ladder. Export each engine's own series."]
        : [];
      if (running.length === 0) notes.push(`No column is named "running": read ${count(used.size, "column")} as such.`);
      if (single.length === 0) notes.push(NOT_ONE_ENGINE);
      const figures = single.length === 0 ? { summed_over_engines: true as const } : pooled(used.size);
      return { format: "Grafana CSV", source: "grafana", ...tally.finish(figures), notes };
    },
  };
}
