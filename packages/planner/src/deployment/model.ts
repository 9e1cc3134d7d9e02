import * as z from "zod/mini";
import { anObject, oneOf, text, wholeNumber } from "./fields.ts";

const flag = z.optional(z.boolean({ error: "must be true or false" }));
const size = z.optional(wholeNumber(1));
const amount = z.optional(wholeNumber(0));
const bytes = z.optional(wholeNumber(0, 2 ** 40));

/** The facts that every model has, and that a stand-in must therefore guess. It leaves the others out. */
const ESTIMABLE = [
  "architecture",
  "attention",
  "num_hidden_layers",
  "hidden_size",
  "num_experts",
  "num_experts_per_tok",
  "max_position_embeddings",
] as const;

export type EstimableFact = (typeof ESTIMABLE)[number];

/** An absent fact takes its default in `traitsOf`. If it has none there, the rule that reads it is skipped. */
export const modelSchema = z.object(
  {
    /** The base name, for display. No rule reads it. */
    name: z.optional(text),
    architecture: text,
    model_type: z.optional(text),
    num_hidden_layers: wholeNumber(1),
    hidden_size: wholeNumber(1),
    /** 0 for a dense model. */
    num_experts: wholeNumber(0),
    num_experts_per_tok: amount,
    attention: oneOf(["gqa", "mla", "sparse-mla", "hybrid"]),
    /** A hybrid's state layers. */
    state_layers: z.optional(oneOf(["gdn", "mamba", "linear", "kda", "conv"])),
    max_position_embeddings: wholeNumber(1),
    mtp_layers: amount,
    /** Layers of the EAGLE or draft checkpoint. */
    draft_layers: amount,
    /** The checkpoint has a `quantization_config`. */
    quantized: flag,
    /** The minor number of the vLLM release that brought its architecture. */
    first_release: z.optional(z.int().check(z.gte(0), z.lte(999))),
    /** Its quantisation, such as 8-bit bitsandbytes, cannot run in a graph. */
    forces_eager: flag,
    /** These three are the strings of the same names in the checkpoint's config. */
    quantize: z.optional(text),
    moe_quantize: z.optional(text),
    mtp_quantize: z.optional(text),
    /** `pooling` is a decoder that pools unasked, and an `encoder` always pools. */
    kind: z.optional(oneOf(["generate", "pooling", "encoder", "encoder-decoder"])),
    /** The attention of the EAGLE or draft checkpoint. Unknown if absent. */
    draft_attention: z.optional(oneOf(["gqa", "mla"])),
    /** The block of the model's own `dspark` drafter. */
    dspark_block_size: size,
    num_attention_heads: size,
    num_key_value_heads: size,
    head_dim: size,
    /** The head size of full-attention layers, where it differs from that of the windowed ones. */
    global_head_dim: size,
    /** Some layers have attention sinks. */
    sinks: flag,
    /** Some layers use a window. */
    sliding_window: flag,
    /** Some layers have chunked local attention. */
    attention_chunk_size: size,
    /** A hybrid's other layers. */
    full_attention: z.optional(oneOf(["gqa", "mla", "sparse-mla"])),
    /** GPUs: one state layer's bytes for a request without tensor parallelism, and what each draft token adds. */
    state_bytes: bytes,
    state_bytes_per_draft: bytes,
    /** Ascend: the recurrent state's bytes over those of one token's key in one KV head. */
    state_tokens: size,
    /** The tokens of a multimodal model's largest item, or an encoder-decoder's encoder length. */
    mm_item_tokens: size,
    /** An item's tokens attend both ways. */
    mm_prefix: flag,
    /** The facts that stand in for unknown ones. No error may rest on them. */
    estimated: z.optional(z.array(oneOf(ESTIMABLE), { error: "must be a list of facts" })),
  },
  anObject,
);

export type Model = z.infer<typeof modelSchema>;

type Defaulted =
  | "kind"
  | "num_experts_per_tok"
  | "mtp_layers"
  | "draft_layers"
  | "head_dim"
  | "global_head_dim"
  | "sinks"
  | "sliding_window"
  | "state_layers"
  | "full_attention"
  | "state_bytes_per_draft"
  | "mm_prefix";

/** The facts that have a default, with it applied. */
export function traitsOf(model: Model): { [Fact in Defaulted]-?: NonNullable<Model[Fact]> } {
  const head_dim = model.head_dim ?? (/^Qwen3(?:Next|_5)/.test(model.architecture) ? 256 : 128);
  return {
    kind: model.kind ?? "generate",
    num_experts_per_tok: model.num_experts_per_tok ?? 1,
    mtp_layers: model.mtp_layers ?? 0,
    draft_layers: model.draft_layers ?? 1,
    head_dim,
    global_head_dim: model.global_head_dim ?? head_dim,
    sinks: model.sinks ?? model.architecture === "GptOssForCausalLM",
    sliding_window: model.sliding_window ?? false,
    state_layers: model.state_layers ?? "gdn",
    full_attention: model.full_attention ?? "gqa",
    state_bytes_per_draft: model.state_bytes_per_draft ?? 0,
    mm_prefix: model.mm_prefix ?? false,
  };
}

/** The kind of the layers that have a KV cache, also in a hybrid. */
export function cachedAttention(model: Model): "gqa" | "mla" | "sparse-mla" {
  return model.attention === "hybrid" ? traitsOf(model).full_attention : model.attention;
}

/** MLA has one KV head, whatever the config says. */
export function kvHeads(model: Model): number | undefined {
  return cachedAttention(model) === "gqa" ? model.num_key_value_heads : 1;
}

/** A fact, unless it is only an estimate. A rule that can fail reads facts this way. */
export function knownFact<Fact extends EstimableFact>(model: Model, fact: Fact): Model[Fact] | undefined {
  return model.estimated?.includes(fact) ? undefined : model[fact];
}

/** The state layers whose metadata builder these use: `kda` shares that of `gdn`, and `conv` that of `mamba`. */
export function stateBuilder(model: Model): "gdn" | "mamba" | "linear" {
  const { state_layers } = traitsOf(model);
  if (state_layers === "kda") return "gdn";
  return state_layers === "conv" ? "mamba" : state_layers;
}
