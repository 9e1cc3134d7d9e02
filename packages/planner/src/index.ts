// The public surface. Programs written against these names keep working in every later release.
export { type Deployment, type Device, type Edit, InputError, type Model } from "./deployment/index.ts";
export {
  type Batch,
  type FailedPlan,
  type Plan,
  plan,
  type RankResult,
  RELEASES,
  type ReleaseInfo,
  runStep,
  type StartedPlan,
  type Step,
  type StepResult,
  type TraceEntry,
  type Unmodelled,
} from "./engines/index.ts";
export { applyFix, diagnose, type Finding, type Fix, type Severity } from "./findings/index.ts";
export { decodeLink, encodeLink, type RungsDocument } from "./link/index.ts";
export { optimalLadder } from "./optimiser/index.ts";
