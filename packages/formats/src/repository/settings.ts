import type { Edit, Json } from "@rungs/planner/deployment";
import { InputError, isOptionPath, OPTION_PATHS, OPTIONS } from "@rungs/planner/deployment";
import type { Device } from "@rungs/planner/devices";
import { ALL_DEVICES, deviceSpelt, platformOfDevice, releasePlatform } from "@rungs/planner/devices";
import { FINDING_CODES } from "@rungs/planner/findings";
import picomatch from "picomatch";
import { isMap, isNode, LineCounter, parseDocument } from "yaml";
import * as z from "zod/mini";
import { didYouMean, doubtAboutCode } from "../check/silenced.ts";
import type { CheckChoices } from "../check/types.ts";
import { engineSpelt, releaseMeant } from "../resolve/spellings.ts";
import { show } from "../text/unknown.ts";
import { modelNamed, settingEdits } from "./given.ts";

export const SETTINGS_FILE = "rungs.yaml";

function described<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  z.globalRegistry.add(schema, { description });
  return schema;
}

const text = (description: string): z.ZodMiniOptional<z.ZodMiniString<string>> =>
  z.optional(described(z.string(), description));
const globs = (): z.ZodMiniType<string | string[]> => {
  const glob = z.string().check(z.minLength(1), z.maxLength(1000));
  return z.union([glob, z.array(glob)]);
};

const entrySchema = z.strictObject({
  match: described(globs(), "The files that this entry is for, as globs from this file's folder."),
  engine: text("The release of a launch that names none, such as vllm@0.34.0."),
  device: text("The accelerator of a launch that names none, such as H100 or A3."),
  model: text("For a model that Rungs does not know: one of the same shape, or the path of its config.json."),
  driver: text("Ascend's driver (HDK) version."),
  set: z.optional(described(z.record(z.string(), z.unknown()), "Values that the files do not hold, by option.")),
  ignore: z.optional(described(z.array(z.enum(FINDING_CODES)), "The codes of findings to leave out.")),
});

const SCHEMA = z.strictObject({
  files: z.optional(described(z.array(entrySchema), "Later entries win, and flags win over all of them.")),
  exclude: z.optional(described(globs(), "Files and folders that a walk passes over.")),
});

/** For editors. */
export function settingsSchema(): object {
  return { ...z.toJSONSchema(SCHEMA, { target: "draft-7" }), title: SETTINGS_FILE };
}

type Matcher = (path: string) => boolean;

export interface TreeSettings {
  entries: { matches: Matcher; choices: CheckChoices }[];
  excludes: Matcher;
}

/** A folder's name stands for all that is in it. */
function matcherOf(given: string | string[] = []): Matcher {
  const patterns = [given].flat().map((glob) => glob.replace(/^\.?\/|\/$/g, ""));
  return picomatch(
    patterns.flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true },
  );
}

function describe(issue: z.core.$ZodIssue): string {
  const key = String(issue.path.findLast((step) => typeof step === "string") ?? "The file");
  if (issue.code === "unrecognized_keys") {
    const known = Object.keys((issue.path.length === 0 ? SCHEMA : entrySchema).shape);
    const [wrong = ""] = issue.keys;
    return `"${show(wrong, true)}" is no key here. ${didYouMean(wrong, known) ?? `The keys are ${known.join(", ")}.`}`;
  }
  if (issue.code === "invalid_value") return doubtAboutCode(String(issue.input)) ?? issue.message;
  if (issue.code !== "invalid_type") return `${key} must be a glob or a list of them, such as "gpu/**".`;
  const kind = { string: "text: put it in quotes", array: "a list" }[issue.expected as string] ?? "keys with values";
  return `${typeof issue.path.at(-1) === "number" ? `Each item of ${key}` : key} must be ${kind}.`;
}

function valueEdits(name: string, value: Json): Edit[] {
  const edits = settingEdits(name, value) ?? [{ path: name, value }];
  for (const { path, value: given } of edits) {
    if (!isOptionPath(path))
      throw new InputError(
        `"${show(path, true)}" is no option that Rungs reads. ${didYouMean(path, OPTION_PATHS) ?? ""}`.trim(),
      );
    const { schema, expected } = OPTIONS[path].type;
    if (!schema.safeParse(given).success) throw new InputError(`${path} must be ${expected}.`);
  }
  return edits;
}

