import { expect, test } from "vitest";
import type { Deployment } from "../../src/deployment/index.ts";
import { deviceLimits, limitsAcrossDevices, plan } from "../../src/engines/index.ts";
import { ENGINE_FILES, readCases } from "../engines/cases.ts";
import { DEEPSEEK, DENSE, deploy } from "../findings/fixtures.ts";

function row(deployment: Deployment, id: string) {
  return limitsAcrossDevices(deployment).map(({ limits }) => {
    const limit = limits.find((found) => found.id === id);
    return limit && `${limit.used}/${limit.allowed} ${limit.status}`;
  });
}

test("only A5 keeps four sizes", () => {
  const defaults = deploy("ascend-aclgraph@0.23.0", "A2", DENSE);
  expect(row(defaults, "size-count")).toEqual([undefined, undefined, "35/4 caution", undefined]);
});

test("the stream budget counts the sizes before thinning", () => {
  const deep = (num_hidden_layers: number) =>
    deploy("ascend-aclgraph@0.18.0", "A2", { ...DENSE, num_hidden_layers }, { tensor_parallel_size: 4 });
  expect(row(deep(64), "size-count")[0]).toBe("35/9 caution");
  expect(row(deep(400), "size-count")[0]).toBe("35/1 broken");
});

test("a draft that is too long is the one limit of a plan that it stops", () => {
  const drafting = (num_speculative_tokens: number) =>
    deploy("ascend-aclgraph@0.23.0", "A3", DEEPSEEK, {
      max_num_seqs: 8,
      speculative_config: { method: "mtp", num_speculative_tokens },
    });
  expect(row(drafting(15), "draft-length")[1]).toBe("15/15 ok");
  expect(deviceLimits(plan(drafting(16)))).toMatchObject([{ id: "draft-length", used: 16, status: "broken" }]);
});

test("a device on which it does not start, and one that the release lacks, say so", () => {
  const args = {
    enable_expert_parallel: true,
    tensor_parallel_size: 16,
    additional_config: { torchair_graph_config: { enabled: true } },
  };
  const reports = limitsAcrossDevices(deploy("ascend-torchair@0.11.0", "A3", DEEPSEEK, args));
  expect(reports.map(({ device, plan }) => [device, plan?.starts])).toEqual([
    ["A2", true],
    ["A3", true],
    ["A5", undefined],
    ["310P", false],
  ]);
});

test("NVIDIA's defaults differ by device", () => {
  const defaults = deploy("vllm@0.23.0", "H100", DENSE);
  expect(row(defaults, "graph-reach")).toEqual([
    "1024/512 note",
    "1024/512 note",
    "256/256 ok",
    "256/256 ok",
    "256/256 ok",
  ]);
  const asked = deploy("vllm@0.23.0", "H100", DENSE, { max_num_seqs: 1024 });
  expect(row(asked, "graph-reach")[0]).toBe("1024/512 caution");
  expect(row(defaults, "token-budget").slice(1, 3)).toEqual(["1024/8192 ok", "256/2048 ok"]);
});

test.each(ENGINE_FILES)("every limit of %s agrees with its own numbers", (file) => {
  for (const { id, deployment } of readCases(file)) {
    for (const limit of limitsAcrossDevices(deployment).flatMap(({ limits }) => limits)) {
      const where = `${id} ${limit.id}`;
      if (limit.used > limit.allowed) expect(limit.status, where).not.toBe("ok");
      if (limit.certainty === "estimate") expect(limit.status, where).not.toBe("broken");
      expect(limit.advice === undefined, where).toBe(limit.status === "ok");
      expect(limit.message, where).not.toMatch(/NaN|undefined|Infinity|-\d/);
    }
    const planned = plan(deployment);
    const overLimit = deviceLimits(planned).some(({ code }) => code === "mc2-over-limit");
    expect(overLimit, id).toBe(Boolean(planned.starts && planned.flags?.includes("mc2-over-limit")));
  }
});
