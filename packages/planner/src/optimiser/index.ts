export { totalGraphs } from "../cost/index.ts";
export { FRONTIER_GRAPHS } from "./budget.ts";
export { compareLadders, type SideBySide } from "./comparison.ts";
export { type LadderRequest, type OptimalLadder, optimalLadder } from "./optimal-ladder.ts";
export { optimise } from "./optimise.ts";
export { describeGraphs, recommend } from "./recommend.ts";
export { surveyLadders } from "./survey.ts";
export type { Baseline, Budget, Candidate, Optimisation, Performance, Recommendation, Survey } from "./types.ts";
