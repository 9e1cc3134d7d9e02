export type { CaptureCost as StartupCost, CostRange } from "../engines/index.ts";
export { formatPaddingParts, formatShare, formatWholeShare, shareHit, trafficFigures } from "./figures.ts";
export { type GroupSteps, groupSteps } from "./group-steps.ts";
export { scoreTraffic, sizeMultiple, stepTimeRatio, type TrafficScore } from "./score.ts";
export {
  COST_BASES,
  formatMemory,
  formatSeconds,
  type ObservedCapture,
  startupCost,
  totalGraphs,
} from "./startup.ts";
export { type StepWork, stepTime } from "./step-time.ts";
