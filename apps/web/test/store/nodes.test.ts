import { readFileSync } from "node:fs";
import { decodeLink } from "@rungs/planner/link";
import { beforeEach, describe, expect, it } from "vitest";
import { useExplanation } from "../../src/features/intake/explanation.ts";
import { takeIn } from "../../src/features/intake/take-in.ts";
import {
  applyAllFixes,
  applyFixToText,
  choose,
  currentSource,
  edit,
  PANEL_ACTIONS,
  replaceText,
  selectLaunch,
  typeText,
} from "../../src/store/actions.ts";
import { sourceOf } from "../../src/store/document.ts";

import { fragmentOf, openLink } from "../../src/store/links.ts";
import { allReports, standingsOf, worseNode } from "../../src/store/nodes.ts";
import { useNotice } from "../../src/store/notice.ts";
import { open, undo, useDocument } from "../../src/store/store.ts";
import { understand } from "../../src/store/understand.ts";

const sample = (name: string) => readFileSync(new URL(`../../../../fixtures/samples/${name}`, import.meta.url), "utf8");
const group = (
  requests: number[],
  heading = "vllm-ascend 0.23.0 A3",
  options = "-cc.cudagraph_mode=FULL_DECODE_ONLY",
) =>
  [
    `# ${heading}`,
    ...requests.map(
      (most, node) =>
        `vllm serve Qwen/Qwen3-235B-A22B -dp 4 --data-parallel-start-rank ${2 * node} --data-parallel-address 10.0.0.1 -tp 8 --enable-expert-parallel --max-num-seqs ${most} ${options}`,
    ),
  ].join("\n");

const shown = () => understand(currentSource());
const statuses = () => standingsOf(currentSource()).map(({ status }) => status);
const ladders = () => allReports(currentSource()).map(({ plan }) => plan?.starts && plan.ladder);
const assumed = () => shown().assumptions.map(({ field }) => field);
const link = () => fragmentOf(useDocument.getState()) ?? "";
const firstFix = () =>
  shown()
    .findings.filter(({ fix }) => !fix?.everyNode)
    .flatMap(({ fix }) => fix ?? [])
    .slice(0, 1);
const groupFix = () => shown().findings.flatMap(({ fix }) => (fix?.everyNode ? fix : []));

beforeEach(() => {
  useDocument.setState(useDocument.getInitialState());
  open({ source: sourceOf("") });
});

describe("the nodes of one group", () => {
  it("take a fix together, and lose it in one undo", () => {
    replaceText(group([20, 20]));
    expect(statuses()).toEqual(["degraded", "degraded"]);
    firstFix().forEach(applyFixToText);
    expect(statuses()).toEqual(["healthy", "healthy"]);
    expect(useNotice.getState().notice?.text).toContain("Also written for rank 2");
    undo();
    expect(currentSource().text).toBe(group([20, 20]));
  });

  it("take an edit of the ladder together", () => {
    replaceText(group([16, 16]));
    PANEL_ACTIONS.edit([{ path: "cudagraph_capture_sizes", value: [4, 16] }]);
    expect(ladders()).toEqual([
      [4, 16],
      [4, 16],
    ]);
  });

  it("keep a longer ladder of their own from a fix that would cut it", () => {
    replaceText(group([20, 36]));
    const [, longer] = ladders();
    firstFix().forEach(applyFixToText);
    expect(ladders()[0]).toContain(20);
    expect(ladders()[1]).toEqual(longer);
  });

  it("keep their reach when a node with fewer requests shortens the shared ladder", () => {
    replaceText(group([20, 36], undefined, "--cudagraph-capture-sizes 8 20 32"));
    selectLaunch(0);
    PANEL_ACTIONS.edit([{ path: "cudagraph_capture_sizes", value: [8, 20] }]);
    expect(ladders().map(String)).toEqual(["8,20", "8,20,32"]);
  });

  it("are all healthy after Fix all, though they admit different batches", () => {
    replaceText(group([20, 36]));
    applyAllFixes();
    expect(currentSource().text).toMatch(/seqs 20 .*seqs 36 /s);
    expect(statuses()).toEqual(["healthy", "healthy"]);
    undo();
    expect(currentSource().text).toBe(group([20, 36]));
  });

  it.each([
    ["ACL graphs", group([16, 32])],
    ["NVIDIA", group([16, 32], "vLLM 0.23.0 H100")],
    [
      "TorchAir",
      group([16, 32], "vllm-ascend 0.11.0 A3", `--additional-config '{"torchair_graph_config":{"enabled":true}}'`),
    ],
  ])("are brought to the longer ladder by the mismatch's fix: %s", (_name, text) => {
    replaceText(text);
    const [shorter, longer] = ladders();
    expect(shorter).not.toEqual(longer);
    groupFix().forEach(applyFixToText);
    expect(ladders()).toEqual([longer, longer]);
  });
});