function deviceNamed(name: string, engine: string | undefined): Device {
  const device = deviceSpelt(name);
  if (!device) throw new InputError(`"${show(name, true)}" is no device. Name one of ${ALL_DEVICES.join(", ")}.`);
  const release = engine && releaseMeant(engineSpelt(engine), platformOfDevice(device));
  if (release && releasePlatform(platformOfDevice(device)) !== release.platform)
    throw new InputError(`${device} does not run ${release.label}.`);
  return device;
}

/** Reads a `rungs.yaml`. `open` finds a file by its path from there. Whatever is wrong with it names its line. */
export async function readSettings(written: string, open: (path: string) => string | undefined): Promise<TreeSettings> {
  const lines = new LineCounter();
  const document = parseDocument(written, { lineCounter: lines, merge: true, prettyErrors: false });
  const errorAt = (offset: number, message: string): InputError =>
    new InputError(message, { line: lines.linePos(offset).line });
  const [fault] = document.errors;
  if (fault) throw errorAt(fault.pos[0], `This is not valid YAML: ${fault.message}.`);
  const offsetOf = (path: readonly PropertyKey[]): number => {
    const owner = document.getIn(path.slice(0, -1), true);
    const node = isMap(owner)
      ? owner.items.find(({ key }) => String(key) === path.at(-1))?.key
      : document.getIn(path, true);
    return isNode(node) ? (node.range?.[0] ?? 0) : path.length > 0 ? offsetOf(path.slice(0, -1)) : 0;
  };
  const at = async <Result>(path: PropertyKey[], work: () => Result | Promise<Result>): Promise<Result> => {
    try {
      return await work();
    } catch (error) {
      // The YAML library refuses a missing anchor, and too many aliases, in this way.
      const isAlias = error instanceof ReferenceError;
      const hint = isAlias ? " A glob that starts with * needs quotes." : "";
      throw error instanceof InputError || isAlias ? errorAt(offsetOf(path), error.message + hint) : error;
    }
  };

  const parsed = SCHEMA.safeParse((await at([], () => document.toJS())) ?? {}, { reportInput: true });
  if (!parsed.success) {
    const { issues } = parsed.error;
    const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? (issues[0] as z.core.$ZodIssue);
    throw errorAt(offsetOf([...issue.path, ...("keys" in issue ? issue.keys.slice(0, 1) : [])]), describe(issue));
  }
  const entries: TreeSettings["entries"] = [];
  for (const [index, { match, engine, device, model, driver, set = {}, ignore }] of (
    parsed.data.files ?? []
  ).entries()) {
    const place = (...keys: string[]): PropertyKey[] => ["files", index, ...keys];
    const values: Edit[] = [];
    for (const [name, value] of Object.entries(set))
      values.push(...(await at(place("set", name), () => valueEdits(name, value as Json))));
    const defaults = {
      ...(engine && { engine: await at(place("engine"), () => engineSpelt(engine).text) }),
      ...(device && { device: await at(place("device"), () => deviceNamed(device, engine)) }),
      ...(model && { model: await at(place("model"), () => modelNamed(model, open)) }),
      values,
    };
    entries.push({ matches: matcherOf(match), choices: { defaults, driver, ignore } });
  }
  return { entries, excludes: matcherOf(parsed.data.exclude) };
}

/** What holds for one file. Later entries win, and the flags win over them. The codes to ignore add up. */
export function choicesFor(path: string, { entries }: TreeSettings, flags: CheckChoices): CheckChoices {
  const all = entries.filter(({ matches }) => matches(path)).map(({ choices }) => choices);
  const defaults = all.map((choices) => choices.defaults);
  return {
    ...flags,
    defaults: Object.assign({}, ...defaults, { values: defaults.flatMap((each) => each?.values ?? []) }),
    driver: flags.driver ?? all.findLast(({ driver }) => driver)?.driver,
    ignore: [...all, flags].flatMap(({ ignore }) => ignore ?? []),
  };
}
