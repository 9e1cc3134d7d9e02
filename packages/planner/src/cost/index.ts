export { formatPaddingParts, formatShare, formatWholeShare, shareHit, trafficFigures } from "./figures.ts";
export { type GroupSteps, groupSteps } from "./group-steps.ts";
export { scoreTraffic, sizeMultiple, stepTimeRatio, type TrafficScore } from "./score.ts";
export {
  COST_BASES,
  type CostRange,
  formatMemory,
  formatSeconds,
  type ObservedCapture,
  type StartupCost,
  startupCost,
} from "./startup.ts";
export { type StepWork, stepTime } from "./step-time.ts";