it("opens on the worst node, and names it from a better one", () => {
  replaceText(sample("14-prefill-decode.md"));
  expect(shown().launch?.label).toBe("decode");
  expect(worseNode(currentSource())).toBeUndefined();
  selectLaunch(0);
  expect(worseNode(currentSource())?.name).toBe("2. decode");
});

describe("a link", () => {
  const picture = () => ({
    standings: standingsOf(currentSource()),
    ladders: ladders(),
    assumed: allReports(currentSource()).map(({ assumptions }) => assumptions.map(({ field }) => field)),
    link: link(),
  });

  it.each([
    ["a group that disagrees", group([16, 32])],
    ["a group on an assumed release and device", group([16, 32], "two nodes")],
    ["prefill and decode", sample("14-prefill-decode.md")],
    ["one node", sample("02-ascend-exports.sh")],
    ["an adopted log", sample("20-startup-ascend-thinned.log")],
  ])("opens on the same nodes, verdicts and assumptions: %s", async (_name, text) => {
    await takeIn(text);
    const before = picture();
    expect(openLink(before.link)).toBe(true);
    expect(picture()).toEqual(before);
  });

  it("holds a node's role, and neither its name nor its address", async () => {
    await takeIn(sample("10-k8s-leaderworkerset.yaml"));
    expect(decodeLink(link())).toMatchObject({ label: "leader", group: 1, others: [{ label: "worker", group: 1 }] });
    replaceText(group([16, 32]));
    expect(JSON.stringify(decodeLink(link()))).not.toContain("10.0.0.1");
  });
});

it.each(["20-startup-ascend-thinned.log", "22-startup-ascend-streams.log"])(
  "a log's device stays assumed until it is chosen: %s",
  async (name) => {
    await takeIn(sample(name));
    expect(assumed()).toContain("device");
    choose({ device: "A3" });
    expect(assumed()).not.toContain("device");
  },
);

describe("the last good picture", () => {
  const COMMAND = "vllm serve Qwen/Qwen3-8B --max-num-seqs 50 -tp 4 --max-model-len 4096";
  const kept = () => useDocument.getState().lastGood?.text;
  beforeEach(() => replaceText(COMMAND));

  it("goes with a new paste that asks a question, and comes back on undo", () => {
    replaceText(COMMAND.replace("50", "$SEQS"));
    expect(kept()).toBeUndefined();
    undo();
    expect(kept()).toBe(COMMAND);
  });

  it("stays while a value is retyped, or the same command is pasted broken", () => {
    typeText(COMMAND.replace("50", "$S"));
    expect(kept()).toBe(COMMAND);
    replaceText(`${COMMAND} -cc '{`);
    expect(kept()).toBe(COMMAND);
  });

  it("is never another node's", () => {
    replaceText(`vllm serve Qwen/Qwen3-8B -tp $TP &\n${COMMAND}`);
    selectLaunch(1);
    selectLaunch(0);
    expect(kept()).toBeUndefined();
  });
});

it("quotes a traceback's line, and forgets it with the next deployment", async () => {
  const message = "RuntimeError: [Graph BatchSize Mismatch] Found mismatches at indices [1].";
  await takeIn(`Traceback (most recent call last):\n\u001b[31m${message}\u001b[0m`);
  expect(useExplanation.getState().quotes?.get(2)).toBe(message);
  await takeIn(group([16]));
  expect(useExplanation.getState()).toEqual({});
});

it("says that a value no longer follows its variable", () => {
  replaceText(sample("03-dp-template-positional.sh"));
  edit([{ path: "data_parallel_size", value: 8 }], "data_parallel_size");
  expect(useNotice.getState().notice?.text).toContain("--data-parallel-size no longer follows $3");
});
