import { read } from "@rungs/formats";
import type { Deployment } from "@rungs/planner/deployment";
import { encodeLink } from "@rungs/planner/link";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import {
  choose,
  currentSource,
  edit,
  followText,
  PANEL_ACTIONS,
  replaceText,
  setView,
  typeText,
} from "../../src/store/actions.ts";
import { sourceOf } from "../../src/store/document.ts";
import { fragmentOf, openLink } from "../../src/store/links.ts";
import { useNotice } from "../../src/store/notice.ts";
import { endGesture, open, redo, undo, useDocument } from "../../src/store/store.ts";
import { understand } from "../../src/store/understand.ts";

const COMMAND = "vllm serve Qwen/Qwen3-8B --max-num-seqs 20 --port 8001";
const text = () => currentSource().text;
const deployment = () => understand(currentSource()).deployment;
const shown = () => understand(useDocument.getState().lastGood ?? sourceOf("")).plan;

beforeEach(() => {
  vi.useFakeTimers();
  useDocument.setState(useDocument.getInitialState());
  open({ source: sourceOf(COMMAND) });
});
afterEach(() => vi.useRealTimers());

describe("undo", () => {
  it("takes a burst of typing as one step, and a pause as the start of the next", () => {
    typeText(`${COMMAND} #`);
    typeText(`${COMMAND} # a`);
    vi.advanceTimersByTime(5000);
    typeText(`${COMMAND} # ab`);
    undo();
    expect(text()).toBe(`${COMMAND} # a`);
    undo();
    expect(text()).toBe(COMMAND);
    redo();
    expect(text()).toBe(`${COMMAND} # a`);
  });

  it("forgets what was undone once something else is done, and leaves the view alone", () => {
    edit([{ path: "max_num_seqs", value: 8 }]);
    setView({ tab: "step" });
    undo();
    expect(useDocument.getState().view.tab).toBe("step");
    choose({ device: "A100" });
    redo();
    expect(text()).toBe(`# rungs: device=A100\n${COMMAND}`);
  });

  it("takes the replay that follows an edit together with that edit", () => {
    const steps = { decode: [], mixed: [] };
    const replay = (max_num_seqs: number) => ({ source: "trace", steps, simulated: { rate_scale: 1, max_num_seqs } });
    PANEL_ACTIONS.setTraffic(replay(20));
    edit([{ path: "max_num_seqs", value: 8 }]);
    PANEL_ACTIONS.setTraffic(replay(8));
    undo();
    expect(useDocument.getState().content).toMatchObject({ source: { text: COMMAND }, traffic: replay(20) });
  });

  it("keeps a flag in its place while its field is emptied and filled again", () => {
    for (const value of [2, null, 3, 32]) edit([{ path: "max_num_seqs", value }], "max_num_seqs");
    expect(text()).toBe(COMMAND.replace("20", "32"));
    endGesture();
    edit([{ path: "max_num_seqs", value: 33 }], "max_num_seqs");
    undo();
    expect(text()).toBe(COMMAND.replace("20", "32"));
    undo();
    expect(text()).toBe(COMMAND);
  });
});

describe("a text that gives no plan", () => {
  it.each([
    ["an open quote", `${COMMAND} --compilation-config '{"cudagraph_mo`],
    ["a flag without its value", `${COMMAND} --tensor-parallel-size`],
    ["a value past a limit", COMMAND.replace("20", "9999999")],
    ["prose", "hello"],
  ])("keeps the last good picture and says what is wrong: %s", (_name, broken) => {
    const before = shown();
    typeText(broken);
    expect(shown()).toBe(before);
    expect(understand(currentSource()).remarks.map(({ severity }) => severity)).toContain("error");
  });

  it("offers a clean command for an edit that the text cannot take", () => {
    typeText("hello");
    expect(edit([{ path: "max_num_seqs", value: 7 }])).toBe(false);
    expect(text()).toBe("hello");
    useNotice.getState().notice?.action?.run();
    expect(deployment()?.args.max_num_seqs).toBe(7);
  });
});

it("keeps the same plan while a comment is typed", () => {
  const before = shown();
  typeText(`${COMMAND} # note`);
  expect(shown()).toBe(before);
});

describe("choices", () => {
  beforeEach(() => choose({ engine: "ascend-aclgraph@0.18.0", device: "A3" }));

  it("outlast editing, and go with the text that holds them", () => {
    typeText(text().replace("vllm serve", "CUDA_VISIBLE_DEVICES=0 vllm serve"));
    expect(deployment()).toMatchObject({ engine: "ascend-aclgraph@0.18.0", device: "A3" });
    replaceText("vllm serve Qwen/Qwen3-32B");
    expect(deployment()?.engine).toMatch(/^vllm@/);
  });

  it("are kept beside a text that can hold no comment", async () => {
    const manifest = '{"containers": [{"image": "vllm/vllm-openai", "args": ["Qwen/Qwen3-8B"]}]}';
    await read(manifest);
    replaceText(manifest);
    choose({ device: "L4" });
    expect([text(), deployment()?.device]).toEqual([manifest, "L4"]);
  });

  it("switch TorchAir on and off in the text, each in one step", () => {
    choose({ engine: "ascend-torchair@0.11.0" });
    expect(deployment()?.args.additional_config).toEqual({ torchair_graph_config: { enabled: true } });
    choose({ engine: "ascend-aclgraph@0.23.0" });
    expect(text()).toBe(`# rungs: engine=ascend-aclgraph@0.23.0 device=A3\n${COMMAND}`);
    undo();
    expect(deployment()?.engine).toBe("ascend-torchair@0.11.0");
  });
});

describe("links", () => {
  it("bring the model's own facts, the driver and the release that is only approximated", () => {
    const model = { ...deployment()?.model, num_hidden_layers: 7 };
    const extra = { engine: "ascend-aclgraph@0.18.0", device: "A3", driver: "25.5.1", reported_release: "0.17.0" };
    const shared = { ...deployment(), ...extra, model } as Deployment;
    openLink(`https://docs.example.com/rungs/#${encodeLink({ deployment: shared })}`);
    expect(deployment()).toMatchObject({ ...extra, model, args: { max_num_seqs: 20 } });
  });

  it("change nothing when damaged", () => {
    const { content } = useDocument.getState();
    expect(openLink(fragmentOf(useDocument.getState())?.slice(0, -20) ?? "")).toBe(false);
    expect(useDocument.getState().content).toBe(content);
    expect(useNotice.getState().notice?.tone).toBe("error");
  });
});

it("going back to the text keeps what its comment states", () => {
  const stated = `# rungs: engine=vllm@0.30.0 device=H100\n${COMMAND}`;
  open({ source: { ...sourceOf(stated), choices: { device: "A100" } } });
  followText();
  expect([text(), deployment().device]).toEqual([stated, "H100"]);
});
