import type { Model } from "../deployment/index.ts";

export type NamedModel = Model & { name: string };

const MTP = { mtp_layers: 1 };
const QUANTIZED = { quantized: true };
const MAMBA = { state_layers: "mamba" } as const;

const heads = (num_attention_heads: number, num_key_value_heads: number): Partial<Model> => ({
  num_attention_heads,
  num_key_value_heads,
});

function model(
  name: string,
  architecture: string,
  model_type: string,
  attention: Model["attention"],
  num_hidden_layers: number,
  hidden_size: number,
  max_position_embeddings: number,
  [num_experts, num_experts_per_tok]: [all: number, routed: number] = [0, 0],
  others: Partial<Model> = {},
): NamedModel {
  return {
    name,
    architecture,
    model_type,
    num_hidden_layers,
    hidden_size,
    num_experts,
    ...(num_experts > 0 && { num_experts_per_tok }),
    attention,
    max_position_embeddings,
    ...others,
  };
}

/** The facts that rules read, from each checkpoint's config. docs/models.md links to the configs. */
// biome-ignore format: a table reads best with one row a line
export const MODELS: NamedModel[] = [
  model("Qwen2.5-1.5B", "Qwen2ForCausalLM", "qwen2", "gqa", 28, 1536, 131072),
  model("Qwen2.5-3B", "Qwen2ForCausalLM", "qwen2", "gqa", 36, 2048, 32768),
  model("Qwen2.5-7B", "Qwen2ForCausalLM", "qwen2", "gqa", 28, 3584, 131072),
  model("Qwen2.5-14B", "Qwen2ForCausalLM", "qwen2", "gqa", 48, 5120, 131072),
  model("Qwen2.5-32B", "Qwen2ForCausalLM", "qwen2", "gqa", 64, 5120, 131072),
  model("Qwen2.5-72B", "Qwen2ForCausalLM", "qwen2", "gqa", 80, 8192, 131072),
  model("Qwen3-0.6B", "Qwen3ForCausalLM", "qwen3", "gqa", 28, 1024, 40960, [0, 0], { ...heads(16, 8) }),
  model("Qwen3-1.7B", "Qwen3ForCausalLM", "qwen3", "gqa", 28, 2048, 40960),
  model("Qwen3-4B", "Qwen3ForCausalLM", "qwen3", "gqa", 36, 2560, 40960),
  model("Qwen3-8B", "Qwen3ForCausalLM", "qwen3", "gqa", 36, 4096, 40960, [0, 0], { ...heads(32, 8) }),
  model("Qwen3-14B", "Qwen3ForCausalLM", "qwen3", "gqa", 40, 5120, 40960),
  model("Qwen3-32B", "Qwen3ForCausalLM", "qwen3", "gqa", 64, 5120, 40960, [0, 0], { ...heads(64, 8) }),
  model("Qwen3-30B-A3B", "Qwen3MoeForCausalLM", "qwen3_moe", "gqa", 48, 2048, 40960, [128, 8], { ...heads(32, 4) }),
  model("Qwen3-235B-A22B", "Qwen3MoeForCausalLM", "qwen3_moe", "gqa", 94, 4096, 40960, [128, 8], { ...heads(64, 4) }),
  model("Qwen3-Coder-480B-A35B-Instruct", "Qwen3MoeForCausalLM", "qwen3_moe", "gqa", 62, 6144, 262144, [160, 8], { ...heads(96, 8) }),
  model("Qwen3-Next-80B-A3B-Thinking", "Qwen3NextForCausalLM", "qwen3_next", "hybrid", 48, 2048, 262144, [512, 10], { ...heads(16, 2), head_dim: 256, state_bytes: 1097728, state_bytes_per_draft: 16384, state_tokens: 2048 }),
  model("Qwen3-VL-8B-Instruct", "Qwen3VLForConditionalGeneration", "qwen3_vl", "gqa", 36, 4096, 262144, [0, 0], { ...heads(32, 8) }),
  model("Qwen3-VL-30B-A3B-Instruct", "Qwen3VLMoeForConditionalGeneration", "qwen3_vl_moe", "gqa", 48, 2048, 262144, [128, 8], { ...heads(32, 4) }),
  model("Qwen3-VL-235B-A22B-Instruct", "Qwen3VLMoeForConditionalGeneration", "qwen3_vl_moe", "gqa", 94, 4096, 262144, [128, 8], { ...heads(64, 4) }),
  model("Qwen3.5-27B", "Qwen3_5ForConditionalGeneration", "qwen3_5", "hybrid", 64, 5120, 262144, [0, 0], { ...MTP, ...heads(24, 4), head_dim: 256, state_bytes: 3207168, state_bytes_per_draft: 20480, state_tokens: 6144 }),
  model("Qwen3.5-35B-A3B", "Qwen3_5MoeForConditionalGeneration", "qwen3_5_moe", "hybrid", 40, 2048, 262144, [256, 8], { ...MTP, ...heads(16, 2), head_dim: 256, state_bytes: 2146304, state_bytes_per_draft: 16384, state_tokens: 4096 }),
  model("Qwen3.5-122B-A10B", "Qwen3_5MoeForConditionalGeneration", "qwen3_5_moe", "hybrid", 48, 3072, 262144, [256, 8], { ...MTP, ...heads(32, 2), state_tokens: 8192 }),
  model("Qwen3.5-397B-A17B", "Qwen3_5MoeForConditionalGeneration", "qwen3_5_moe", "hybrid", 60, 4096, 262144, [512, 10], { ...MTP, ...heads(32, 2), state_tokens: 8192 }),
  model("DeepSeek-R1", "DeepseekV3ForCausalLM", "deepseek_v3", "mla", 61, 7168, 163840, [256, 8], { ...MTP, ...QUANTIZED }),
  model("DeepSeek-V3", "DeepseekV3ForCausalLM", "deepseek_v3", "mla", 61, 7168, 163840, [256, 8], { ...MTP, ...QUANTIZED }),
  model("DeepSeek-V3.1", "DeepseekV3ForCausalLM", "deepseek_v3", "mla", 61, 7168, 163840, [256, 8], { ...MTP, ...QUANTIZED }),
  model("DeepSeek-V3.2", "DeepseekV32ForCausalLM", "deepseek_v32", "sparse-mla", 61, 7168, 163840, [256, 8], { ...MTP, ...QUANTIZED, num_attention_heads: 128 }),
  model("DeepSeek-V4-Flash", "DeepseekV4ForCausalLM", "deepseek_v4", "sparse-mla", 43, 4096, 1048576, [256, 6], { ...MTP, ...QUANTIZED, num_attention_heads: 64 }),
  model("DeepSeek-V4-Pro", "DeepseekV4ForCausalLM", "deepseek_v4", "sparse-mla", 61, 7168, 1048576, [384, 6], { ...MTP, ...QUANTIZED }),
  model("Kimi-K2-Instruct", "DeepseekV3ForCausalLM", "kimi_k2", "mla", 61, 7168, 131072, [384, 8], QUANTIZED),
  model("Kimi-K2.5", "KimiK25ForConditionalGeneration", "kimi_k25", "mla", 61, 7168, 262144, [384, 8], QUANTIZED),
  model("GLM-4.7-FP8", "Glm4MoeForCausalLM", "glm4_moe", "gqa", 92, 5120, 202752, [160, 8], { ...MTP, ...QUANTIZED, ...heads(96, 8) }),
  model("GLM-4.7-Flash", "Glm4MoeLiteForCausalLM", "glm4_moe_lite", "mla", 47, 2048, 202752, [64, 4], { ...MTP, num_attention_heads: 20 }),
  model("GLM-5", "GlmMoeDsaForCausalLM", "glm_moe_dsa", "sparse-mla", 78, 6144, 202752, [256, 8], { ...MTP, num_attention_heads: 64 }),
  model("GLM-5.1", "GlmMoeDsaForCausalLM", "glm_moe_dsa", "sparse-mla", 78, 6144, 202752, [256, 8], { ...MTP, num_attention_heads: 64 }),
  model("GLM-5.2", "GlmMoeDsaForCausalLM", "glm_moe_dsa", "sparse-mla", 78, 6144, 1048576, [256, 8], { ...MTP, num_attention_heads: 64 }),
  model("MiniMax-M2.5", "MiniMaxM2ForCausalLM", "minimax_m2", "gqa", 62, 3072, 196608, [256, 8], { ...QUANTIZED, ...heads(48, 8) }),
  model("Meta-Llama-3.1-8B", "LlamaForCausalLM", "llama", "gqa", 32, 4096, 131072, [0, 0], { ...heads(32, 8) }),
  model("Meta-Llama-3.1-70B", "LlamaForCausalLM", "llama", "gqa", 80, 8192, 131072, [0, 0], { ...heads(64, 8) }),
  model("Meta-Llama-3.1-405B", "LlamaForCausalLM", "llama", "gqa", 126, 16384, 131072),
  model("Llama-3.2-1B", "LlamaForCausalLM", "llama", "gqa", 16, 2048, 131072),
  model("Llama-3.2-3B", "LlamaForCausalLM", "llama", "gqa", 28, 3072, 131072),
  model("Llama-3.3-70B-Instruct", "LlamaForCausalLM", "llama", "gqa", 80, 8192, 131072, [0, 0], { ...heads(64, 8) }),
  model("Llama-4-Scout-17B-16E-Instruct", "Llama4ForConditionalGeneration", "llama4", "gqa", 48, 5120, 10485760, [16, 1], { ...heads(40, 8), attention_chunk_size: 8192 }),
  model("gpt-oss-20b", "GptOssForCausalLM", "gpt_oss", "gqa", 24, 2880, 131072, [32, 4], { ...QUANTIZED, ...heads(64, 8), head_dim: 64, sliding_window: true }),
  model("gpt-oss-120b", "GptOssForCausalLM", "gpt_oss", "gqa", 36, 2880, 131072, [128, 4], { ...QUANTIZED, ...heads(64, 8), head_dim: 64, sliding_window: true }),
  model("Mixtral-8x7B-v0.1", "MixtralForCausalLM", "mixtral", "gqa", 32, 4096, 32768, [8, 2], { ...heads(32, 8) }),
  model("NVIDIA-Nemotron-3-Nano-30B-A3B-BF16", "NemotronHForCausalLM", "nemotron_h", "hybrid", 52, 2688, 262144, [128, 6], { ...MAMBA, ...heads(32, 2), state_bytes: 2134016, state_bytes_per_draft: 12288 }),
];

/** Later checkpoints that keep a model's shape but not its context length, by the word that marks them. */
export const CONTEXT_VARIANTS: { family: string; words: string[]; max_position_embeddings: number }[] = [
  { family: "Qwen2.5-", words: ["instruct"], max_position_embeddings: 32_768 },
  { family: "Qwen3-", words: ["2507"], max_position_embeddings: 262_144 },
  { family: "Kimi-K2-", words: ["0905", "thinking"], max_position_embeddings: 262_144 },
];
