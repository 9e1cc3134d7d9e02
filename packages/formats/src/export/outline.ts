import {
  type Deployment,
  givenValue,
  type Json,
  modelSchema,
  OPTION_PATHS,
  OPTIONS,
  publicName,
} from "@rungs/planner/deployment";
import { platformOfDevice } from "@rungs/planner/devices";
import { findRelease } from "@rungs/planner/engines";
import { type LinkedNode, shareable } from "@rungs/planner/link";
import { ARGUMENT_NAMES } from "../arguments/argument-names.ts";
import { SPACED, spellJson } from "../arguments/write-json.ts";
import { writeAnnotations } from "../launch/annotations.ts";
import { detectHints } from "../launch/hints.ts";
import type { Stated } from "../launch/stated.ts";
import { writeStated } from "../launch/stated.ts";
import { resolveModel } from "../resolve/model.ts";

export interface Argument {
  /** Without its dashes: `max-num-seqs`, `no-enable-chunked-prefill`. */
  name: string;
  /** Absent on a switch. JSON is text here, the one form that every release takes from a config file too. */
  value?: string | number | (string | number)[];
}

/** What an export says about its deployment in comments: what was assumed, and which node it is. */
export interface About extends Omit<LinkedNode, "deployment"> {
  /** The model as the operator wrote it. With it, the export states all that it needs to read back as the same. */
  model_name?: string | null;
}

/** What every export holds. It is built from what may be shared, so no key, path or address is in it. */
export interface Outline {
  comments: string[];
  /** Comments that must stand next to the launch. */
  stated: string[];
  model: string;
  arguments: Argument[];
  env: [name: string, value: string][];
}

function toWord(value: Json): string | number {
  return typeof value === "string" || typeof value === "number" ? value : spellJson(value, SPACED);
}

function toArgument(key: string, value: Json): Argument {
  const name = key.replaceAll("_", "-");
  if (typeof value === "boolean") return { name: value ? name : `no-${name}` };
  return { name, value: Array.isArray(value) ? value.map(toWord) : toWord(value) };
}

function heading({ engine, device, reported_release }: Deployment): string {
  const { label, platform, purpose, vllm_version } = findRelease(engine);
  const product = platform === "ascend" ? "vLLM Ascend" : "vLLM";
  if (reported_release !== undefined) return `${product} ${reported_release} on ${device}`;
  return `${label} on ${device}${purpose || label.includes(vllm_version) ? "" : `, built on vLLM ${vllm_version}`}`;
}

/** A name on a model hub, which is no path of the operator's. */
const HUB_NAME = /^(?!models?\/|checkpoints?\/|weights\/)\w[\w-]*\/\w[\w.-]*$/;

function standIns(deployment: Deployment, shared: Deployment, hasModel: boolean): string[] {
  const paths = OPTION_PATHS.filter((path) => {
    const [own, shown] = [deployment, shared].map((each) => JSON.stringify(givenValue(each, path)));
    return shown !== undefined && (own !== shown || OPTIONS[path].type.kind === "opaque");
  });
  const all = [...(hasModel ? [] : ["the model"]), ...paths];
  return all.length === 0 ? [] : [`Stand-ins, as the real values may be private: ${all.join(", ")}`];
}

/** Variables of another platform outweigh a heading. */
function placeInDoubt({ engine, device, env }: Deployment, { assumed }: About): Stated {
  const told = detectHints(Object.keys(env).join("=\n")).engine?.platform;
  if (!told || told === platformOfDevice(device)) return {};
  return { engine, device: assumed?.includes("device") ? undefined : device };
}

/** The driver, and the facts of a model that its name does not give. */
function unsaid({ driver, model }: Deployment, name: string, { assumed }: About): Stated {
  const named = resolveModel({ model_name: name, args: {}, env: {}, unresolved: [] }).value;
  const isSaid = assumed?.includes("model") || JSON.stringify(modelSchema.parse(named)) === JSON.stringify(model);
  return { driver, model: isSaid ? undefined : { ...model, name: publicName(name) } };
}

export function outline(deployment: Deployment, about: About): Outline {
  const shared = shareable(deployment);
  const { model_name } = about;
  const hubName = model_name && HUB_NAME.test(model_name) ? model_name : undefined;
  const model = hubName ?? (shared.model.name?.replace(/^-+/, "") || shared.model.architecture);
  const isWhole = model_name !== undefined;
  return {
    comments: [
      heading(shared),
      ...standIns(deployment, shared, !isWhole || hubName !== undefined),
      ...writeAnnotations(about),
    ],
    stated: [writeStated({ ...placeInDoubt(shared, about), ...(isWhole && unsaid(shared, model, about)) })].filter(
      Boolean,
    ),
    model,
    arguments: [...ARGUMENT_NAMES].flatMap((key) => {
      const value = givenValue(shared, key);
      return value === undefined ? [] : [toArgument(key, value)];
    }),
    env: Object.entries(shared.env),
  };
}

/** An argument's words on a command line. */
export function wordsOf({ name, value }: Argument): string[] {
  // A word of its own that starts with a dash would be taken for the next option.
  if (typeof value === "string" && value.startsWith("-")) return [`--${name}=${value}`];
  return [`--${name}`, ...[value ?? []].flat().map(String)];
}
