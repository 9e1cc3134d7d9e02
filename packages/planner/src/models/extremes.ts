import type { EstimableFact, Model } from "../deployment/model.ts";

/** About the least and the most that served models have. */
const RANGES: Partial<Record<EstimableFact, readonly [least: number, most: number]>> = {
  num_hidden_layers: [12, 126],
  hidden_size: [768, 8192],
  num_experts: [8, 512],
  num_experts_per_tok: [1, 8],
  max_position_embeddings: [2048, 1_048_576],
};

/** The model with the sizes that are only estimated at their ends. What fails for all of them fails whatever its size. */
export function extremesOf(model: Model): Model[] {
  const open = (model.estimated ?? []).filter((fact) => RANGES[fact] && model[fact] !== 0);
  if (open.length === 0) return [];
  const at = (end: (fact: EstimableFact) => 0 | 1): Model => ({
    ...model,
    ...Object.fromEntries(open.map((fact) => [fact, RANGES[fact]?.[end(fact)]])),
  });
  // A small model with a long context passes the most checks.
  return [at((fact) => (fact === "max_position_embeddings" ? 1 : 0)), at(() => 0), at(() => 1)];
}
