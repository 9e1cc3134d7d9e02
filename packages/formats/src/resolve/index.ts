export { FIELD_WORDS } from "../launch/annotations.ts";

export { resolveLaunch } from "./resolve-launch.ts";
export { engineSpelt, releaseMeant, type SpeltEngine } from "./spellings.ts";
export type { Assumption, Question } from "./types.ts";
