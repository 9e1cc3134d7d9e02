export { FIELD_WORDS } from "../launch/annotations.ts";
export { platformTold, usesTorchair } from "./engine.ts";
export { resolveLaunch } from "./resolve-launch.ts";
export { engineSpelt, releaseMeant, type SpeltEngine } from "./spellings.ts";
export type { Assumption, Choices, Question, Resolution } from "./types.ts";
