export { type LadderRequest, type OptimalLadder, optimalLadder } from "./optimal-ladder.ts";
export type { DemandClass, LadderProblem, LadderSolution } from "./problem.ts";
export { solveLadder } from "./solve.ts";
