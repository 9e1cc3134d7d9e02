import { create } from "zustand";
import { type Content, type PageDocument, type Source, sourceOf } from "./document.ts";
import { useFolder } from "./folder.ts";
import { withStep } from "./history.ts";
import { lastGoodWith } from "./last-good.ts";
import { dismissNotice, useNotice } from "./notice.ts";
import { useSpotlight } from "./spotlight.ts";

const EMPTY = sourceOf("");

/** Changes in a row with the same name are one step of undo. */
export interface Gesture {
  name: string;
  /** A longer pause, in milliseconds, starts a new step. */
  pause?: number;
}

export interface DocumentState extends PageDocument {
  past: Content[];
  future: Content[];
  gesture: (Gesture & { at: number }) | undefined;
  /** The text before the latest change that was not typed, to show what that change did. */
  editedFrom: string | undefined;
  /** The source whose faults are shown. While keys follow one another, it may lag behind the content. */
  resting: Source;
  /** Counts the wholly new documents. Each is an entry in the browser's history. */
  opened: number;
}

export const useDocument = create<DocumentState>(() => ({
  content: { source: EMPTY },
  resting: EMPTY,
  view: {},
  lastGood: undefined,
  past: [],
  future: [],
  gesture: undefined,
  editedFrom: undefined,
  opened: 0,
}));

function moveTo(content: Content, rest: Partial<DocumentState>): void {
  const { content: before, editedFrom, lastGood, resting } = useDocument.getState();
  const sameText = before.source.text === content.source.text;
  // A notice outlasts traffic that arrives after it, unless it offers to undo a step that is no longer the last.
  if (before.source !== content.source || useNotice.getState().notice?.action?.run === undo) dismissNotice();
  if (before.source !== content.source && useSpotlight.getState().finding)
    useSpotlight.setState({ finding: undefined });
  useDocument.setState({
    content,
    lastGood: lastGoodWith(content.source, lastGood, rest.opened !== undefined),
    gesture: undefined,
    resting: before.source === content.source ? resting : content.source,
    editedFrom: sameText ? editedFrom : before.source.text,
    ...rest,
  });
}

function continues(gesture: Gesture | undefined): boolean {
  const latest = useDocument.getState().gesture;
  if (gesture === undefined || latest?.name !== gesture.name) return false;
  return Date.now() - latest.at <= (gesture.pause ?? Number.POSITIVE_INFINITY);
}

/** The content as it was when this gesture began. */
export function contentBefore(gesture: Gesture | undefined): Content {
  const { content, past } = useDocument.getState();
  return (continues(gesture) ? past.at(-1) : undefined) ?? content;
}

/** The one way to change the content: a step of undo, or more of the gesture under way. */
export function commit(change: Partial<Content>, gesture?: Gesture, rest: Partial<DocumentState> = {}): void {
  const { content, past } = useDocument.getState();
  moveTo(
    { ...content, ...change },
    {
      past: continues(gesture) ? past : withStep(past, content),
      future: [],
      gesture: gesture && { ...gesture, at: Date.now() },
      ...rest,
    },
  );
}

export function endGesture(): void {
  if (useDocument.getState().gesture) useDocument.setState({ gesture: undefined });
}

/** Replaces the whole document. It can be undone like any other change. */
export function open(content: Content, view: PageDocument["view"] = {}): void {
  const { content: before, past, opened } = useDocument.getState();
  const isFirst = opened === 0;
  useFolder.setState({ isShown: false });
  moveTo(content, {
    view,
    past: isFirst ? [] : withStep(past, before),
    future: [],
    editedFrom: undefined,
    opened: opened + 1,
  });
}

export function undo(): void {
  const { content, past, future } = useDocument.getState();
  const previous = past.at(-1);
  if (previous) moveTo(previous, { past: past.slice(0, -1), future: [...future, content] });
}

export function redo(): void {
  const { content, past, future } = useDocument.getState();
  const next = future.at(-1);
  if (next) moveTo(next, { past: [...past, content], future: future.slice(0, -1) });
}

/** Looks at the source again, once a parser that it waited for has loaded. */
export function reconsider(): void {
  useDocument.setState(({ content, lastGood }) => ({ lastGood: lastGoodWith(content.source, lastGood, false) }));
}
