export { LADDER_PATHS } from "./common/harmless-miss.ts";
export {
  defaultLadderEdits,
  describeLadder,
  ladderEdits,
  lastLadder,
  ownLadderAxes,
  requestedLadder,
  topOf,
  twoLadderEdits,
  unofferedOptions,
} from "./common/ladder-edits.ts";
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
export { type DeviceLimit, LIMIT_IDS, type LimitId, type LimitStatus } from "./core/limit.ts";
export { optionsOf } from "./core/options-of.ts";
export type {
  Assumption,
  AttentionSupport,
  Axis,
  Batch,
  Certainty,
  DraftPass,
  EffectiveValue,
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
  StepCrash,
  StepDetail,
  StepResult,
  Sweep,
  TraceEntry,
  Unmodelled,
} from "./core/types.ts";
export { FAMILIES } from "./families.ts";
export { type DeviceReport, deviceLimits, limitsAcrossDevices, streamLimitsOf, tokenMarks } from "./limits.ts";
export { inspectStep, plan, replan, runStep, stepSchema, toSuccessor } from "./plan.ts";
export { checkRanksAgree } from "./ranks-agree.ts";
export { decodeReach, type Reach } from "./reach.ts";
export { editsForEngine, FAMILY_CHOICES, familyOf, findRelease, nearestRelease, RELEASES } from "./releases.ts";
export { paddingSummary, sweep, sweepDrafter, tokensRun } from "./sweep.ts";
export { asPrinted } from "./vllm/as-printed.ts";
export { followingLog } from "./vllm/rules/logged.ts";
