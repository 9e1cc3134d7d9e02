import { describe, expect, test } from "vitest";
import type { Deployment, JsonObject, Model } from "../../src/deployment/index.ts";
import { deviceLimits, plan } from "../../src/engines/index.ts";
import { DEEPSEEK, deploy, MOE } from "../findings/fixtures.ts";

function limit(deployment: Deployment, id: string) {
  return deviceLimits(plan(deployment)).find((found) => found.id === id);
}

/** A deployment whose largest size is `tokens` on each of `ranks` devices. */
function expertParallel(
  device: Deployment["device"],
  model: Model,
  tokens: number,
  more: Partial<Deployment> & { ranks?: number } = {},
) {
  const args: JsonObject = {
    enable_expert_parallel: true,
    data_parallel_size: more.ranks ?? 16,
    compilation_config: { cudagraph_mode: "FULL", cudagraph_capture_sizes: [tokens] },
    ...more.args,
  };
  return deploy(more.engine ?? "ascend-aclgraph@0.23.0", device, model, args, more.env);
}

describe("the HCCL buffer", () => {
  test.each([
    [512, 2048, 128, 8, 609],
    [256, 2048, 128, 8, 305],
    [64, 2048, 512, 10, 294],
    [240, 4096, 256, 6, 1043],
    [192, 2048, 256, 8, 445],
  ])(
    "%i tokens, hidden size %i, %i experts, %i a token: the error printed %i",
    (tokens, hidden_size, num_experts, num_experts_per_tok, used) => {
      const model = { ...MOE, hidden_size, num_experts, num_experts_per_tok };
      expect(limit(expertParallel("A3", model, tokens), "hccl-buffer")).toMatchObject({
        used,
        allowed: 200,
        status: "broken",
        code: "hccl-buffer",
      });
      const cured = limit(expertParallel("A3", model, tokens, { env: { HCCL_BUFFSIZE: String(used) } }), "hccl-buffer");
      expect(cured?.status).toBe("ok");
      expect(cured?.code).toBeUndefined();
    },
  );

  test("A5 checks against twice the variable", () => {
    const model = { ...MOE, hidden_size: 2048, num_experts: 256 };
    const at = (HCCL_BUFFSIZE: string) =>
      limit(expertParallel("A5", model, 192, { env: { HCCL_BUFFSIZE } }), "hccl-buffer");
    expect(at("222")).toMatchObject({ used: 223, status: "broken" });
    expect(at("223")?.status).toBe("ok");
  });

  test("A2 only warns, with and without hierarchy", () => {
    // 4 × 128 × 16 × 8 × 7168 bytes are 448 MiB; 260 × 128 × 14464 bytes are 459.06 MiB.
    expect(limit(expertParallel("A2", DEEPSEEK, 128), "hccl-buffer")).toMatchObject({ used: 453, status: "caution" });
    const env = { HCCL_INTRA_PCIE_ENABLE: "1", HCCL_INTRA_ROCE_ENABLE: "0" };
    expect(limit(expertParallel("A2", DEEPSEEK, 128, { env }), "hccl-buffer")).toMatchObject({
      used: 468,
      status: "caution",
    });
  });

  test("A3's hierarchy is an estimate", () => {
    const args = { additional_config: { enable_mc2_hierarchy_comm: true } };
    expect(limit(expertParallel("A3", DEEPSEEK, 8, { args }), "hccl-buffer")).toMatchObject({
      used: 433,
      status: "caution",
      certainty: "estimate",
    });
  });

  test("fused level 1 needs room for the token budget, and checks it only for 8-bit weights", () => {
    const env = { VLLM_ASCEND_ENABLE_FUSED_MC2: "1" };
    const eightBit = { ...DEEPSEEK, quantize: "w8a8_dynamic" };
    expect(limit(expertParallel("A3", eightBit, 8, { env }), "hccl-buffer")).toMatchObject({
      used: 347,
      status: "broken",
    });
    expect(
      limit(expertParallel("A3", DEEPSEEK, 8, { env, args: { quantization: "ascend" } }), "hccl-buffer")?.status,
    ).toBe("caution");
    expect(limit(expertParallel("A3", DEEPSEEK, 8, { env }), "hccl-buffer")).toBeUndefined();
  });

  test("eager mode still profiles a batch at capacity", () => {
    const args = { enable_expert_parallel: true, data_parallel_size: 2, enforce_eager: true };
    const eager = deploy("ascend-aclgraph@0.23.0", "A3", { ...MOE, hidden_size: 2048 }, args);
    expect(limit(eager, "hccl-buffer")?.used).toBe(305);
  });

  test("nothing of MC2 applies where the engine does not pick it", () => {
    const ids = deviceLimits(plan(expertParallel("A2", MOE, 512, { ranks: 8 }))).map(({ id }) => id);
    expect(ids).toEqual(["streams-old-driver", "streams-new-driver", "token-budget"]);
  });
});

