import * as z from "zod/mini";
import { type Deployment, INPUT_LIMITS, observedSchema, parseInput, wholeNumber } from "../deployment/index.ts";
import { ALL_DEVICES } from "../devices/index.ts";
import { plan, RELEASES, stepSchema } from "../engines/index.ts";
import type { Histogram, Traffic } from "../traffic/types.ts";
import { ASSUMABLE, type LinkedNode, type RungsDocument, TABS, type View } from "./document.ts";
import { shareable, shareableLabel } from "./shareable.ts";

const amount = z.number().check(z.gte(0));
const counts = z.array(z.tuple([wholeNumber(0), amount]));
const histogram: z.ZodMiniType<Histogram> = z.object({
  decode: counts,
  mixed: counts,
  unclassified: z.optional(counts),
});
const requests = z.number().check(z.gte(0), z.lte(INPUT_LIMITS.requests));

const traffic: z.ZodMiniType<Traffic> = z.object({
  source: z.string().check(z.regex(/^[a-z0-9_-]{1,40}$/)),
  steps: histogram,
  halves: z.optional(z.tuple([histogram, histogram])),
  tripled: z.optional(histogram),
  simulated: z.optional(
    z.object({
      rate_scale: amount,
      token_ms: z.optional(amount),
      ranks: z.optional(wholeNumber(1)),
      tokens_per_request: z.optional(wholeNumber(1)),
      pace: z.optional(amount),
      max_num_seqs: z.optional(wholeNumber(1)),
      max_num_batched_tokens: z.optional(wholeNumber(1)),
    }),
  ),
  concurrency: z.optional(z.object({ usual: requests, peak: requests })),
});

const view: z.ZodMiniType<View> = z.object({
  axis: z.optional(z.enum(["decode", "mixed"])),
  scale: z.optional(z.enum(["linear", "log"])),
  tab: z.optional(z.enum(TABS)),
  drafter: z.optional(z.boolean()),
  step: z.optional(stepSchema),
  upgrade: z.optional(z.object({ engine: z.enum(RELEASES.map(({ id }) => id)), device: z.enum(ALL_DEVICES) })),
});

/** Opening a link plans each of them. */
const MOST_NODES = 256;

const node = z.object({
  deployment: z.custom<Deployment>(),
  assumed: z.optional(z.array(z.enum(ASSUMABLE))),
  label: z.optional(z.string()),
  group: z.optional(wholeNumber(1)),
  observed: z.optional(observedSchema),
  refused: z.optional(z.literal(true)),
  partial: z.optional(z.literal(true)),
});

const documentSchema = z.object({
  ...node.shape,
  others: z.optional(
    z.array(node).check(z.maxLength(MOST_NODES - 1, `must be within the limit of ${MOST_NODES} nodes in one link`)),
  ),
  position: z.optional(wholeNumber(0)),
  baseline: z.optional(z.custom<Deployment>()),
  traffic: z.optional(traffic),
  view: z.optional(view),
});

/** Each link of a file holds the file's other launches too. */
const checkedBefore = new WeakMap<Deployment, Deployment>();

/** Planning proves that the deployment opens. */
function checked(deployment: Deployment): Deployment {
  const result = checkedBefore.get(deployment) ?? plan(shareable(deployment)).deployment;
  checkedBefore.set(deployment, result);
  return result;
}

function checkedNode({
  deployment,
  assumed = [],
  label: given,
  group,
  observed,
  refused,
  partial,
}: LinkedNode): LinkedNode {
  const label = given && shareableLabel(given);
  return {
    deployment: checked(deployment),
    ...(assumed.length > 0 && { assumed: ASSUMABLE.filter((field) => assumed.includes(field)) }),
    ...(label && { label }),
    ...(group !== undefined && { group }),
    ...(observed && { observed }),
    ...(refused && { refused }),
    ...(partial && { partial }),
  };
}

/** The one gate in both directions: it checks every field, and drops whatever a link may not hold. */
export function linkDocument(input: unknown): RungsDocument {
  const {
    others = [],
    position = 0,
    baseline,
    traffic,
    view,
    ...shown
  } = parseInput(documentSchema, input, "document");
  return {
    ...checkedNode(shown),
    ...(others.length > 0 && { others: others.map(checkedNode), position: Math.min(position, others.length) }),
    ...(baseline !== undefined && { baseline: checked(baseline) }),
    ...(traffic && { traffic }),
    ...(view && { view }),
  };
}
