import { locate, OPTION_PATHS } from "@rungs/planner/deployment";

/** The arguments that rules read, or read a key of, in the option table's order. */
export const ARGUMENT_NAMES: ReadonlySet<string> = new Set(
  OPTION_PATHS.map(locate).flatMap(({ part, keys }) => (part === "args" ? keys.slice(0, 1) : [])),
);

const READ_PATHS = new Set(
  OPTION_PATHS.flatMap((path) => path.split(".").map((_, index, keys) => keys.slice(0, index + 1).join("."))),
);

/** Whether a rule reads this option, or a key inside it. */
export function isRead(path: string): boolean {
  return READ_PATHS.has(path);
}
