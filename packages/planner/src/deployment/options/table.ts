import { InputError } from "../input-error.ts";
import { isJsonObject, type Json, valueAt } from "../json.ts";
import type { Settings } from "../schema.ts";
import { ARGUMENT_OPTIONS } from "./arguments.ts";
import { ASCEND_OPTIONS } from "./ascend.ts";
import { CONFIG_OPTIONS } from "./configs.ts";
import { ENVIRONMENT_OPTIONS } from "./environment.ts";
import type { Option } from "./option.ts";

/** Every option that a rule reads. It feeds the form, the argument parser, the exporter and the link's allow-list. */
export const OPTIONS = { ...ARGUMENT_OPTIONS, ...CONFIG_OPTIONS, ...ASCEND_OPTIONS, ...ENVIRONMENT_OPTIONS };

/** An argument (`max_num_seqs`), a key inside one (`compilation_config.mode`) or a variable (`env.HCCL_BUFFSIZE`). */
export type OptionPath = keyof typeof OPTIONS;

/** The options that were given, checked and typed. */
export type Options = { [Path in OptionPath]?: (typeof OPTIONS)[Path] extends Option<infer Value> ? Value : never };

export const OPTION_PATHS = Object.keys(OPTIONS) as OptionPath[];

export function isOptionPath(path: string): path is OptionPath {
  return Object.hasOwn(OPTIONS, path);
}

/** Splits a path into the part of the deployment that holds it and the keys inside that part. */
export function locate(path: string): { part: keyof Settings; keys: string[] } {
  const keys = path.split(".");
  return keys[0] === "env" ? { part: "env", keys: keys.slice(1) } : { part: "args", keys };
}

/** The form looks up every option at each key, and a freshly split name is slow to look up. */
const LOCATIONS = new Map<string, ReturnType<typeof locate>>(OPTION_PATHS.map((path) => [path, locate(path)]));

/** The value as the operator gave it. Null counts as not given. */
export function givenValue(settings: Settings, path: string): Json | undefined {
  const { part, keys } = LOCATIONS.get(path) ?? locate(path);
  return valueAt(settings[part], keys) ?? undefined;
}

/** The value as rules read it. Throws an error that names the option where it is not valid. */
export function checkOption(path: OptionPath, value: Json): unknown {
  const { schema, expected } = OPTIONS[path].type;
  const result = schema.safeParse(value);
  if (!result.success) throw new InputError(`${path} must be ${expected}.`, { field: path });
  return result.data;
}

const PARENT_PATHS = new Set(
  OPTION_PATHS.flatMap((path) => [...path.matchAll(/\./g)].map((dot) => path.slice(0, dot.index))),
);

export function readOptions({ args, env }: Settings): Options {
  const options: Record<string, unknown> = {};
  const visit = (path: string, value: Json): void => {
    if (value === null) return;
    if (isOptionPath(path)) options[path] = checkOption(path, value);
    if (!PARENT_PATHS.has(path)) return;
    if (!isJsonObject(value)) throw new InputError(`${path} must be a JSON object.`, { field: path });
    for (const [key, inner] of Object.entries(value)) if (!key.includes(".")) visit(`${path}.${key}`, inner);
  };
  for (const [key, value] of Object.entries({ ...args, env })) if (!key.includes(".")) visit(key, value);
  return options;
}
