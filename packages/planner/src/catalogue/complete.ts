import type { EstimableFact, Model } from "../deployment/model.ts";
import { billionsOf } from "./names.ts";
import { architectureFacts, CHECKPOINTS, type Checkpoint, hasExperts, type KnownFacts } from "./rows.ts";

type Estimates = Required<Pick<Model, EstimableFact>>;

const USUAL: Estimates = {
  architecture: "UnknownForCausalLM",
  attention: "gqa",
  num_hidden_layers: 40,
  hidden_size: 4096,
  num_experts: 128,
  num_experts_per_tok: 8,
  max_position_embeddings: 131_072,
};

const BILLIONS = new Map(CHECKPOINTS.map(({ name }) => [name, billionsOf(name)]));

/** Checkpoints of the same architecture and kind, the nearest in size first. */
function siblingsOf(known: KnownFacts): Checkpoint[] {
  const size = billionsOf(known.name ?? "") ?? Number.NaN;
  const distance = ({ name }: Checkpoint): number => {
    const ratio = Math.abs(Math.log((BILLIONS.get(name) ?? Number.NaN) / size));
    return Number.isNaN(ratio) ? Number.MAX_VALUE : ratio;
  };
  const isMoe = hasExperts(known);
  return CHECKPOINTS.filter(
    (other) => other.architecture === known.architecture && (isMoe === undefined || hasExperts(other) !== !isMoe),
  ).sort((one, other) => distance(one) - distance(other));
}

/** A whole model. What is not known comes from `like`, or from its nearest sibling, and is listed as estimated. */
export function complete(own: KnownFacts, like: readonly KnownFacts[] = []): Model {
  const known = { ...architectureFacts(own.architecture ?? ""), ...own };
  const sources = [...like, ...siblingsOf(known)];
  const { moe: _, ...facts } = known;
  const isMoe = hasExperts(known) ?? sources.map(hasExperts).find((each) => each !== undefined) ?? false;
  if (hasExperts(known) === false) facts.num_experts = 0;
  const estimated = (Object.keys(USUAL) as EstimableFact[]).filter(
    (fact) => facts[fact] === undefined && (isMoe || fact !== "num_experts_per_tok"),
  );
  const estimate = (fact: EstimableFact): Estimates[EstimableFact] => {
    if (fact === "num_experts" && !isMoe) return 0;
    // A relative's architecture would bring its own hooks, for which the likeness is too weak.
    return (fact !== "architecture" && sources.find((source) => source[fact])?.[fact]) || USUAL[fact];
  };
  const estimates = Object.fromEntries(estimated.map((fact) => [fact, estimate(fact)]));
  return { ...facts, ...estimates, ...(estimated.length > 0 && { estimated }) } as Model;
}
