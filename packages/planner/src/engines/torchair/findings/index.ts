import { CONFIGURATION_FINDINGS } from "./configuration.ts";
import { SIZES_FINDINGS } from "./sizes.ts";

export const TORCHAIR_FINDINGS = [...CONFIGURATION_FINDINGS, ...SIZES_FINDINGS];
