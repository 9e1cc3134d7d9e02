import type { Model } from "../deployment/model.ts";
import { MODELS } from "../models/catalogue.ts";
import architectures from "./architectures.json" with { type: "json" };
import checkpoints from "./checkpoints.json" with { type: "json" };

/** What is known of a model. An absent fact is unknown. */
export interface KnownFacts extends Partial<Model> {
  /** Whether it has experts, where their number is unknown. */
  moe?: boolean;
}

export type Checkpoint = KnownFacts & Pick<Model, "architecture"> & { name: string };

/** What holds for every checkpoint of an architecture. */
export function architectureFacts(name: string): KnownFacts | undefined {
  return Object.hasOwn(architectures, name) ? (architectures as Record<string, KnownFacts>)[name] : undefined;
}

export const CHECKPOINTS: readonly Checkpoint[] = [...MODELS, ...(checkpoints as Checkpoint[])];

export function hasExperts({ num_experts, moe }: KnownFacts): boolean | undefined {
  return num_experts === undefined ? moe : num_experts > 0;
}
