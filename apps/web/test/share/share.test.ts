import { plan } from "@rungs/planner";
import { diagnose, verdict } from "@rungs/planner/findings";
import { recogniseModel } from "@rungs/planner/models";
import { expect, test } from "vitest";
import { parseAddress } from "../../src/features/share/address.ts";
import { markdownSummary } from "../../src/features/share/markdown.ts";
import { iframeSnippet } from "../../src/features/share/snippets.ts";
import { embedQuery, readEmbedOptions } from "../../src/store/embed-options.ts";

const model = {
  architecture: "Qwen3ForCausalLM",
  num_hidden_layers: 36,
  hidden_size: 4096,
  num_experts: 0,
  attention: "gqa",
  max_position_embeddings: 40960,
};
const planFor = (name) =>
  plan({
    engine: "ascend-aclgraph@0.23.0",
    device: "A2",
    model: { ...model, name },
    args: { max_num_seqs: 20 },
    env: {},
  });

test("an embed's options survive its URL, and unknown ones fall back", () => {
  const options = { panels: ["ladder", "step"], editable: true, theme: "dark" };
  expect(readEmbedOptions(embedQuery(options))).toEqual(options);
  expect(readEmbedOptions("?embed=nothing&theme=pink")).toEqual({ panels: ["verdict", "ladder"], editable: false });
  expect(readEmbedOptions("")).toBeUndefined();
});

test.each([
  [" https://docs.example/rungs ", "https://docs.example/rungs/"],
  ["https://docs.example/tools/rungs.html?embed=ladder#v1.x", "https://docs.example/tools/rungs.html"],
  ["docs.example", undefined],
  ["javascript:alert(1)", undefined],
])("the address %s", (typed, address) => {
  expect(parseAddress(typed)).toBe(address);
});

test.each([
  ["https://docs.example/rungs/", "https://docs.example/rungs/rungs.html"],
  ["https://docs.example/rungs/index.html", "https://docs.example/rungs/rungs.html"],
  ["https://docs.example/renamed.html", "https://docs.example/renamed.html"],
])("an embed for %s takes the single file", (address, file) => {
  expect(iframeSnippet(address, "#v1.x", { panels: ["ladder"], editable: true }, 400)).toContain(
    `src="${file}?embed=ladder&#38;edit=1#v1.x"`,
  );
});

function summaryOf(planned, link) {
  const findings = diagnose(planned);
  return markdownSummary(planned, {}, link, {
    standings: [],
    assumed: [],
    findings,
    verdict: verdict(planned, findings),
  });
}

test("the Markdown summary has the verdict, the fix, the command and the link", () => {
  const summary = summaryOf(planFor("Qwen3-8B"), "https://docs.example/#v1.x");
  expect(summary).toMatch(/^### Starts, but 17 to 20 requests run without a graph\n/);
  for (const part of [
    "- ladder: 1, 2, 4, 8, 16",
    "Fix: Add a rung at 20.",
    "--max-num-seqs 20",
    "(<https://docs.example/#v1.x>)",
  ])
    expect(summary).toContain(part);
});

test("markup in a model's name stays text", () => {
  const [, subject] = summaryOf(planFor("<img src=x> [a](b)\n# *c* ```"), "").split("\n\n");
  expect(subject).toBe("For &#60;img src=x&#62; \\[a\\](b) # \\*c\\* \\`\\`\\` with vLLM Ascend 0.23.0 on A2.");
});

test("the Markdown summary tells of the other nodes and of the baseline", () => {
  const [baseline, planned] = [16, 20].map((max_num_seqs) =>
    plan({ engine: "vllm@0.34.0", device: "H100", model: recogniseModel("Qwen3-8B"), args: { max_num_seqs } }),
  );
  const standings = [{ name: "2. decode", headline: "Does not start" }];
  const summary = markdownSummary(planned, { baseline }, "x", {
    standings,
    assumed: [],
    findings: [],
    verdict: verdict(planned, []),
  });
  expect(summary).toMatch(/- 2\. decode: Does not start.*Max requests: 16 → 20/s);
});
