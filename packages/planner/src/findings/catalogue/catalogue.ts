import { ASCEND_FAILURES } from "./ascend-failures.ts";
import { DEVICE_CAUTIONS, LATE_FAILURES, OVERGROWN_SIZES } from "./device-failures.ts";
import type { Entries } from "./entry.ts";
import { LOAD_CRASHES } from "./load-crashes.ts";
import { HAZARDS, LOST_GRAPHS, REWRITES } from "./rewrites.ts";
import { STARTUP_FAILURES } from "./startup-failures.ts";
import { TORCHAIR_FAILURES } from "./torchair-failures.ts";

/** Every finding, the most harmful first. Among findings of one severity, this is the order in which they are shown. */
export const CATALOGUE: Entries = {
  ...STARTUP_FAILURES,
  ...ASCEND_FAILURES,
  ...TORCHAIR_FAILURES,
  ...OVERGROWN_SIZES,
  ...LATE_FAILURES,
  ...LOAD_CRASHES,
  ...HAZARDS,
  ...LOST_GRAPHS,
  ...DEVICE_CAUTIONS,
  ...REWRITES,
};

export const FINDING_CODES: readonly string[] = Object.keys(CATALOGUE);
