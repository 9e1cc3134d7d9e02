import { describe, expect, test } from "vitest";
import type { Deployment, JsonObject } from "../../src/deployment/index.ts";
import { deviceLimits, plan } from "../../src/engines/index.ts";
import { DENSE, deploy, MOE } from "../findings/fixtures.ts";

function capturing(
  device: Deployment["device"],
  tensor_parallel_size: number,
  layers: number,
  sizes: number,
  args: JsonObject = {},
  mode = "FULL_AND_PIECEWISE",
) {
  const cudagraph_capture_sizes = Array.from({ length: sizes }, (_, index) => index + 1);
  const compilation_config = { cudagraph_mode: mode, cudagraph_capture_sizes };
  return deploy(
    "ascend-aclgraph@0.23.0",
    device,
    { ...DENSE, num_hidden_layers: layers },
    { tensor_parallel_size, compilation_config, ...args },
  );
}

function streams(deployment: Deployment) {
  return deviceLimits(plan(deployment)).filter(({ id }) => id.startsWith("streams"));
}

describe("streams", () => {
  test.each([
    ["A2", 1, 37, 48, 0, "25.2.0", 1776, true],
    ["A2", 2, 49, 19, 19, "25.2.0", 1900, true],
    ["A2", 4, 41, 19, 19, "25.2.0", 1596, true],
    ["A2", 4, 41, 60, 56, "25.2.0", 5032, false],
    ["A2", 1, 41, 60, 56, "25.5.1", 2516, true],
    ["A2", 4, 49, 35, 35, "25.2.0", 3500, false],
    ["A3", 4, 35, 16, 0, "25.2.0", 2240, false],
    ["A3", 8, 37, 15, 0, "25.2.0", 2220, false],
  ] as const)(
    "%s, TP %i, %i pieces, %i piecewise and %i full graphs on driver %s",
    (device, parallel, pieces, piecewise, full, driver, used, captured) => {
      const reported = capturing(
        device,
        parallel,
        pieces - 1,
        piecewise,
        { max_num_seqs: full || 256 },
        full ? "FULL_AND_PIECEWISE" : "PIECEWISE",
      );
      const [limit, ...others] = streams({ ...reported, driver });
      expect(others).toEqual([]);
      expect(limit).toMatchObject({ used, certainty: "estimate" });
      expect(used <= (limit?.allowed ?? 0)).toBe(captured);
      if (!captured) expect(limit).toMatchObject({ status: "caution", code: "streams" });
    },
  );

  test("more than nine tenths of the pool is a caution", () => {
    expect(streams(capturing("A2", 1, 36, 48, {}, "PIECEWISE"))[0]?.status).toBe("ok");
    const crowded = capturing("A2", 1, 36, 49, {}, "PIECEWISE");
    expect(streams({ ...crowded, driver: "25.2.0" })[0]?.status).toBe("caution");
    expect(streams(crowded)[0]).toMatchObject({
      status: "note",
      message: expect.stringContaining("needs driver 25.5.1"),
    });
  });

  test("an unknown driver shows both pools", () => {
    const pools = (device: Deployment["device"]) => streams(capturing(device, 1, 36, 4)).map(({ allowed }) => allowed);
    expect((["A2", "A3", "A5", "310P"] as const).map(pools)).toEqual([
      [1984, 32_768],
      [1984, 32_768],
      [1984, 65_535],
      [1024, 992],
    ]);
  });

  test.each([
    ["24.1.rc3", 1984],
    ["25.5.0", 1984],
    ["25.5.rc1", 1984],
    ["25.5", 1984],
    ["25.5.1", 32_768],
    ["25.10.0", 32_768],
    ["26.0.RC1", 32_768],
  ])("driver %s has %i", (driver, allowed) => {
    expect(streams({ ...capturing("A3", 1, 36, 4), driver })).toMatchObject([{ allowed }]);
  });

  test("AIV, data parallelism, adapters and a graphed drafter each count", () => {
    const used = (deployment: Deployment) => streams(deployment)[0]?.used;
    const base = (args: JsonObject = {}) => capturing("A3", 2, 9, 4, args, "PIECEWISE");
    expect(used(base())).toBe(160);
    expect(used({ ...base(), env: { HCCL_OP_EXPANSION_MODE: "AIV" } })).toBe(80);
    expect(used(base({ data_parallel_size: 2 }))).toBe(160);
    expect(used({ ...base({ data_parallel_size: 2 }), model: { ...MOE, num_hidden_layers: 9 } })).toBe(280);
    expect(used(base({ enable_lora: true }))).toBe(320);
    const speculative_config = { method: "eagle3", model: "head", num_speculative_tokens: 1 };
    expect(used(base({ speculative_config }))).toBe(192);
    expect(used(base({ speculative_config: { ...speculative_config, enforce_eager: true } }))).toBe(160);
  });
});

describe("310P's events", () => {
  const events = (parallel: number, sizes: number) =>
    deviceLimits(plan(capturing("310P", parallel, 40, sizes, {}, "FULL_DECODE_ONLY"))).find(
      ({ id }) => id === "events",
    );

  test("are a caution from 120 graph layers, with tensor parallelism only", () => {
    expect(events(2, 2)).toMatchObject({ used: 80, status: "ok" });
    expect(events(2, 3)).toMatchObject({ used: 120, status: "caution", code: "streams" });
    expect(events(2, 5)).toMatchObject({ used: 200, allowed: 200, status: "caution" });
    expect(events(1, 5)).toBeUndefined();
  });
});
