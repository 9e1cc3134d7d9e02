import type { Rewrite } from "@rungs/formats";
import { mendQuotes, QUOTES_MENDED, stateInText } from "@rungs/formats/check";
import { applyEdits, type Deployment, type Edit } from "@rungs/planner/deployment";
import { editsForEngine, findRelease } from "@rungs/planner/engines";
import type { Fix } from "@rungs/planner/findings";
import type { View } from "@rungs/planner/link";
import type { Traffic } from "@rungs/planner/traffic";
import { cleanSource } from "./clean-source.ts";
import { type Source, sourceOf } from "./document.ts";

import { worseNode } from "./nodes.ts";
import { notify } from "./notice.ts";
import type { PanelActions } from "./panel-props.ts";
import { drawsObjection } from "./resting.ts";
import { rewriteGroup, rewriteShown, rewriteWithAllFixes } from "./rewrite.ts";
import { commit, contentBefore, endGesture, type Gesture, open, undo, useDocument } from "./store.ts";
import { understand } from "./understand.ts";

const TYPING_PAUSE = 1000;
const OBJECTION_PAUSE = 700;
const SLIDING: Gesture = { name: "sliding", pause: 500 };
const UNDO = { label: "Undo", run: undo };

export function currentSource(): Source {
  return useDocument.getState().content.source;
}

let objection: ReturnType<typeof setTimeout> | undefined;

/** Keys of one `kind`, such as deletions, are one step of undo. */
export function typeText(text: string, kind = ""): void {
  const { content, resting } = useDocument.getState();
  const source = { ...content.source, text };
  const waits = drawsObjection(source, resting);
  const gesture = { name: `typing ${kind}`, pause: TYPING_PAUSE };
  commit({ source }, gesture, { editedFrom: undefined, resting: waits ? resting : source });
  clearTimeout(objection);
  if (waits) objection = setTimeout(() => useDocument.setState({ resting: currentSource() }), OBJECTION_PAUSE);
}

/** Takes a wholly new command, and shows the launch that fares worst. Traffic and the baseline stay, to be compared with it. */
export function replaceText(text: string): void {
  const { content, view, lastGood } = useDocument.getState();
  const before = understand(content.source).launch ?? (lastGood && understand(lastGood).launch);
  const first = sourceOf(text);
  const next = understand(first).launch;
  const worse = worseNode(first);
  const source = worse ? { ...first, launch: worse.index } : first;
  const isSameModel = next === undefined || next.imported.model_name === before?.imported.model_name;
  const log = isSameModel ? content.source.log : undefined;
  open(
    { ...content, source: { ...source, log: log && { ...log, launch: source.launch } } },
    isSameModel ? view : { ...view, step: undefined },
  );
}

function offerCleanCommand(reason: string, source: Source, edits: Edit[]): void {
  const { lastGood } = useDocument.getState();
  const { deployment, assumptions } = understand(understand(source).deployment ? source : (lastGood ?? source));
  const assumed = assumptions.map(({ field }) => field);
  const action = deployment && {
    label: "Go on with a clean command",
    run: () =>
      commit({ source: cleanSource({ deployment: applyEdits(deployment, edits), assumed }) }, undefined, {
        editedFrom: undefined,
      }),
  };
  notify({ tone: "warning", text: `Your text was not changed. ${reason}`, action });
}

/** Takes the rewritten text, and says what is not obvious about it. False where the text cannot take the edits. */
function accept(result: Rewrite, source: Source, edits: Edit[], gesture?: Gesture): boolean {
  if ("refused" in result) {
    offerCleanCommand(result.refused, source, edits);
    return false;
  }
  commit({ source: { ...source, text: result.text } }, gesture, { editedFrom: source.text });
  if (result.note) notify({ tone: "note", text: result.note, action: UNDO });
  return true;
}

/**
 * Typing in one `field` is one step of undo, and each keystroke starts again from the text as it was before the first:
 * emptying a field on the way to a new value must not move its flag to the end of the command.
 */
export function edit(edits: Edit[], field?: string): boolean {
  const gesture = field === undefined ? undefined : { name: field };
  const { source } = contentBefore(gesture);
  return accept(rewriteShown(source, { edits }), source, edits, gesture);
}

/** `6` reached the text on the way to `6o`, which is no value. So the text goes back to how it was before either. */
export function takeBack(field: string): void {
  const { source } = contentBefore({ name: field });
  if (source !== currentSource()) commit({ source }, { name: field }, { editedFrom: undefined });
}

type Applied = Omit<Fix, "cost"> & Partial<Fix>;

