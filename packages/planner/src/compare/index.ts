export type { Cause } from "./causes.ts";
export { type Comparison, comparePlans } from "./compare.ts";
export type { FigureChange } from "./figures.ts";
export { editsBetween, type SettingChange } from "./settings.ts";
export {
  isSameOutcome,
  moveTo,
  type UpgradeGrid,
  type UpgradeOutcome,
  type UpgradeTarget,
  upgradeGrid,
  upgradeOutcome,
} from "./upgrade.ts";
