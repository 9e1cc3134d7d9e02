import { formatNumber } from "../deployment/index.ts";
import type { Reach } from "../engines/index.ts";

/** "full to 16", or "full to 48 with gaps". Nothing where no decode batch runs on a full graph. */
export function describeFullReach(full: Reach["full"] | undefined): string | undefined {
  const { largest = 0, unbroken = 0 } = full ?? {};
  return largest > 0 ? `full to ${formatNumber(largest)}${unbroken < largest ? " with gaps" : ""}` : undefined;
}
