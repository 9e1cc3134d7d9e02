import { ASCEND } from "./ascend/family.ts";
import type { ASCEND_FINDINGS } from "./ascend/findings/index.ts";
import type { Family } from "./core/family.ts";
import { TORCHAIR } from "./torchair/family.ts";
import type { TORCHAIR_FINDINGS } from "./torchair/findings/index.ts";
import { VLLM } from "./vllm/family.ts";
import type { VLLM_FINDINGS } from "./vllm/findings/index.ts";

/** The first of a platform is the one that a command runs on unless it asks for another. */
export const FAMILIES: readonly Family[] = [VLLM, ASCEND, TORCHAIR];

declare module "./core/codes.ts" {
  interface DefinedCodes {
    families: (typeof VLLM_FINDINGS | typeof ASCEND_FINDINGS | typeof TORCHAIR_FINDINGS)[number]["code"];
  }
}
