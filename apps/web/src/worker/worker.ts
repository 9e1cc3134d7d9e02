import { InputError } from "@rungs/planner/deployment";
import { expose } from "comlink";
import { JOBS, type JobName } from "./jobs.ts";
import type { Outcome, Report } from "./protocol.ts";

async function run(name: string, input: unknown, report: Report): Promise<Outcome> {
  const job = JOBS[name as JobName] as (input: unknown, report: Report) => unknown;
  try {
    return { result: await job(input, report) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { refusal: { message: error.message, line: error.line, field: error.field } };
  }
}

expose(run);
