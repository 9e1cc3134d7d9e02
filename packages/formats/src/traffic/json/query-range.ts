import { count, InputError } from "@rungs/planner/deployment";
import { quoted } from "../amounts.ts";
import { NOT_ONE_ENGINE, pooled, StepTally } from "../step-tally.ts";
import type { StepsReading } from "../types.ts";
import { numberOf, type Path, type ValueReader } from "./values.ts";

const ENGINE_LABEL = /^(__name__|engine|pod|instance)/;

/** Prometheus' answer to a query: `data.result[]` of `{metric, values: [[seconds, "value"]]}`. */
export function queryRangeReader(): ValueReader {
  const tally = new StepTally("requests");
  let series = { index: -1, skipped: false, ofOneEngine: false, counted: false };
  let seconds = 0;
  let engines = 0;
  let skipped = 0;
  let aggregated = false;

  function addSample(value: unknown): void {
    if (value === "NaN" || value === null) return;
    const requests = numberOf(value);
    if (Number.isNaN(requests)) throw new InputError(`The sample ${quoted(String(value))} is not a number.`);
    tally.add(seconds, "decode", requests);
    if (!series.counted) engines++;
    series.counted = true;
    aggregated ||= !series.ofOneEngine;
  }

  return {
    objectEnd(path: Path): void {
      if (path.length === 0) series.index = -1;
    },

    value(path: Path, value: unknown): void {
      if (path[0] === "error") throw new InputError(`Prometheus refused the query: ${quoted(String(value))}.`);
      const [, list, index, field, label] = path;
      if (list !== "result" || typeof index !== "number") return;
      if (index !== series.index) series = { index, skipped: false, ofOneEngine: false, counted: false };
      if (field === "metric") {
        series.ofOneEngine ||= ENGINE_LABEL.test(String(label));
        if (label !== "__name__" || !value || String(value).includes("num_requests_running")) return;
        series.skipped = true;
        skipped++;
      } else if (!series.skipped && (field === "values" || field === "value")) {
        if (path.at(-1) === 1) addSample(value);
        else seconds = Number(value);
        if (!Number.isFinite(seconds)) throw new InputError(`The time ${quoted(String(value))} is not a number.`);
      }
    },

    finish(): StepsReading {
      if (tally.seen === 0) {
        const cause = skipped > 0 ? "This is the result of another metric" : "The query matched nothing";
        throw new InputError(`${cause}. Query vllm:num_requests_running over a time when the server was up.`);
      }
      const notes = aggregated ? [NOT_ONE_ENGINE] : [];
      if (skipped > 0) notes.push(`Skipped ${count(skipped, "series", "series")} of other metrics.`);
      return { format: "Prometheus query result", source: "query-range", ...tally.finish(pooled(engines)), notes };
    },
  };
}
