import { readdirSync, readFileSync } from "node:fs";
import { check } from "@rungs/formats/check";
import { exportCommand, exportConfigYaml, exportKubernetesArgs } from "@rungs/formats/export";
import { findRelease, ladderEdits, plan } from "@rungs/planner/engines";
import { shareable } from "@rungs/planner/link";
import { recogniseModel } from "@rungs/planner/models";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { EXAMPLES } from "../../src/features/examples/examples.ts";
import { switchSpeculation } from "../../src/features/form/switch-speculation.ts";
import {
  applyAllFixes,
  choose,
  currentSource,
  edit,
  quotesFix,
  selectLaunch,
  takeBack,
  typeText,
} from "../../src/store/actions.ts";
import { sourceOf } from "../../src/store/document.ts";
import { fragmentOf, openLink } from "../../src/store/links.ts";
import { endGesture, open, useDocument } from "../../src/store/store.ts";
import { understand } from "../../src/store/understand.ts";

const FIXTURES = new URL("../../../../fixtures/", import.meta.url);
const textsIn = (folder, pattern) =>
  readdirSync(new URL(folder, FIXTURES))
    .filter((name) => pattern.test(name))
    .map((name) => readFileSync(new URL(folder + name, FIXTURES), "utf8"));
const TEXTS = [
  ...EXAMPLES.map(({ text }) => text),
  ...textsIn("samples/", /^(?:0[^3]|1[0-6])/),
  ...textsIn("wrappers/", /./),
  "vllm serve /models/in-house --max-num-seqs 24",
  "# vLLM 0.34.0 on H100\nvllm serve Qwen/Qwen3-8B --swap-space 4",
];
const SETTINGS = { seed: 15, numRuns: 200 };

const shown = () => understand(currentSource());
const start = (text) => open({ source: sourceOf(text) });
const among = (list, pick) => list[pick % list.length];

/** What an operator does in the form, on the rail and in the text. */
const ACTIONS = [
  (pick) => edit([{ path: "max_num_seqs", value: 1 + pick }]),
  (pick) =>
    edit([{ path: "compilation_config.cudagraph_mode", value: among(["FULL_DECODE_ONLY", "PIECEWISE", null], pick) }]),
  (pick) => shown().plan && edit(ladderEdits(shown().plan, [8, 16, 24 + 8 * pick])),
  (pick) => shown().deployment && choose({ device: among(findRelease(shown().deployment.engine).devices, pick) }),
  (pick) => choose({ engine: among(["vllm@0.34.0", "vllm@0.23.0", "ascend-aclgraph@0.23.0"], pick) }),
  (pick) => {
    const name = among(["Qwen3-32B", "DeepSeek-V3"], pick);
    choose({ model: recogniseModel(name) }, undefined, name);
  },
  (pick) => shown().deployment && choose({ model: { ...shown().deployment.model, num_hidden_layers: 1 + pick } }),
  () => shown().deployment?.engine.startsWith("ascend") && choose({ driver: "25.5.1" }),
  () => switchSpeculation(shown().launch.imported, shown().deployment?.model),
  () => applyAllFixes(),
  (pick) => selectLaunch(pick % shown().checked.launches.length),
  () => typeText(currentSource().text.replace(/(?<=max.num.seqs\W{1,3})\d+/, "33")),
];

const sessions = fc.tuple(
  fc.nat(TEXTS.length - 1),
  fc.array(fc.tuple(fc.nat(ACTIONS.length - 1), fc.nat(100)), { maxLength: 5 }),
);

function afterAnySession(holds) {
  const property = fc.property(sessions, ([text, actions]) => {
    start(TEXTS[text]);
    for (const [action, pick] of actions) ACTIONS[action](pick);
    fc.pre(shown().deployment !== undefined);
    holds(shown());
  });
  fc.assert(property, SETTINGS);
}

// Every reader is loaded from here on.
beforeAll(() => Promise.all(TEXTS.map((text) => check({ text }))), 60_000);

test("what is copied is what was judged", { timeout: 60_000 }, () =>
  afterAnySession(({ deployment, verdict }) => {
    const { text, launch } = currentSource();
    const copied = understand({ ...sourceOf(text), launch });
    expect([copied.deployment, copied.verdict]).toEqual([deployment, verdict]);
  }),
);

test("whoever opens a link sees the sender's verdict, on every node", { timeout: 60_000 }, () =>
  afterAnySession(({ checked, plan: planned, refusal }) => {
    fc.pre(planned !== undefined || refusal !== undefined);
    const verdicts = ({ launches, reportOf }) =>
      launches
        .map((_, index) => reportOf(index).verdict)
        .flatMap(({ status, headline }) => (status === "unknown" ? [] : [[status, headline]]));
    expect(openLink(`#${fragmentOf(useDocument.getState())}`)).toBe(true);
    expect(verdicts(shown().checked)).toEqual(verdicts(checked));
  }),
);

