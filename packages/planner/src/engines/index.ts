export { asPrinted } from "./as-printed.ts";
export { schedulableTokens } from "./core/budget.ts";
export { optionsOf } from "./core/options-of.ts";
export { speculativeMethod } from "./core/state.ts";
export type {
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
export { defaultLadderEdits, ladderEdits, requestedLadder } from "./ladder-edits.ts";
export { lastLadder } from "./last-ladder.ts";
export {
  type DeviceLimit,
  type DeviceReport,
  decodeReach,
  deviceLimits,
  isHarmlessMiss,
  LIMIT_IDS,
  type LimitId,
  type LimitStatus,
  limitsAcrossDevices,
  mc2Tokens,
  type Reach,
} from "./limits/index.ts";
export { inspectStep, plan, runStep, stepSchema } from "./plan.ts";
export { checkRanksAgree } from "./ranks-agree.ts";
export { findRelease, nearestRelease, RELEASES } from "./releases.ts";
export { batchAt, paddingSummary, sweep, sweepDrafter, tokensRun } from "./sweep.ts";
export { toAclGraph } from "./torchair/to-acl-graph.ts";
