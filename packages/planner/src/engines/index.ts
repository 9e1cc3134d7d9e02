export { minorOf } from "../versions.ts";
export {
  defaultLadderEdits,
  describeLadder,
  ladderEdits,
  ladderKey,
  lastLadder,
  ownLadderAxes,
  requestedLadder,
  sameLadder,
  topOf,
  twoLadderEdits,
  unofferedOptions,
} from "./common/ladder-edits.ts";
export { followingLog } from "./common/logged.ts";
export { LADDER_PATHS } from "./common/paths.ts";
export {
  type Batches,
  batchAt,
  batchesOf,
  decoding,
  describeBatches,
  IDLE,
  isSchedulable,
  prefilling,
  replaysGraph,
} from "./core/batches.ts";
export { schedulableTokens } from "./core/budget.ts";
export type { CaptureCost, CostRange } from "./core/capture-cost.ts";
export type { FindingCode } from "./core/codes.ts";
export {
  type Change,
  type Detector,
  defineFinding,
  type Examination,
  type FindingDefinition,
  joinNotices,
  RANKS,
  type Severity,
  type Symptom,
} from "./core/finding.ts";
export { type DeviceLimit, LIMIT_IDS, type LimitStatus } from "./core/limit.ts";
export { bestMode, GRAPH_KINDS, MODE_NAMES } from "./core/modes.ts";
export { optionsOf } from "./core/options-of.ts";
export type {
  Assumption,
  Axis,
  Batch,
  Certainty,
  DraftPass,
  Facts,
  FailedPlan,
  GraphMode,
  MoeComm,
  Notice,
  PaddingSummary,
  Plan,
  RankDetail,
  RankResult,
  ReleaseInfo,
  RuntimeMode,
  Segment,
  StartedPlan,
  Step,
  StepResult,
  Sweep,
  TraceEntry,
  Unmodelled,
} from "./core/types.ts";
export { FAMILIES } from "./families.ts";
export {
  assumedByLimits,
  type DeviceReport,
  deviceLimits,
  limitsAcrossDevices,
  streamLimitsOf,
  tokenMarks,
} from "./limits.ts";
export { inspectStep, plan, runStep, stepSchema, toSuccessor, trialPlan } from "./plan.ts";
export { checkRanksAgree } from "./ranks-agree.ts";
export { decodeReach, type Reach } from "./reach.ts";
export {
  editsForEngine,
  FAMILY_CHOICES,
  familyOf,
  findRelease,
  nearestRelease,
  RELEASES,
  versionOf,
} from "./releases.ts";
export { paddingSummary, sweep, sweepDrafter, tokensRun } from "./sweep.ts";
export { asPrinted } from "./vllm/as-printed.ts";
export { RULE_ORIGINS } from "./vllm/origins.ts";
