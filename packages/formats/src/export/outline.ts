import { type Deployment, givenValue, type Json, OPTION_PATHS, OPTIONS } from "@rungs/planner/deployment";
import { findRelease } from "@rungs/planner/engines";
import { type LinkedNode, shareable } from "@rungs/planner/link";
import { ARGUMENT_NAMES } from "../arguments/argument-names.ts";
import { SPACED, spellJson } from "../arguments/write-json.ts";
import { writeAnnotations } from "../launch/annotations.ts";

export interface Argument {
  /** Without its dashes: `max-num-seqs`, `no-enable-chunked-prefill`. */
  name: string;
  /** Absent on a switch. JSON is text here, the one form that every release takes from a config file too. */
  value?: string | number | (string | number)[];
}

/** What an export says about its deployment in comments: what was assumed, and which node it is. */
export type About = Omit<LinkedNode, "deployment">;

/** What every export holds. It is built from what may be shared, so no key, path or address is in it. */
export interface Outline {
  comments: string[];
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

function withheld(shared: Deployment): string[] {
  const paths = OPTION_PATHS.filter(
    (path) => OPTIONS[path].type.kind === "opaque" && givenValue(shared, path) !== undefined,
  );
  return paths.length === 0 ? [] : [`Stand-ins, as the real values may be private: ${paths.join(", ")}`];
}

export function outline(deployment: Deployment, about: About): Outline {
  const shared = shareable(deployment);
  return {
    comments: [heading(shared), ...withheld(shared), ...writeAnnotations(about)],
    model: shared.model.name?.replace(/^-+/, "") || shared.model.architecture,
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
