import { median } from "simple-statistics";

/** One row of the table. A `*.bench.ts` file's default export is a function, plain or async, that returns its rows. */
export interface Measurement {
  name: string;
  value: number;
  /** "×" for a ratio to a baseline measured in the same run; otherwise such as "MB". */
  unit: string;
  /** Absent for a figure that is only reported. */
  target?: { at_least: number } | { at_most: number };
  /** The figures behind the value, such as "9 ms against 410 ms". */
  detail: string;
}

/** Milliseconds of this process's CPU time, which other work on the machine disturbs far less than the clock. */
async function cpuTime(job: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await job();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Each job's median CPU time. The jobs take turns, after one round to warm up, so a slow spell hits them alike. */
export async function medianCpuTimes<Name extends string>(
  jobs: Record<Name, () => unknown>,
  rounds: number,
): Promise<Record<Name, number>> {
  const runs = Object.entries<() => unknown>(jobs).map(([name, job]) => ({ name, job, times: [] as number[] }));
  for (let round = 0; round <= rounds; round++) {
    for (const { job, times } of runs) times.push(await cpuTime(job));
  }
  return Object.fromEntries(runs.map(({ name, times }) => [name, median(times.slice(1))])) as Record<Name, number>;
}
