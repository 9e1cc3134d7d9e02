import { applyEdits, type Edit } from "@rungs/planner/deployment";
import { findRelease } from "@rungs/planner/engines";
import type { Fix } from "@rungs/planner/findings";
import type { View } from "@rungs/planner/link";
import type { Traffic } from "@rungs/planner/traffic";
import type { PanelActions } from "../panels/panel-props.ts";
import { cleanSource } from "./clean-source.ts";
import { type Source, sourceOf } from "./document.ts";
import { editsForEngine } from "./engine-edits.ts";
import { fittingChoices } from "./fitting-choices.ts";
import { notify } from "./notice.ts";
import { commit, contentBefore, type Gesture, open, undo, useDocument } from "./store.ts";
import { understand } from "./understand.ts";

const TYPING: Gesture = { name: "typing", pause: 1000 };
const SLIDING: Gesture = { name: "sliding", pause: 500 };

export function currentSource(): Source {
  return useDocument.getState().content.source;
}

export function typeText(text: string): void {
  commit({ source: { ...currentSource(), text } }, TYPING, { editedFrom: undefined });
}

/** Takes a wholly new command. Traffic and the baseline stay, to be compared with it. */
export function replaceText(text: string): void {
  const { content, view, lastGood } = useDocument.getState();
  const before = understand(content.source).launch ?? (lastGood && understand(lastGood).launch);
  const next = understand(sourceOf(text)).launch;
  const { choices } = content.source;
  const source = {
    ...sourceOf(text),
    choices: next ? fittingChoices(choices, before?.imported, next.imported) : choices,
  };
  const isSameModel = next === undefined || next.imported.model_name === before?.imported.model_name;
  open({ ...content, source, observed: isSameModel ? content.observed : undefined }, { ...view, step: undefined });
}

function offerCleanCommand(reason: string, source: Source, edits: Edit[]): void {
  const { lastGood } = useDocument.getState();
  const deployment = understand(source).deployment ?? (lastGood && understand(lastGood).deployment);
  const action = deployment && {
    label: "Go on with a clean command",
    run: () => commit({ source: cleanSource(applyEdits(deployment, edits)) }, undefined, { editedFrom: undefined }),
  };
  notify({ tone: "warning", text: `Your text was not changed. ${reason}`, action });
}

/** Writes the edits into the text, and takes the choices along. False where the text cannot take them. */
function rewrite(source: Source, edits: Edit[], choices: Source["choices"], gesture?: Gesture): boolean {
  const unreadable = { refused: "It cannot be edited until it can be read." };
  const result = edits.length === 0 ? source : (understand(source).launch?.rewrite(edits) ?? unreadable);
  if ("refused" in result) {
    offerCleanCommand(result.refused, { ...source, choices }, edits);
    return false;
  }
  commit({ source: { ...source, text: result.text, choices } }, gesture, { editedFrom: source.text });
  return true;
}

/**
 * Typing in one `field` is one step of undo, and each keystroke starts again from the text as it was before the first:
 * emptying a field on the way to a new value must not move its flag to the end of the command.
 */
export function edit(edits: Edit[], field?: string): boolean {
  const gesture = field === undefined ? undefined : { name: field };
  const { source } = contentBefore(gesture);
  return rewrite(source, edits, source.choices, gesture);
}

export function applyFixToText({ summary, edits }: Fix): void {
  if (edit(edits)) notify({ tone: "good", text: `Applied: ${summary}`, action: { label: "Undo", run: undo } });
}

/** A choice that is undefined goes back to what the text says. */
export function choose(change: Source["choices"], field?: string): void {
  const source = currentSource();
  const choices = { ...source.choices, ...("engine" in change ? { reported_release: undefined } : {}), ...change };
  const settings = understand(source).launch?.imported;
  const edits = change.engine && settings ? editsForEngine(settings, change.engine) : [];
  if (change.engine && choices.device && !findRelease(change.engine).devices.includes(choices.device)) {
    choices.device = undefined;
  }
  rewrite(source, edits, choices, field === undefined ? undefined : { name: field });
}

export function selectLaunch(launch: number): void {
  commit({ source: { ...currentSource(), launch } });
}

/** Looking at something else is no step of undo. */
export function setView(change: View): void {
  useDocument.setState(({ view }) => ({ view: { ...view, ...change } }));
}

/** The same trace, replayed under the limits that an edit has just changed. */
function followsEdit(before: Traffic | undefined, next: Traffic | undefined): boolean {
  if (!before?.simulated || !next?.simulated || before.source !== next.source) return false;
  const isSameRate = before.simulated.rate_scale === next.simulated.rate_scale;
  return isSameRate && JSON.stringify(before.simulated) !== JSON.stringify(next.simulated);
}

/** A replay that follows an edit belongs to that edit's step, so that a fix is still undone in one. */
function setTraffic(traffic: Traffic | undefined): void {
  const { content } = useDocument.getState();
  if (followsEdit(content.traffic, traffic)) useDocument.setState({ content: { ...content, traffic } });
  else commit({ traffic }, traffic?.concurrency && SLIDING);
}

export const PANEL_ACTIONS: PanelActions = {
  edit: (edits) => void edit(edits),
  choose: (choices) => choose(choices),
  setTraffic,
  setBaseline: (baseline) => commit({ baseline }),
};
