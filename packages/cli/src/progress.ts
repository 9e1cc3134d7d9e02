import { formatNumber } from "@rungs/planner/deployment";

const DELAY_MS = 500;
const INTERVAL_MS = 100;

/** A line on the terminal that counts files once a run has taken a while. In a pipe or a log there is none. */
export function progressOf(total: number): { step(): void; end(): void } {
  let due = performance.now() + DELAY_MS;
  let done = 0;
  let isShown = false;
  const show = (text: string): void => void process.stderr.write(`\r\u001B[K${text}`);
  return {
    step() {
      done++;
      if (!process.stderr.isTTY || performance.now() < due) return;
      due = performance.now() + INTERVAL_MS;
      isShown = true;
      show(`Checking ${formatNumber(done)} of ${formatNumber(total)} files`);
    },
    end() {
      if (isShown) show("");
    },
  };
}
