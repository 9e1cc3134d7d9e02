import { ARGUMENTS_FINDINGS } from "./arguments.ts";
import { ATTENTION_FINDINGS } from "./attention.ts";
import { LOST_GRAPHS_FINDINGS } from "./lost-graphs.ts";
import { MODES_FINDINGS } from "./modes.ts";
import { PARALLELISM_FINDINGS } from "./parallelism.ts";
import { SIZES_FINDINGS } from "./sizes.ts";
import { STEPS_FINDINGS } from "./steps.ts";

export const VLLM_FINDINGS = [
  ...ARGUMENTS_FINDINGS,
  ...PARALLELISM_FINDINGS,
  ...SIZES_FINDINGS,
  ...MODES_FINDINGS,
  ...ATTENTION_FINDINGS,
  ...LOST_GRAPHS_FINDINGS,
  ...STEPS_FINDINGS,
];
