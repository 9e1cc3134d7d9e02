export { resolveLaunch } from "./resolve-launch.ts";
export type { Assumption, Choices, Question, Resolution } from "./types.ts";
