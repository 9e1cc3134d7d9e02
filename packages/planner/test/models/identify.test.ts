import { expect, test } from "vitest";
import { CHECKPOINTS, identifyModel } from "../../src/catalogue/index.ts";
import { knownFact, modelSchema } from "../../src/deployment/index.ts";

const architectureOf = (name) => knownFact(identifyModel({ name }).model, "architecture");

test("every checkpoint is a whole model, and is found by its own name", () => {
  const wrong = CHECKPOINTS.filter(({ name, architecture }) => {
    const { model } = identifyModel({ name });
    return !modelSchema.safeParse(model).success || model.architecture !== architecture;
  });
  expect(wrong.map(({ name }) => name)).toEqual([]);
});

test.each([
  ["/root/.cache/huggingface/hub/models--google--gemma-3-27b-it/snapshots/005ad34", "Gemma3ForConditionalGeneration"],
  ["/data/qwen2_5-vl-7b-instruct-awq/", "Qwen2_5_VLForConditionalGeneration"],
  ["RedHatAI/Mistral-7B-Instruct-v0.3-quantized.w4a16", "MistralForCausalLM"],
  ["acme/support-Qwen3-8B-sft-v2", "Qwen3ForCausalLM"],
  ["deepseek-ai/DeepSeek-R1-Distill-Llama-70B", "LlamaForCausalLM"],
  ["Qwen/Qwen3-Embedding-8B", "Qwen3ForCausalLM"],
  ["Qwen/Qwen3-48B-A6B", "Qwen3MoeForCausalLM"],
  ["zai-org/GLM-5.9", "GlmMoeDsaForCausalLM"],
])("%s is a %s", (name, architecture) => expect(architectureOf(name)).toBe(architecture));

test.each([
  "acme/secret-7b",
  "/models/prod",
  "Qwen/Qwen9-8B",
  "DeepSeek-R1-Distill-Acme-9B",
  "Qwen3-8B-Omni",
  "llama",
  "",
])("no architecture is claimed for %j", (name) => expect(architectureOf(name)).toBeUndefined());

test("an unknown model is a set of kinds, which its name or its command can narrow", () => {
  const kinds = (clues) => identifyModel(clues).kinds.map(({ label }) => label);
  expect(kinds({ name: "secret-7b" })).toEqual(["dense", "MoE", "hybrid", "MLA"]);
  expect(kinds({ name: "secret-70B-A7B" })).toEqual(["MoE", "hybrid", "MLA"]);
  expect(kinds({ name: "secret", hasExperts: true })).toEqual(["MoE", "hybrid", "MLA"]);
  expect(kinds({ name: "secret", architecture: "Qwen3ForCausalLM" })).toEqual([]);
});
