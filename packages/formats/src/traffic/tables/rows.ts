import { InputError } from "@rungs/planner/deployment";
import type { LineReader } from "../accumulator.ts";
import type { TrafficReading } from "../types.ts";
import { grafanaRows } from "./grafana.ts";
import { type Header, isBlank, type Layout } from "./header.ts";
import { histogramRows } from "./histogram.ts";
import { type RowReader, Table } from "./table.ts";
import { traceRows } from "./trace.ts";

function rowReader(table: Table, layout: Layout): RowReader {
  if (layout.kind === "trace") return traceRows(table, layout);
  return layout.kind === "series" ? grafanaRows(table, layout.time) : histogramRows(table, layout);
}

/** Reads the lines under a header. The header may come again, as it does in files that were joined. */
export function tableReader({ layout, delimiter }: Header, heading: string | undefined): LineReader {
  const table = new Table(delimiter, heading);
  const rows = rowReader(table, layout);
  const width = layout.kind === "histogram" ? 2 : table.names.length;

  return {
    line(text: string): void {
      if (isBlank(text) || text.trim() === heading?.trim()) return;
      const cells = table.cells(text);
      if (cells.length > width && cells.slice(width).some((cell) => cell !== "")) {
        throw new InputError(`This row has ${cells.length} cells, and the table has ${width} columns.`);
      }
      rows.row(cells);
    },
    finish: (): TrafficReading => rows.finish(),
  };
}
