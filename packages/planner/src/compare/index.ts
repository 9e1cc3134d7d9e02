export type { Cause } from "./causes.ts";
export { type Comparison, comparePlans } from "./compare.ts";
export type { FigureChange } from "./figures.ts";
export { describeFullReach } from "./full-reach.ts";
export { editsBetween, type SettingChange } from "./settings.ts";
export {
  moveTo,
  type UpgradeGrid,
  type UpgradeOutcome,
  type UpgradeTarget,
  upgradeGrid,
  upgradeOutcomes,
} from "./upgrade.ts";
