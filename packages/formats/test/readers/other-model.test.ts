import { expect, it } from "vitest";
import { read } from "../../src/index.ts";
import { otherModel } from "../../src/logs/startup/index.ts";
import { resolveLaunch } from "../../src/resolve/index.ts";
import { sample } from "./support.ts";

const SMALL = "Qwen3-30B-A3B";
const MOE = { architecture: "Qwen3MoeForCausalLM", observed: { num_hidden_layers: 48 } };

it.each([
  ["Qwen/Qwen3-235B-A22B", {}, { logged: SMALL, commanded: "Qwen3-235B-A22B" }],
  [`Qwen/${SMALL}/`, {}, undefined],
  [`/data/${SMALL}-W8A8`, {}, undefined],
  ["/models/acme", {}, { logged: SMALL, commanded: "acme" }],
  ["/models/acme", { model_name: "/mnt/acme" }, undefined],
  [SMALL, { model_name: "/mnt/acme", ...MOE }, undefined],
  ["Qwen3-235B-A22B", { model_name: null, ...MOE }, { logged: "another model", commanded: "Qwen3-235B-A22B" }],
  ["Qwen3-8B", { model_name: null, architecture: undefined, observed: {} }, undefined],
])("a command for %s, beside a log of Qwen3-30B-A3B changed by %j", async (name, change, expected) => {
  const [{ imported: log }] = (await read(sample("22-startup-ascend-streams.log"))).launches;
  const [{ imported: command }] = (await read(`vllm serve ${name}`)).launches;
  expect(otherModel({ ...log, ...change }, command, resolveLaunch(command).deployment?.model)).toEqual(expected);
});