test.each([exportCommand, exportConfigYaml, exportKubernetesArgs])(
  "%o pastes back to the same plan",
  { timeout: 60_000 },
  (exported) =>
    afterAnySession(({ plan: planned, launch, assumptions }) => {
      fc.pre(planned !== undefined && !planned.deployment.entrypoint);
      const about = { assumed: assumptions.map(({ field }) => field), model_name: launch.imported.model_name };
      const gist = ({ starts, error, ladder, graphs, deployment: { engine, device, driver, env } }) => ({
        starts,
        error,
        ladder,
        graphs,
        engine,
        device,
        driver,
        env,
      });
      expect(gist(understand(sourceOf(exported(planned.deployment, about))).plan)).toEqual(
        gist(plan(shareable(planned.deployment))),
      );
    }),
);

test("an export keeps a hub's name, and names each stand-in", () => {
  start(
    'vllm serve Qwen/Qwen3-32B --speculative-config \'{"method":"eagle3","model":"/srv/head","num_speculative_tokens":2}\'',
  );
  const exported = (model_name) => exportCommand(shown().deployment, { model_name });
  expect(exported("Qwen/Qwen3-32B")).toMatch(/private: speculative_config\.model\n.*vllm serve Qwen\/Qwen3-32B/s);
  expect(exported("/srv/Qwen3-32B")).toContain("private: the model, speculative_config.model");
});

test("a choice goes into the text: a known model gives way, and one node leaves the others alone", () => {
  start("# vLLM 0.34.0 on H100\nvllm serve Qwen/Qwen3-8B");
  choose({ model: recogniseModel("Qwen3-32B") }, undefined, "Qwen3-32B");
  choose({ device: "B200" });
  expect(currentSource().text).toBe("# vLLM 0.34.0 on B200\nvllm serve Qwen/Qwen3-32B");
  start("vllm serve Qwen/Qwen3-8B &\nvllm serve Qwen/Qwen3-4B");
  choose({ device: "L4" });
  expect(shown().checked.launches.map(({ imported }) => imported.device)).toEqual(["L4", undefined]);
});

test.each(["# vllm runs slowly on Mondays", "# vLLM 0.34.0 needs this flag on H100", "# vLLM 0.34.0 on H100 is slow"])(
  "a choice leaves the comment %s alone",
  (comment) => {
    start(`${comment}\nvllm serve Qwen/Qwen3-8B`);
    choose({ device: "B200" });
    expect(currentSource().text).toBe(`${comment}\n# rungs: device=B200\nvllm serve Qwen/Qwen3-8B`);
  },
);

test("a model's facts hold only while it has that name", () => {
  start("vllm serve /models/ours");
  choose({ model: { ...recogniseModel("DeepSeek-V3"), name: "ours" } });
  expect(shown().deployment.model.attention).toBe("mla");
  typeText(currentSource().text.replace("/models/ours", "Qwen/Qwen3-8B"));
  expect(shown().deployment.model.attention).toBe("gqa");
});

test("speculation off and on again restores it, also after another edit", () => {
  const { text } = EXAMPLES[0];
  const toggle = () => switchSpeculation(shown().launch.imported, shown().deployment.model);
  start(text);
  const { speculative_config } = shown().deployment.args;
  toggle();
  toggle();
  expect(currentSource().text).toBe(text);
  toggle();
  edit([{ path: "max_num_seqs", value: 8 }]);
  toggle();
  expect(shown().deployment.args.speculative_config).toEqual(speculative_config);
});

test("a value that turns out half typed leaves the text", () => {
  start("vllm serve Qwen/Qwen3-8B --max-num-seqs 32");
  endGesture();
  edit([{ path: "max_num_seqs", value: 6 }], "max_num_seqs");
  takeBack("max_num_seqs");
  expect(currentSource().text).toMatch(/ 32$/);
});

test.each([
  ['vllm serve m/m -cc "{"cudagraph_mode": "FULL"}"', `vllm serve m/m -cc '{"cudagraph_mode": "FULL"}'`],
  ['vllm serve m/m -cc {"cudagraph_mode":"FULL"}', `vllm serve m/m -cc '{"cudagraph_mode":"FULL"}'`],
  [
    `bash -c 'vllm serve m/m -cc {"cudagraph_mode":"FULL"}'`,
    `bash -c 'vllm serve m/m -cc "{\\"cudagraph_mode\\":\\"FULL\\"}"'`,
  ],
])("%s gets its quotes back", (broken, mended) => {
  start(broken);
  quotesFix(currentSource()).apply();
  expect(currentSource().text).toBe(mended);
});
