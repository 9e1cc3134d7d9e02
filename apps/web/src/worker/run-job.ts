import { InputError } from "@rungs/planner/deployment";
import { proxy, type Remote, wrap } from "comlink";
import type { JobInput, JobName, JobResult } from "./jobs.ts";
import type { Report, RunInWorker } from "./protocol.ts";

interface Thread {
  worker: Worker;
  run: Remote<RunInWorker>;
}

/** One finished thread stays warm. A job has a thread to itself, so that ending it harms no other job. */
let idle: Thread | undefined;

async function takeThread(): Promise<Thread> {
  // Inline and classic: no other kind of worker starts from file:// or in a sandboxed frame.
  const { default: JobWorker } = await import("./worker.ts?worker&inline");
  const warm = idle;
  idle = undefined;
  if (warm) return warm;
  const worker = new JobWorker();
  return { worker, run: wrap<RunInWorker>(worker) };
}

function release(thread: Thread): void {
  idle?.worker.terminate();
  idle = thread;
}

/** Runs a job off the main thread. Aborting ends the thread, which stops even a job that never yields. */
export async function runJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  signal: AbortSignal,
  report: Report = () => {},
): Promise<JobResult<Name>> {
  const thread = await takeThread();
  if (signal.aborted) {
    release(thread);
    throw signal.reason;
  }
  const settled = new AbortController();
  const interrupted = new Promise<never>((_resolve, reject) => {
    const until = { signal: settled.signal };
    signal.addEventListener("abort", () => reject(signal.reason), until);
    thread.worker.addEventListener("error", () => reject(new Error("The background worker stopped.")), until);
  });
  const outcome = await Promise.race([thread.run(name, input, proxy(report)), interrupted])
    .catch((error: unknown) => {
      thread.worker.terminate();
      throw error;
    })
    .finally(() => settled.abort());
  release(thread);
  if ("refusal" in outcome) throw new InputError(outcome.refusal.message, outcome.refusal);
  return outcome.result as JobResult<Name>;
}
