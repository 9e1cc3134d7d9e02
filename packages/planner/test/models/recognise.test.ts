import { describe, expect, it } from "vitest";
import { modelSchema } from "../../src/deployment/index.ts";
import { MODELS, nearestModels, recogniseModel } from "../../src/models/index.ts";

const shape = ({ name, quantized, ...facts }) => facts;
const catalogued = (name) => MODELS.find((model) => model.name === name);

describe("the catalogue", () => {
  it.each(MODELS)("$name is a valid model that its own name finds", (model) => {
    expect(modelSchema.parse(model)).toEqual(model);
    expect(recogniseModel(model.name)).toEqual(model);
    expect(model.num_experts_per_tok !== undefined).toBe(model.num_experts > 0);
  });
});

describe("recogniseModel", () => {
  it.each([
    ["/data/weights/Qwen3-235B-A22B-w8a8/", "Qwen3-235B-A22B", "Qwen3-235B-A22B-w8a8", true],
    ["Qwen/Qwen3-14B-AWQ", "Qwen3-14B", "Qwen3-14B-AWQ", true],
    ["/w/qwen3_1_7b", "Qwen3-1.7B", "qwen3_1_7b", false],
    ["meta-llama/Llama-3.2-3B-Instruct", "Llama-3.2-3B", "Llama-3.2-3B-Instruct", false],
    ["qwen3_32b", "Qwen3-32B", "qwen3_32b", false],
    ["/w/Qwen3-8B-w8a8sc-310-vllm-tp1", "Qwen3-8B", "Qwen3-8B-w8a8sc-310-vllm-tp1", true],
    ["/mnt/Qwen3-235B", "Qwen3-235B-A22B", "Qwen3-235B", false],
    ["/models/Qwen3-32B/W8A8", "Qwen3-32B", "Qwen3-32B-W8A8", true],
    ["D:\\models\\Qwen3-8B-AWQ", "Qwen3-8B", "Qwen3-8B-AWQ", true],
    ["/root/.cache/huggingface/hub/models--Qwen--Qwen3-8B/snapshots/9c925d64d727/", "Qwen3-8B", "Qwen3-8B", false],
    ["/root/.cache/modelscope/hub/Qwen/Qwen2___5-7B", "Qwen2.5-7B", "Qwen2.5-7B", false],
    ["/models/DeepSeek-V3.1-w8a8-mtp", "DeepSeek-V3.1", "DeepSeek-V3.1-w8a8-mtp", true],
    ["deepseek-ai/DeepSeek-V3-0324", "DeepSeek-V3", "DeepSeek-V3-0324", true],
    ["deepseek-ai/DeepSeek-V3.2-Exp", "DeepSeek-V3.2", "DeepSeek-V3.2-Exp", true],
    ["/w/deepseek_v3_2", "DeepSeek-V3.2", "deepseek_v3_2", true],
    ["unsloth/DeepSeek-R1-BF16", "DeepSeek-R1", "DeepSeek-R1-BF16", false],
    ["zai-org/GLM-4.7", "GLM-4.7-FP8", "GLM-4.7", false],
    ["zai-org/GLM-5.1-FP8", "GLM-5.1", "GLM-5.1-FP8", true],
    ["meta-llama/Llama-3.1-8B-Instruct", "Meta-Llama-3.1-8B", "Llama-3.1-8B-Instruct", false],
    ["RedHatAI/Meta-Llama-3.1-8B-quantized.w8a8", "Meta-Llama-3.1-8B", "Meta-Llama-3.1-8B-quantized.w8a8", true],
    ["mistralai/Mixtral-8x7B-Instruct-v0.1", "Mixtral-8x7B-v0.1", "Mixtral-8x7B-Instruct-v0.1", false],
    ["Qwen/Qwen3-Next-80B-A3B-Instruct", "Qwen3-Next-80B-A3B-Thinking", "Qwen3-Next-80B-A3B-Instruct", false],
  ])("finds %s", (written, entry, name, quantized) => {
    const model = recogniseModel(written);
    expect(shape(model)).toEqual(shape(catalogued(entry)));
    expect([model.name, model.quantized ?? false]).toEqual([name, quantized]);
    expect(recogniseModel(model.name)).toEqual(model);
  });

  it.each([
    ["Qwen/Qwen3-235B-A22B-Instruct-2507-FP8", 262_144],
    ["Qwen/Qwen2.5-7B-Instruct", 32_768],
    ["moonshotai/Kimi-K2-Thinking", 262_144],
  ])("knows that %s has its own context length", (written, length) => {
    expect(recogniseModel(written).max_position_embeddings).toBe(length);
  });

  it.each([
    "deepseek-ai/DeepSeek-R1-Distill-Qwen-32B",
    "deepseek-ai/DeepSeek-R1-0528-Qwen3-8B",
    "DeepSeek-V3.3",
    "GLM-5.3",
    "GLM-4.7V",
    "Kimi-K2.6",
    "Qwen/Qwen3-Embedding-8B",
    "Qwen/Qwen2.5-VL-7B-Instruct",
    "Qwen/Qwen3-Coder-30B-A3B-Instruct",
    "Qwen/Qwen2.5-7B-Instruct-1M",
    "/models/Qwen3-8B-eagle3",
    "/models/Qwen3-8B/eagle3",
    "/models/Qwen3-8B/other-model",
    "/model",
    "",
  ])("does not take %j for a relative", (written) => {
    expect(recogniseModel(written)).toBeUndefined();
  });
});

it.each([
  ["Qwen/Qwen3-Coder-30B-A3B-Instruct", /^Qwen3-(VL-)?30B-A3B/],
  ["deepseek-ai/DeepSeek-R1-Distill-Qwen-32B", /^Qwen2.5-32B$/],
  ["meta-llama/Meta-Llama-3-8B-Instruct", /^Meta-Llama-3.1-8B$/],
  ["/w/GLM-5.3", /^GLM-/],

  ["acme/secret-7b", /^none$/],
])("the model nearest to %s", (written, nearest) => {
  expect(nearestModels(written)[0]?.name ?? "none").toMatch(nearest);
});
