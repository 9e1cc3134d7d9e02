export { platformTold } from "./engine.ts";
export { resolveLaunch } from "./resolve-launch.ts";
export { deviceSpelt, engineSpelt, releaseMeant, type SpeltEngine } from "./spellings.ts";
export type { Assumption, Choices, Question, Resolution } from "./types.ts";
