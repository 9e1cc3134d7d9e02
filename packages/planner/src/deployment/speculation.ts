import type { Edit } from "./edit.ts";
import type { Model } from "./model.ts";
import type { Options } from "./options/table.ts";

/** A deployment's speculation, as a plan's state has it. */
interface Speculating {
  /** `unnamed` where neither a method nor a model says which. */
  method: string | undefined;
  draft_tokens: number;
  options: Options;
}

/** The draft length of a method that has one of its own. */
const OWN_LENGTH: Record<string, number> = { suffix: 24 };

/** Removing these turns speculation off. */
export const SPECULATION_PATHS = ["speculative_config", "spec_method", "spec_model", "spec_tokens"] as const;

export function givenDraftTokens(options: Options): number | undefined {
  return options["speculative_config.num_speculative_tokens"] ?? options.spec_tokens;
}

export function draftModelOf(options: Options): string | undefined {
  return options["speculative_config.model"] ?? options.spec_model;
}

const MLA_DRAFTER =
  /^(?=.*eagle3).*\bmla\b|^inferact\/kimi-k3-dspark$|^mistralai\/mistral-large-3-675b-instruct-2512-eagle$/;
/** With the recorder's own drafters, under `example/`. A name that merely ends alike tells nothing. */
const GQA_DRAFTER = /^radixark\/kimi-k3-dspark$|^example\/(?:.*-head|small-draft|draft-model)$/;

/** A separate drafter's attention, by its config or its name. Neither its method nor its target tells. */
export function drafterKind({ model, options }: { model: Model; options: Options }): Model["draft_attention"] {
  const name = (draftModelOf(options) ?? "").toLowerCase();
  return model.draft_attention ?? (MLA_DRAFTER.test(name) ? "mla" : GQA_DRAFTER.test(name) ? "gqa" : undefined);
}

export function speculativeMethod(options: Options): string | undefined {
  const method = options["speculative_config.method"] ?? options.spec_method;
  const model = draftModelOf(options)?.toLowerCase();
  const yieldsToName = method === "draft_model" && model !== undefined;
  if (method !== undefined && !yieldsToName) return method.endsWith("_mtp") ? "mtp" : method;
  if (model === undefined) return givenDraftTokens(options) === undefined ? undefined : "unnamed";
  // Without a method, the engine goes by the draft model's name.
  if (model === "ngram" || model === "[ngram]") return "ngram";
  if (model.includes("eagle-")) return "eagle";
  const named = ["eagle3", "dflash", "dspark", "medusa"].find((name) => model.includes(name));
  return named ?? (/gemma.*-assistant\/?$/.test(model) ? "mtp" : "draft_model");
}

/** Where the length would come from the draft model's config, it is taken for 1. */
export function draftTokensOf(method: string | undefined, options: Options): number {
  if (method === undefined) return 0;
  return givenDraftTokens(options) ?? (Object.hasOwn(OWN_LENGTH, method) ? (OWN_LENGTH[method] as number) : 1);
}

export function lacksDraftLength({ method, options }: Speculating): boolean {
  return method !== undefined && !Object.hasOwn(OWN_LENGTH, method) && givenDraftTokens(options) === undefined;
}

export function isEagle({ method }: Speculating): boolean {
  return method === "eagle" || method === "eagle3";
}

/** It drafts all its tokens in one pass. */
export function isBlockDrafter({ method }: Speculating): boolean {
  return method === "dflash" || method === "dspark";
}

/** The tokens that a block drafter runs for each request. */
export function blockWidth({ method, draft_tokens }: Speculating): number {
  return method === "dflash" ? draft_tokens + 1 : draft_tokens;
}

/** It is made of layers of the target's own kind, experts included. */
export function isPartOfTarget({ method }: Speculating): boolean {
  return method === "mtp";
}

export function hasDraftModel(state: Speculating): boolean {
  return isEagle(state) || isBlockDrafter(state) || isPartOfTarget(state) || state.method === "draft_model";
}

/** It drafts in one pass, by its nature or on request. */
export function draftsInParallel(state: Speculating): boolean {
  return (
    isBlockDrafter(state) || (hasDraftModel(state) && state.options["speculative_config.parallel_drafting"] === true)
  );
}

/** What to switch on first: the model's own MTP layer, or else n-grams, which need no second checkpoint. */
export function firstSpeculation(model: Model | undefined): Edit {
  const path = "speculative_config";
  if (model?.mtp_layers) return { path, value: { method: "mtp", num_speculative_tokens: 1 } };
  return { path, value: { method: "ngram", num_speculative_tokens: 3, prompt_lookup_max: 4 } };
}
