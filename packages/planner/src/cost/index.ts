export type { CaptureCost as StartupCost, CostRange } from "../engines/index.ts";
export {
  formatPaddingParts,
  formatShare,
  formatWholeShare,
  ROUNDING_ERROR,
  shareHit,
  trafficFigures,
} from "./figures.ts";
export { type GroupSteps, groupSteps } from "./group-steps.ts";
export { scoreTraffic, sizeMultiple, stepTimeRatio, type TrafficScore } from "./score.ts";
export {
  COST_BASES,
  formatMemory,
  formatSeconds,
  memoryFigure,
  type ObservedCapture,
  secondsFigure,
  startupCost,
  totalGraphs,
} from "./startup.ts";
export { MOST_SLOWDOWN } from "./step-time.ts";