describe("MC2's shape", () => {
  test("A2 takes 256 tokens a device, and 512 with hierarchy", () => {
    expect(limit(expertParallel("A2", MOE, 256), "mc2-tokens")?.status).toBe("ok");
    expect(limit(expertParallel("A2", MOE, 512), "mc2-tokens")).toMatchObject({
      used: 512,
      allowed: 256,
      status: "broken",
      code: "mc2",
    });
    const args = { additional_config: { enable_mc2_hierarchy_comm: true } };
    expect(limit(expertParallel("A2", MOE, 512, { args }), "mc2-tokens")).toMatchObject({ allowed: 512, status: "ok" });
  });

  test("0.18 never caps the ladder, and 0.23 does", () => {
    expect(limit(expertParallel("A3", MOE, 640, { engine: "ascend-aclgraph@0.18.0" }), "mc2-tokens")).toMatchObject({
      used: 640,
      status: "broken",
    });
    expect(limit(expertParallel("A3", MOE, 640), "mc2-tokens")).toMatchObject({ used: 512, status: "ok" });
  });

  test("0.13 picks MC2 on A2 with more than 24 experts a device", () => {
    const crowded = expertParallel("A2", { ...MOE, num_experts: 512 }, 8, { engine: "ascend-aclgraph@0.13.0" });
    expect(limit(crowded, "mc2-experts-per-device")).toMatchObject({ used: 32, allowed: 24, status: "broken" });
  });

  test("what a newer CANN takes on A2 is a caution", () => {
    const status = (hidden_size: number) =>
      limit(expertParallel("A2", { ...MOE, hidden_size }, 8), "mc2-hidden-size")?.status;
    expect([7168, 8192, 10_272, 4100].map(status)).toEqual(["ok", "caution", "broken", "broken"]);
  });

  test("the devices must share the experts evenly, redundant ones included", () => {
    expect(limit(expertParallel("A3", DEEPSEEK, 8, { ranks: 48 }), "mc2-devices")?.status).toBe("broken");
    const args = { additional_config: { eplb_config: { num_redundant_experts: 32 } } };
    expect(limit(expertParallel("A3", DEEPSEEK, 8, { ranks: 48, args }), "mc2-devices")?.status).toBe("ok");
  });

  test("fused level 2 takes 256 tokens", () => {
    const fused = expertParallel("A3", { ...MOE, quantize: "w8a8_dynamic" }, 320, {
      env: { VLLM_ASCEND_ENABLE_FUSED_MC2: "2" },
    });
    expect(limit(fused, "mc2-tokens")).toMatchObject({ allowed: 256, status: "broken" });
  });
});

describe("TorchAir", () => {
  const torchAir = (max_num_seqs: number, device: Deployment["device"] = "A3", enable_expert_parallel = true) =>
    deploy("ascend-torchair@0.11.0", device, DEEPSEEK, {
      max_num_seqs,
      enable_expert_parallel,
      tensor_parallel_size: 16,
      speculative_config: { method: "deepseek_mtp", num_speculative_tokens: 2 },
      additional_config: { torchair_graph_config: { enabled: true } },
    });

  test("16 requests are within every limit", () => {
    expect(new Set(deviceLimits(plan(torchAir(16))).map(({ status }) => status))).toEqual(new Set(["ok"]));
  });

  test("15 requests align to 720 tokens", () => {
    expect(limit(torchAir(15), "mc2-tokens")).toMatchObject({
      used: 720,
      allowed: 512,
      status: "broken",
      code: "mc2-over-limit",
    });
    expect(limit(torchAir(15, "A2"), "mc2-tokens")).toMatchObject({ used: 720, allowed: 256 });
    expect(limit(torchAir(15, "A3", false), "mc2-tokens")?.status).toBe("caution");
  });

  test("45 requests lose their size to the token budget, so MC2 only ever sees 48 tokens", () => {
    expect(limit(torchAir(45), "token-budget")).toMatchObject({ used: 2160, allowed: 2048, status: "broken" });
    expect(limit(torchAir(45), "token-budget")?.message).toContain("crashes from 17 requests");
    expect(limit(torchAir(45), "hccl-buffer")?.status).toBe("ok");
  });
});
