export { FINDING_CODES } from "./catalogue/catalogue.ts";
export { CAVEATS } from "./caveat.ts";
export { diagnose, diagnoseGroup, worstFinding } from "./diagnose.ts";
export { applyFix } from "./find-fix.ts";
export { type FixedDeployment, fixAll } from "./fix-all.ts";
export { suitsNode } from "./group-fix.ts";
export { SEVERITY_RANK } from "./problems.ts";
export type { Finding, Fix, Severity, Verdict } from "./types.ts";
export { verdict } from "./verdict.ts";
