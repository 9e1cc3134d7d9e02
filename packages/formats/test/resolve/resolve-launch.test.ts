import { recogniseModel } from "@rungs/planner/models";
import { describe, expect, it } from "vitest";
import { read } from "../../src/index.ts";
import { resolveLaunch } from "../../src/resolve/index.ts";
import { expected } from "../readers/support.ts";

// Reading a launch of an uncommon model loads the whole catalogue.
await read("vllm serve acme");

const TORCHAIR = { additional_config: { torchair_graph_config: { enabled: true } } };
const resolve = (told, choices = {}) =>
  resolveLaunch({ model_name: "Qwen/Qwen3-8B", args: {}, env: {}, unresolved: [], ...told }, choices);
const fields = (list) => list.map(({ field }) => field);
const ascend = (release) => ({ engine: { platform: "ascend", release } });

describe("resolveLaunch", () => {
  it.each([
    [{}, {}, "vllm@0.36.0", "H100", ["engine", "device"]],
    [{ ...ascend("0.18.0"), device: "A3" }, {}, "ascend-aclgraph@0.18.0", "A3", []],
    [ascend(), {}, "ascend-aclgraph@0.30.0", "A2", ["engine", "device"]],
    [{ engine: { release: "0.13.0" } }, { device: "A3" }, "ascend-aclgraph@0.13.0", "A3", []],
    [{ engine: { release: "0.13.0" } }, {}, "vllm@0.13.0", "H100", ["engine", "device"]],
    [{ args: TORCHAIR }, {}, "ascend-torchair@0.11.0", "A2", ["engine", "device"]],
    [{ ...ascend("0.12.0"), args: TORCHAIR }, { device: "A3" }, "ascend-torchair@0.12-dev", "A3", []],
    [{ ...ascend("0.18.0"), args: TORCHAIR }, { device: "A3" }, "ascend-aclgraph@0.18.0", "A3", ["engine"]],
    [{ ...ascend("0.18.0"), device: "A3" }, { device: "A5" }, "ascend-aclgraph@0.18.0", "A5", []],
    [{ ...ascend("0.18.0"), device: "A3" }, { device: "B200" }, "ascend-aclgraph@0.18.0", "A3", ["device"]],
    [
      { ...ascend("0.19.0"), device: "A3" },
      { engine: "vllm@0.18.0", driver: "25.5.1" },
      "vllm@0.18.0",
      "H100",
      ["device"],
    ],
  ])("makes of %j with %j: %s on %s", (told, choices, engine, device, assumed) => {
    const { deployment, assumptions } = resolve(told, choices);
    expect(deployment).toEqual({ engine, device, model: recogniseModel("Qwen3-8B"), args: told.args ?? {}, env: {} });
    expect(fields(assumptions)).toEqual(assumed);
  });

  it("stands the nearest release in for one that is not modelled, and says so", () => {
    const { deployment, assumptions } = resolve({ ...ascend("0.19.1rc1"), device: "A3" });
    expect(deployment).toMatchObject({ engine: "ascend-aclgraph@0.18.0", reported_release: "0.19.1rc1" });
    expect(assumptions[0].text).toContain("0.19.1rc1 is not modelled");
  });

  it("asks for an unreadable value until it is given", () => {
    const told = { model_name: "/w/ours", unknown_args: ["tensor_parallel_size"] };
    expect(resolve(told).deployment).toBeUndefined();
    expect(fields(resolve(told).questions)).toEqual(["tensor_parallel_size"]);
    const model = recogniseModel("GLM-5");
    expect(resolve({ ...told, args: { tensor_parallel_size: 2 } }, { model })).toMatchObject({
      deployment: { model },
      questions: [],
    });
  });

  it("takes the model from a log's architecture and layers only where they decide it", () => {
    const logged = (architecture, num_hidden_layers, model_name = "/model") =>
      resolve({ model_name, architecture, observed: { num_hidden_layers } });
    const modelOf = (...clues) => logged(...clues).deployment.model;
    expect(modelOf("Qwen3ForCausalLM", 64)).toMatchObject({ hidden_size: 5120, num_experts: 0 });
    expect(modelOf("Qwen3ForCausalLM", 44, "Qwen3-8B").num_hidden_layers).toBe(44);
    expect(modelOf("Qwen3ForCausalLM", 44, "Qwen3-8B").estimated).toContain("hidden_size");
    expect(modelOf("DeepseekV3ForCausalLM", 61).estimated).toContain("num_experts");
  });

  it("works out the device and the HCCL mode that a log's figures imply", () => {
    expect(
      resolve({ engine: { platform: "cuda" }, observed: { max_num_batched_tokens: 2048 } }).deployment.device,
    ).toBe("A100");
    const piecewise = { ...ascend("0.18.0"), model_name: "Qwen3-32B", args: { tensor_parallel_size: 4 } };
    expect(resolve({ ...piecewise, observed: { size_budget: 9 } }).deployment.env).toEqual({});
    expect(resolve({ ...piecewise, observed: { size_budget: 12 } }).deployment.env).toEqual({
      HCCL_OP_EXPANSION_MODE: "AIV",
    });
  });

  it("takes a ladder thinned by vLLM Ascend 0.23 for a sign of an A5", () => {
    const { deployment, assumptions } = resolve({ ...ascend("0.23.0"), observed: { thinned_from: 35 } });
    expect(deployment.device).toBe("A5");
    expect(assumptions).toEqual([{ field: "device", text: expect.stringContaining("thinned") }]);
  });

  it("says when the engine has dropped the flag that gives the sizes", () => {
    const said = (args) => resolve({ args }).assumptions[0].text;
    expect(said({ cuda_graph_sizes: [16] })).toContain("It is now --max-cudagraph-capture-size.");
    expect(said({ cuda_graph_sizes: [8, 16] })).toContain("It is now --cudagraph-capture-sizes.");
    expect(said({ ...TORCHAIR, cuda_graph_sizes: [16] })).not.toContain("--cuda-graph-sizes");
  });

  it.each(Object.entries(expected).filter(([, { kind }]) => kind === "deployment"))(
    "asks of %s only what it cannot read",
    (_, { deployments }) => {
      for (const imported of deployments)
        expect(fields(resolveLaunch(imported).questions)).toEqual(imported.unknown_args ?? []);
    },
  );
});
