import * as z from "zod/mini";
import { INPUT_LIMITS } from "./input-limits.ts";

const amount = z.optional(z.number().check(z.gte(0)));
/** No dot or slash, so it is no path or address, and a link may hold it. */
const word = z.string().check(z.regex(/^[\w-]{1,64}$/));

const sizes = z.optional(z.array(z.int().check(z.gte(0))).check(z.maxLength(INPUT_LIMITS.rungs)));

export const observedSchema = z.object({
  mode: z.optional(word),
  /** What the workers lowered the mode to. */
  final_mode: z.optional(word),
  attention_backend: z.optional(word),
  runner: z.optional(z.enum(["v1", "v2"])),
  kv_cache_dtype: z.optional(word),
  ladder: sizes,
  prefill_sizes: sizes,
  decode_request_sizes: sizes,
  graph_counts: z.optional(z.record(word, z.int())),
  capture_seconds: amount,
  capture_gib: z.optional(z.number()),
  max_num_batched_tokens: amount,
  num_hidden_layers: amount,
  size_budget: amount,
  thinned_from: amount,
  truncated_to: amount,
  failure: z.optional(word),
  captured_before_failure: amount,
});

/** What a start-up log shows that the server really did. */
export type Observed = z.infer<typeof observedSchema>;
