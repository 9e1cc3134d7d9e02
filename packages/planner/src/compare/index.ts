export type { Cause } from "./causes.ts";
export { type Comparison, comparePlans } from "./compare.ts";
export type { FigureChange } from "./figures.ts";
export { changedFindings, type FindingChanges, type Side, sideFrom } from "./findings.ts";
export { type ReleaseRow, releaseRows } from "./fold.ts";
export { describeFullReach } from "./full-reach.ts";
export { editsBetween } from "./settings.ts";
export {
  moveTo,
  type UpgradeTarget,
  upgradeGrid,
} from "./upgrade.ts";
