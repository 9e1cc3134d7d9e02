import { RELEASES } from "@rungs/planner/engines";
import { expect, test } from "vitest";
import { engineSpelt, releaseMeant } from "../../src/resolve/index.ts";

test.each(RELEASES)("$id is read as it is written", ({ id }) => {
  expect([releaseMeant(engineSpelt(id), "cuda").id, releaseMeant(engineSpelt(id), "ascend").id]).toEqual([id, id]);
});

test.each([
  ["0.18.0", "ascend", "ascend-aclgraph@0.18.0"],
  ["v0.18", "cuda", "vllm@0.18.0"],
  ["0.26.0", "cuda", "vllm@0.26.0"],
  ["vllm-ascend:v0.18.0", undefined, "ascend-aclgraph@0.18.0"],
  ["vLLM Ascend 0.11.0", undefined, "ascend-torchair@0.11.0"],
  ["vllm==0.23.0", undefined, "vllm@0.23.0"],
  ["0.27.1", undefined, "vllm@0.27.0"],
  ["vllm@0.34.0rc1.dev57+g0a1b2c3", undefined, "vllm@0.34.0"],
  ["0.99", undefined, "vllm@0.36.0"],
  ["vllm-ascend:v0.30.0rc2", undefined, "ascend-aclgraph@0.30.0"],
  ["0.35.0rc1", "ascend", "ascend-aclgraph@0.30.0"],
])("the engine %s on %s is %s", (text, told, id) => {
  expect(releaseMeant(engineSpelt(text), told).id).toBe(id);
});

test.each([
  ["0.18.0", undefined, /both vLLM and vLLM Ascend.*vllm@0.18.0, ascend-aclgraph@0.18.0/],
  ["2f41c89", "ascend", /not a release on Ascend.*such as ascend-aclgraph@0.30.0/],
  ["sglang", undefined, /not a release\./],
])("the engine %s on %s is refused with the reason", (text, told, reason) => {
  expect(() => releaseMeant(engineSpelt(text), told)).toThrow(reason);
});
