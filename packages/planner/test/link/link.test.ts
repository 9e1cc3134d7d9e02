import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/deployment/index.ts";
import { plan } from "../../src/engines/index.ts";
import { decodeLink, encodeLink, findLink } from "../../src/link/index.ts";
import { ENGINE_CASES } from "../engines/cases.ts";

const { deployment } = ENGINE_CASES.find(({ id }) => id.startsWith("vllm@0.23.0/"));
const fragment = encodeLink({ deployment });
const forge = (json) => `v1.${deflateSync(json).toString("base64url")}`;

test("every recorded deployment plans the same after a link", () => {
  const outcome = (planned) => ({ ...planned, deployment: undefined, state: undefined });
  for (const recorded of ENGINE_CASES) {
    const opened = decodeLink(encodeLink({ deployment: recorded.deployment }));
    expect(outcome(plan(opened.deployment))).toEqual(outcome(plan(recorded.deployment)));
  }
});

test("the baseline, the traffic and the view come back", () => {
  const content = {
    deployment: decodeLink(fragment).deployment,
    baseline: { ...decodeLink(fragment).deployment, device: "B200" },
    traffic: { source: "concurrency", steps: { decode: [[12, 0.5]], mixed: [] }, concurrency: { usual: 12, peak: 40 } },
    view: { axis: "mixed", tab: "step", step: { ranks: [{ decodes: 3, prefills: [100] }] } },
  };
  expect(decodeLink(encodeLink(content))).toEqual(content);
});

test("no path, address, key or pasted text goes in", () => {
  const opened = decodeLink(
    encodeLink({
      text: "secret",
      view: { note: "secret" },
      deployment: {
        ...deployment,
        note: "secret",
        model: { ...deployment.model, name: "/secret/Qwen3-8B/", path: "/secret", model_type: "/secret/type" },
        env: { HF_TOKEN: "secret", HCCL_BUFFSIZE: "512", VLLM_ATTENTION_BACKEND: "secret.example:80" },
        args: {
          api_key: "secret",
          hf_overrides: { token: "secret" },
          speculative_config: { method: "eagle3", num_speculative_tokens: 2, model: "/secret/head" },
          kv_transfer_config: { kv_role: "kv_both", kv_ip: "secret", kv_connector_extra_config: { store: "secret" } },
          compilation_config: { cache_dir: "/secret", splitting_ops: ["vllm::short_conv", "/secret"] },
        },
      },
    }),
  );
  expect(JSON.stringify(opened)).not.toContain("secret");
  expect(opened.deployment).toMatchObject({
    model: { name: "Qwen3-8B" },
    env: { HCCL_BUFFSIZE: "512" },
    args: { speculative_config: { model: "head" } },
  });
});

test("a draft model's path is cut to its name, and the method that the path told is kept", () => {
  const speculative_config = { model: "https://store.example/eagle3/head?key=secret", num_speculative_tokens: 2 };
  const opened = decodeLink(encodeLink({ deployment: { ...deployment, args: { speculative_config } } }));
  expect(opened.deployment.args.speculative_config).toEqual({
    method: "eagle3",
    model: "head",
    num_speculative_tokens: 2,
  });
});

test("too many nodes are refused, with the limit", () => {
  expect(() => encodeLink({ deployment, others: Array(256).fill({ deployment }) })).toThrow("limit of 256 nodes");
});

test.each([
  fragment,
  `#${fragment}`,
  ` https://docs.example/a/b.html?embed=ladder#${fragment}\n`,
  `file:///rungs.html#${fragment}`,
])("opens from any host: %#", (text) => {
  expect(findLink(text)).toBe(true);
  expect(decodeLink(text)).toEqual(decodeLink(fragment));
});

test.each(["vllm serve x #v1.a", "v0.23.0", "# v1.2", "https://example.org/"])("%s is no link", (text) => {
  expect(findLink(text)).toBe(false);
});

describe("a bad link says what is wrong", () => {
  test.each([
    ["cut short", fragment.slice(0, -9), /damaged/],
    ["newer", fragment.replace("v1.", "v2."), /newer Rungs \(format 2/],
    ["no link", "hello", /not a Rungs link/],
    ["inflating", forge(" ".repeat(2 ** 27)), /limit of 1 MiB/],
    ["deep", forge(`${"[".repeat(2 ** 18)}${"]".repeat(2 ** 18)}`), /damaged/],
    [
      "absurd",
      forge(JSON.stringify({ deployment: { ...deployment, args: { max_num_seqs: 1e9 } } })),
      /max_num_seqs.*65,536/,
    ],
    [
      "an unknown engine",
      forge(JSON.stringify({ deployment: { ...deployment, engine: "vllm@9" } })),
      /newer Rungs: engine/,
    ],
  ])("%s", (_, text, message) => {
    expect(() => decodeLink(text)).toThrow(message);
  });

  test("a changed character never opens another document", () => {
    fc.assert(
      fc.property(fc.nat(fragment.length - 1), fc.string({ maxLength: 2 }), (position, replacement) => {
        try {
          expect(decodeLink(fragment.slice(0, position) + replacement + fragment.slice(position + 1))).toEqual(
            decodeLink(fragment),
          );
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      }),
      { seed: 3, numRuns: 1000 },
    );
  });

  test("any JSON in any field gives a document or an InputError", () => {
    const fields = ["model", "args", "env", "device", "driver"];
    fc.assert(
      fc.property(fc.constantFrom(...fields, "baseline", "traffic", "view"), fc.jsonValue(), (field, value) => {
        const content = fields.includes(field)
          ? { deployment: { ...deployment, [field]: value } }
          : { deployment, [field]: value };
        try {
          expect(decodeLink(forge(JSON.stringify(content))).deployment.engine).toBe(deployment.engine);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      }),
      { seed: 3, numRuns: 500 },
    );
  });
});

test("a link carries every fact of the model, and which of them are estimates", () => {
  const model = {
    ...deployment.model,
    attention: "hybrid",
    state_layers: "kda",
    full_attention: "mla",
    kind: "generate",
    num_attention_heads: 64,
    head_dim: 256,
    state_bytes: 6_512_640,
    mm_item_tokens: 2496,
    mm_prefix: true,
    estimated: ["num_hidden_layers", "max_position_embeddings"],
  };
  expect(decodeLink(encodeLink({ deployment: { ...deployment, model } })).deployment.model).toEqual(model);
});
