import type { Model } from "../deployment/model.ts";
import { baseName, LONGEST_FOLDER_NAME } from "../models/recognise.ts";
import { complete } from "./complete.ts";
import { type Likeness, type Match, matchName, namesExperts, namesQuantisation } from "./names.ts";
import { architectureFacts, CHECKPOINTS, hasExperts, type KnownFacts } from "./rows.ts";

/** What a text tells of its model. */
export interface Clues {
  name?: string;
  architecture?: string;
  layers?: number;
  /** The command spreads experts, so the model has some. */
  hasExperts?: boolean;
}

export interface ModelKind {
  label: string;
  /** A checkpoint of this kind. */
  example: string;
  model: Model;
}

export interface Identity {
  model: Model;
  /** Absent where the name tells nothing. */
  match?: { likeness: Likeness; name: string };
  /** What else it may be, the likeliest first. Empty where its kind is known. */
  kinds: ModelKind[];
}

const KINDS: (Omit<ModelKind, "model"> & { facts: KnownFacts })[] = [
  { label: "dense", example: "Qwen3-32B", facts: { attention: "gqa", moe: false } },
  { label: "MoE", example: "Qwen3-30B-A3B", facts: { attention: "gqa", moe: true } },
  { label: "hybrid", example: "Qwen3.5-35B-A3B", facts: { attention: "hybrid" } },
  { label: "MLA", example: "DeepSeek-V3", facts: { attention: "mla", moe: true } },
];

/** The facts on which all agree. With `isLenient`, one that does not know a fact agrees. */
function shared(all: readonly KnownFacts[], isLenient: boolean): KnownFacts {
  const facts = Object.entries(Object.assign({}, ...all.toReversed())) as [keyof KnownFacts, unknown][];
  const agreed = facts.filter(([fact, value]) =>
    all.every((each) => each[fact] === value || (isLenient && each[fact] === undefined)),
  );
  return Object.fromEntries(agreed);
}

function kindOnly({
  architecture,
  model_type,
  kind,
  attention,
  state_layers,
  full_attention,
  ...rest
}: KnownFacts): KnownFacts {
  const facts = { architecture, model_type, kind, attention, state_layers, full_attention, moe: hasExperts(rest) };
  return Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined));
}

function factsFrom({ likeness, checkpoints }: Match): KnownFacts {
  const [best = {}] = checkpoints;
  if (likeness === "same" || likeness === "fine-tune") {
    const { quantized: _, ...ofTunings } = shared(
      checkpoints.filter(({ architecture }) => architecture === (best as KnownFacts).architecture),
      true,
    );
    return { ...ofTunings, ...best };
  }
  const facts = likeness === "relative" ? {} : shared(checkpoints.map(kindOnly), true);
  return facts.architecture === undefined ? {} : facts;
}

function factsFromLog({ architecture, layers }: Clues): KnownFacts {
  const fitting = CHECKPOINTS.filter((each) => each.architecture === architecture && each.num_hidden_layers === layers);
  const { quantized: _, ...ofShape } = layers === undefined ? {} : shared(fitting, true);
  return { ...ofShape, ...(architecture && { architecture }), ...(layers && { num_hidden_layers: layers }) };
}

function kindsOf(known: KnownFacts, like: readonly KnownFacts[], likeliest: Model): ModelKind[] {
  const { attention, ...told } = { ...architectureFacts(known.architecture ?? ""), ...known };
  const isMoe = hasExperts(told);
  const fits = (facts: KnownFacts): boolean =>
    (attention ?? facts.attention) === facts.attention && (isMoe === undefined || (facts.moe ?? isMoe) === isMoe);
  const kinds = KINDS.filter(({ facts }) => fits(facts)).map(({ facts, ...kind }) => {
    const model = complete({ ...facts, ...known }, like);
    const isLikeliest = model.attention === likeliest.attention && hasExperts(model) === hasExperts(likeliest);
    return { ...kind, model: isLikeliest ? likeliest : { ...model, estimated: likeliest.estimated } };
  });
  return kinds.length > 1
    ? kinds.sort((one, other) => Number(other.model === likeliest) - Number(one.model === likeliest))
    : [];
}

/** Any model gets an answer: the likeliest whole model, and the kinds that it may be instead. */
export function identifyModel(clues: Clues): Identity {
  const name = baseName(clues.name ?? "").slice(0, LONGEST_FOLDER_NAME);
  const found = matchName(name, clues.architecture);
  const layers = found && factsFrom(found).num_hidden_layers;
  const match = (clues.layers ?? layers) === (layers ?? clues.layers) ? found : undefined;
  const told = { ...factsFromLog(clues), ...(match && factsFrom(match)) };
  const isOpen = hasExperts({ ...architectureFacts(told.architecture ?? ""), ...told }) === undefined;
  const { name: _, ...facts } = told;
  const known: KnownFacts = {
    ...(name && { name }),
    // Nothing says that an unknown model has no MTP layer.
    ...(architectureFacts(told.architecture ?? "") === undefined && { mtp_layers: 1 }),
    ...facts,
    ...(isOpen && (clues.hasExperts || namesExperts(name)) && { moe: true }),
    ...(namesQuantisation(name) && { quantized: true }),
  };
  const like = (match?.checkpoints ?? []).map((each) => ({ ...architectureFacts(each.architecture), ...each }));
  const model = complete(known, like);
  const [best] = match?.checkpoints ?? [];
  return {
    model,
    match: match && best && { likeness: match.likeness, name: best.name },
    kinds: kindsOf(known, like, model),
  };
}
