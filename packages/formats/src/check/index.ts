export { check, checkNow, NoLaunch, reportsOf } from "./check.ts";
export { type Change, editGroup } from "./edit.ts";
export { type FixOutcome, fixText, obstacleTo } from "./fix.ts";
export { unreadable } from "./judge.ts";
export { linkedNodeOf } from "./linked.ts";
export { spanOfFinding, spanOfOption } from "./places.ts";
export type * from "./types.ts";
export { doubtAboutEdits } from "./unattended.ts";
export { type UpgradeOutcome, type UpgradeQuestion, upgradeOutcomes, upgradeQuestion } from "./upgrade.ts";
