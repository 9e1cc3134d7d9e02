import {
  applyEdits,
  type Deployment,
  type Edit,
  givenValue,
  type Json,
  type Model,
  OPTION_PATHS,
  OPTIONS,
  type OptionPath,
  parseDeployment,
  publicName,
  readOptions,
} from "../deployment/index.ts";
import { drafterKind, speculativeMethod } from "../deployment/speculation.ts";

/** A name such as `FLASH_ATTN` or `vllm::short_conv`. It has no dot or slash, so it is no path, host or address. */
const PLAIN_WORD = /^(\w+::)?[\w-]{0,64}$/;

function plainWord(text: string): string {
  return PLAIN_WORD.test(text) ? text : "custom";
}

function shareableValue(path: OptionPath, value: Json): Json {
  const { kind, standIn } = OPTIONS[path].type;
  if (standIn !== undefined) return typeof standIn === "function" ? standIn(value) : standIn;
  if (Array.isArray(value)) return value.map((item) => shareableValue(path, item));
  if (typeof value !== "string") return value;
  return kind === "path" ? publicName(value) || "custom" : plainWord(value);
}

function shareableModel({ name, ...facts }: Model): Model {
  const words = Object.entries(facts).map(([fact, value]) => [
    fact,
    typeof value === "string" ? plainWord(value) : value,
  ]);
  return { ...(name !== undefined && { name: publicName(name) }), ...Object.fromEntries(words) };
}

/** The deployment with only what the option table allows to leave the operator's machine. It plans the same. */
export function shareable(input: Deployment): Deployment {
  const deployment = parseDeployment(input);
  const given = readOptions(deployment);
  // In the table's order, so that one deployment has one link.
  const paths = OPTION_PATHS.filter((path) => path in given);
  const edits = paths.map(
    (path): Edit => ({ path, value: shareableValue(path, givenValue(deployment, path) ?? null) }),
  );
  const shared = applyEdits({ ...deployment, model: shareableModel(deployment.model), args: {}, env: {} }, edits);
  // The drafter's attention and an unnamed method are told from its whole path, and only its base name is left.
  const options = readOptions(shared);
  const draft_attention = drafterKind({ model: deployment.model, options: given });
  if (draft_attention !== drafterKind({ model: shared.model, options })) shared.model.draft_attention = draft_attention;
  const method = speculativeMethod(given);
  if (method === undefined || method === speculativeMethod(options)) return shared;
  return applyEdits(shared, [{ path: "speculative_config.method", value: plainWord(method) }]);
}

const ROLE = /\b(?:prefill|decode|leader|worker|head|rank \d{1,4})\b/g;

/** The words of a node's label that tell its role. The rest may be the name of a service or a host. */
export function shareableLabel(label: string): string {
  return [...new Set(label.toLowerCase().match(ROLE))].slice(0, 3).join(", ");
}
