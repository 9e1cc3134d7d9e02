import { describe, expect, it } from "vitest";
import { toImportJson } from "../../src/index.ts";
import { modelConfigFormat } from "../../src/readers/model-config/index.ts";
import { expected, loaded, sample } from "./support.ts";

const sparse = sample("36-config-sparse-mla.json");
const read = await loaded(modelConfigFormat, sparse);
const BASE = { architectures: ["Some"], num_hidden_layers: 4, hidden_size: 64, max_position_embeddings: 512 };

describe("a Hugging Face config", () => {
  it.each(["36-config-sparse-mla.json", "37-config-nested-hybrid.json"])("reads %s", (name) => {
    expect(read(sample(name)).model).toMatchObject({ ...expected[name].model, mtp_layers: 1 });
    const { model, details } = toImportJson(read(sample(name)));
    expect([model, details.mtp_layers]).toEqual([expected[name].model, 1]);
  });

  it.each([
    `\uFEFF${sparse.replaceAll("\n", "\r\n")}`,
    `root@host:/w# cat config.json\n${sparse}root@host:/w# `,
    sparse.replace('"factor": 24', '"limit": [0.0, Infinity]'),
  ])("reads the same config as saved or pasted, case %#", (text) => {
    expect(modelConfigFormat.recognises(text)).toBe(true);
    expect(read(text)).toEqual(read(sparse));
  });

  it.each([
    [{ num_experts: null, n_shared_experts: 2, num_experts_per_tok: 8 }, { num_experts: 0 }],
    [{ moe_num_experts: [64, 64] }, { num_experts: 64 }],
    [{ layer_types: ["sliding_attention", "full_attention"] }, { attention: "gqa" }],
    [{ kv_lora_rank: 512, index_topk: null }, { attention: "mla" }],
    [
      { kv_lora_rank: 512, linear_attn_config: {} },
      { attention: "hybrid", state_layers: "kda", full_attention: "mla" },
    ],
    [
      { num_hidden_layers: undefined, layers_block_type: ["mamba", "moe"] },
      { num_hidden_layers: 2, state_layers: "mamba" },
    ],
    [{ mamba_d_state: 256, layer_types: ["attention"] }, { attention: "gqa" }],
    [{ attn_type_list: [0, 1] }, { state_layers: "linear" }],
    [{ attn_type_list: [1, 1] }, { attention: "gqa" }],
    [{ llm_config: { ...BASE, hidden_size: 8, quantization_config: {} } }, { hidden_size: 8, quantized: true }],
  ])("reads %j", (keys, facts) => {
    expect(read(JSON.stringify({ ...BASE, ...keys })).model).toMatchObject(facts);
  });

  it("names what is missing, wrong or too deep", () => {
    expect(() => read(JSON.stringify({ ...BASE, hidden_size: undefined }))).toThrow("no hidden_size");
    expect(() => read(JSON.stringify({ ...BASE, num_hidden_layers: -1 }))).toThrow("num_hidden_layers must be");
    expect(() => read(sparse.replace("5120,", "5120"))).toThrow(expect.objectContaining({ line: 8 }));
    expect(() => read(`{"architectures": ${"[".repeat(100_000)}`)).toThrow("limit of 64");
  });

  it("leaves a command that overrides the config alone", () => {
    expect(modelConfigFormat.recognises(`vllm serve m --hf-overrides '\n{"architectures": ["X"]}'`)).toBe(false);
  });
});
