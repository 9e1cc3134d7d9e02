import { isOptionPath } from "@rungs/planner/deployment";

/** Only these variables are kept from a text. The others may hold tokens and addresses, and no rule reads them. */
export function isEngineVariable(name: string): boolean {
  return (
    name.startsWith("VLLM_ASCEND_") ||
    name === "VLLM_MEMORY_PROFILER_ESTIMATE_CUDAGRAPHS" ||
    isOptionPath(`env.${name}`)
  );
}