/** One step of undo, however many fixes and nodes. */
function acceptFixes(result: Rewrite, fixes: Applied[]): void {
  const edits = fixes.flatMap((fix) => fix.edits);
  if (!accept(result, currentSource(), edits)) return;
  const applied = `Applied: ${[...new Set(fixes.map(({ summary }) => summary))].join("; ")}`;
  const more = [...new Set(fixes.map(({ cost }) => cost?.summary)), "note" in result && result.note].filter(Boolean);
  const text = more.length > 0 ? `${applied}. ${more.join(" ")}` : applied;
  notify({ tone: "good", text, action: UNDO, offersCopy: true });
}

export function applyFixToText(fix: Applied): void {
  acceptFixes(rewriteGroup(currentSource(), fix), [fix]);
}

/** The fix for JSON whose quotes the shell removes, if that is what is wrong. */
export function quotesFix(source: Source): { summary: string; apply(): void } | undefined {
  const { checked, index = 0 } = understand(source);
  const text = checked && mendQuotes(checked, index);
  const summary = QUOTES_MENDED;
  return text === undefined ? undefined : { summary, apply: () => acceptFixes({ text }, [{ summary, edits: [] }]) };
}

export function applyAllFixes(): void {
  const { result, fixes } = rewriteWithAllFixes(currentSource());
  acceptFixes(result, fixes);
}

function editGroup(edits: Edit[], summary?: string): void {
  if (summary === undefined) accept(rewriteGroup(currentSource(), { edits }), currentSource(), edits);
  else applyFixToText({ summary, edits });
}

type Choice = Pick<Source["choices"], "engine" | "device" | "model" | "driver">;

/** The source with a choice written into its text, so that a copy of it is judged alike. Else it holds the choice itself. */
function withChoice(source: Source, change: Choice, name?: string): Source {
  const cleared = Object.fromEntries(Object.keys(change).map((key) => [key, undefined]));
  const choices = { ...source.choices, ...cleared, ...("engine" in change && { reported_release: undefined }) };
  if (change.engine && choices.device && !findRelease(change.engine).devices.includes(choices.device))
    choices.device = undefined;
  const { checked, index = 0 } = understand({ ...source, choices });
  const text = checked && stateInText(checked, index, { ...change, ...(name && { model: name }) });
  if (text === undefined) return { ...source, choices: { ...choices, ...change } };
  // Naming the device or the model is no edit that would outdate a log.
  const log = source.log?.text === source.text && !change.engine ? { ...source.log, text } : source.log;
  return { ...source, choices, text, log };
}

/** Drops the choices that are held beside the text. What the text itself states stays. */
export function followText(): void {
  const source = currentSource();
  const dropped = { engine: undefined, reported_release: undefined, device: undefined, model: undefined };
  commit({ source: { ...source, choices: { ...source.choices, ...dropped } } });
}

/** `name` is that of a model from the catalogue. */
export function choose(change: Choice, field?: string, name?: string): void {
  const gesture = field === undefined ? undefined : { name: field };
  const source = currentSource();
  const settings = understand(source).launch?.imported;
  const edits = change.engine && settings ? editsForEngine(settings, change.engine) : [];
  const result = rewriteGroup(source, { edits, everyNode: true });
  const text = "text" in result ? result.text : source.text;
  if ("refused" in result && edits.length > 0) offerCleanCommand(result.refused, source, edits);
  else commit({ source: withChoice({ ...source, text }, change, name) }, gesture);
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
  const isSameRate =
    before.simulated.rate_scale === next.simulated.rate_scale && before.simulated.token_ms === next.simulated.token_ms;
  return isSameRate && JSON.stringify(before.simulated) !== JSON.stringify(next.simulated);
}

/** A replay that follows an edit belongs to that edit's step, so that a fix is still undone in one. */
function setTraffic(traffic: Traffic | undefined): void {
  const { content } = useDocument.getState();
  if (followsEdit(content.traffic, traffic)) useDocument.setState({ content: { ...content, traffic } });
  else commit({ traffic }, traffic?.concurrency && SLIDING);
}

function switchFrom(baseline: Deployment, edits: Edit[], choices: Source["choices"]): void {
  const name = "switching";
  if (!accept(rewriteGroup(currentSource(), { edits, everyNode: true }), currentSource(), edits, { name })) return;
  choose(choices, name);
  commit({ baseline }, { name });
  endGesture();
}

export const PANEL_ACTIONS: PanelActions = {
  edit: editGroup,
  chooseDevice: (device) => choose({ device }),
  setTraffic,
  switchFrom,
  setBaseline: (baseline) => commit({ baseline }),
};
