export type { TokenSplit } from "./padding.ts";
export { countReplays, type Pass } from "./passes.ts";
export {
  fitStep,
  foldRanks,
  isIdle,
  type RankGroup,
  resizeGroup,
  sameStep,
  splitOffRank,
  unfoldRanks,
} from "./rank-groups.ts";
export { capitalise, nameRanks } from "./rank-words.ts";
export { reportStep } from "./report.ts";
export { chooseStep, type Situation, schedulerExcess, situations } from "./situations.ts";
export type { GroupRun, StepReport } from "./types.ts";
