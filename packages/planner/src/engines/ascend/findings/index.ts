import { DRAFTER_FINDINGS } from "./drafter.ts";
import { EXPERTS_FINDINGS } from "./experts.ts";
import { PARALLELISM_FINDINGS } from "./parallelism.ts";
import { PLATFORM_FINDINGS } from "./platform.ts";
import { STREAMS_FINDINGS } from "./streams.ts";

export const ASCEND_FINDINGS = [
  ...PLATFORM_FINDINGS,
  ...DRAFTER_FINDINGS,
  ...EXPERTS_FINDINGS,
  ...PARALLELISM_FINDINGS,
  ...STREAMS_FINDINGS,
];
