import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { readOptions } from "@rungs/planner/deployment";
import { findRelease, RELEASES } from "@rungs/planner/engines";
import { shareable } from "@rungs/planner/link";
import { recogniseModel } from "@rungs/planner/models";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { exportCommand, exportConfigYaml, exportKubernetesArgs } from "../../src/export/index.ts";
import { read } from "../../src/index.ts";
import { resolveLaunch } from "../../src/resolve/index.ts";
import { shellWord, yamlText } from "../../src/text/quoting.ts";
import { expected, fixture, sample } from "../readers/support.ts";

const EXPORTS = [exportCommand, exportConfigYaml, exportKubernetesArgs];
const DEPLOYMENT = {
  engine: "ascend-aclgraph@0.18.0",
  device: "A3",
  model: recogniseModel("/data/Qwen3-32B-w8a8"),
  args: {
    port: 8000,
    compilation_config: { cudagraph_mode: "FULL_DECODE_ONLY", cudagraph_capture_sizes: [4, 16] },
    enable_chunked_prefill: false,
    max_num_seqs: 16,
  },
  env: { HCCL_BUFFSIZE: "512", HF_TOKEN: "secret" },
};
const CONFIG = '{"cudagraph_mode": "FULL_DECODE_ONLY", "cudagraph_capture_sizes": [4, 16]}';

const recorded = readdirSync(new URL("../../../../fixtures/conformance", import.meta.url))
  .filter((name) => name.includes("@"))
  .flatMap((name) =>
    fixture(`conformance/${name}`)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  )
  .filter(({ expect: outcome }, index) => index % 5 === 0 && outcome.error !== "unknown-argument");

async function readBack(text) {
  return (await read(text)).launches[0].imported;
}

describe("the exports", () => {
  it("write a command with one option a line", () => {
    expect(exportCommand(DEPLOYMENT)).toBe(`# vLLM Ascend 0.18.0 on A3
export HCCL_BUFFSIZE=512
vllm serve Qwen3-32B-w8a8 \\
  --max-num-seqs 16 \\
  --no-enable-chunked-prefill \\
  --compilation-config '${CONFIG}'
`);
  });

  it("write a config file that vLLM does not drop a switch from", () => {
    const text = exportConfigYaml(DEPLOYMENT);
    expect(parse(text, { version: "1.1" })).toEqual({
      model: "Qwen3-32B-w8a8",
      "max-num-seqs": 16,
      "no-enable-chunked-prefill": true,
      "compilation-config": CONFIG,
    });
    expect(text).toContain("#   export HCCL_BUFFSIZE=512");
  });

  it("write a container whose arguments are all text", () => {
    expect(parse(exportKubernetesArgs(DEPLOYMENT), { version: "1.1" }).containers[0]).toEqual({
      name: "vllm",
      command: ["vllm", "serve"],
      args: ["Qwen3-32B-w8a8", "--max-num-seqs", "16", "--no-enable-chunked-prefill", "--compilation-config", CONFIG],
      env: [{ name: "HCCL_BUFFSIZE", value: "512" }],
    });
  });

  it.each(EXPORTS)("%o gives the options of recorded deployments back", async (write) => {
    for (const { id, deployment } of recorded) {
      const shared = shareable(deployment);
      const imported = await readBack(write(deployment));
      expect(imported.rejected, id).toBeUndefined();
      const env = write === exportConfigYaml ? shared.env : imported.env;
      expect(readOptions({ ...imported, env }), id).toEqual(readOptions(shared));
    }
  });

  it.each(RELEASES)("name $id and its device so that nothing is assumed", async ({ id, family }) => {
    const args =
      family === "ascend-torchair" ? { additional_config: { torchair_graph_config: { enabled: true } } } : {};
    for (const device of findRelease(id).devices) {
      const deployment = { engine: id, device, model: DEPLOYMENT.model, args, env: {} };
      for (const write of EXPORTS) {
        expect(resolveLaunch(await readBack(write(deployment)))).toEqual({
          deployment,
          candidates: { device: [], model: [] },
          assumptions: [],
          questions: [],
        });
      }
    }
  });

  it.each(EXPORTS)("%o keeps an assumed device assumed", async (write) => {
    const { deployment, assumptions } = resolveLaunch(await readBack(write(DEPLOYMENT, { assumed: ["device"] })));
    expect(deployment.device).toBe("A3");
    expect(assumptions.map(({ field }) => field)).toEqual(["device"]);
  });

  it("keep a hostile model name text", async () => {
    const name = 'a\'b $(id) $$ `id` "c" d: e';
    for (const write of EXPORTS) {
      expect((await readBack(write({ ...DEPLOYMENT, model: { ...DEPLOYMENT.model, name } }))).model_name).toBe(name);
    }
  });

  it("keep a release that is only approximated", async () => {
    const text = exportCommand({ ...DEPLOYMENT, reported_release: "0.19.1rc1" });
    expect(resolveLaunch(await readBack(text)).deployment).toMatchObject({
      engine: DEPLOYMENT.engine,
      reported_release: "0.19.1rc1",
    });
  });

  it.each(Object.entries(expected).filter(([, { kind }]) => kind === "deployment"))(
    "leak nothing of %s",
    async (name, { never_share = [] }) => {
      for (const { imported } of (await read(sample(name))).launches) {
        const { deployment } = resolveLaunch({ ...imported, unknown_args: [] });
        const text = EXPORTS.map((write) => write(deployment)).join("");
        for (const secret of never_share) expect(text).not.toContain(secret);
        expect(text).not.toMatch(/\/|\d+\.\d+\.\d+\.\d+/);
      }
    },
  );
});

describe("quoting", () => {
  const hostile = fc.oneof(
    fc.string({ unit: fc.constantFrom(..."a1 '\"\\$`(){}[]*?!~#&|;<>:,-=%@\n\t\u0085\u2028é") }),
    fc.constantFrom("no", "On", "null", "~", "1e3", "0x1F", "1_000", "12:30", ".inf", "---"),
  );

  it("keeps any text one word in a real shell", () => {
    const words = fc.sample(hostile, { seed: 4, numRuns: 300 });
    const printed = execFileSync("sh", ["-c", `printf '%s\\0' ${words.map(shellWord).join(" ")}`], {
      encoding: "utf8",
    });
    expect(printed.split("\0").slice(0, -1)).toEqual(words);
  });

  it("keeps any text a string in YAML", () => {
    const property = fc.property(hostile, (text) => {
      expect(parse(`a: ${yamlText(text)}\nb: [${yamlText(text)}]`, { version: "1.1" })).toEqual({ a: text, b: [text] });
    });
    fc.assert(property, { seed: 4, numRuns: 500 });
  });
});
