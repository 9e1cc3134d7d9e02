import type { Span } from "@rungs/formats";
import { currentSource, typeText } from "../../../store/actions.ts";
import { changedSpan } from "../../../store/spans.ts";
import { useSpotlight } from "../../../store/spotlight.ts";
import type { DocumentState } from "../../../store/store.ts";
import { endGesture, useDocument } from "../../../store/store.ts";
import { understand } from "../../../store/understand.ts";
import { COMMAND_BOX_ID, REMARKS_ID, SELECT_EVENT } from "../selection.ts";
import { editedSpans } from "../word-diff.ts";
import type { Marked } from "./findings.ts";
import { fixAtCursor, markedFindings } from "./findings.ts";
import { complete, explainAtCursor, optionTooltip } from "./help.ts";
import { inputHandlers } from "./input.ts";
import { asShown, spansIn } from "./offsets.ts";
import "./codemirror.css";
import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { standardKeymap } from "@codemirror/commands";
import { nextDiagnostic, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, Transaction, type TransactionSpec } from "@codemirror/state";
import { type BlockInfo, EditorView, hoverTooltip, keymap, placeholder, tooltips } from "@codemirror/view";
import { spanOfOption } from "@rungs/formats/check";
import { type Mark, marks, optionSpans, setMarks, unbrokenFlags } from "./marks.ts";

const PLACEHOLDER = "vllm serve …\n\nPaste a command, a script, a manifest, a log, an error or a Rungs link.";
const validity = new Compartment();

const EXTENSIONS = [
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({
    id: COMMAND_BOX_ID,
    "aria-label": "Launch command",
    "aria-describedby": REMARKS_ID,
    tabindex: "0",
  }),
  validity.of([]),
  placeholder(PLACEHOLDER),
  marks,
  unbrokenFlags,
  inputHandlers,
  tooltips({ position: "fixed" }),
  hoverTooltip(optionTooltip, { hideOnChange: true }),
  autocompletion({ override: [complete], icons: false }),
  keymap.of([
    { key: "Mod-.", run: fixAtCursor },
    { key: "Mod-i", run: explainAtCursor },
    { key: "F8", run: nextDiagnostic },
    { key: "Tab", run: acceptCompletion },
    ...standardKeymap,
  ]),
];

/** Undo takes back a word at a time. */
function takeTyping(transactions: readonly Transaction[], text: string): void {
  const isSpace = transactions.some(
    ({ changes, newDoc, newSelection: { main } }) =>
      changes.newLength === changes.length + 1 && newDoc.sliceString(main.head - 1, main.head) === " ",
  );
  if (isSpace) endGesture();
  const kind = transactions.some((each) => each.isUserEvent("delete")) ? "deleting" : "";
  typeText(currentSource().text.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text, kind);
}

/** Scrolls the editor, and never the page, so that pointing at a finding does not move it from under the pointer. */
function reveal(view: EditorView, span: Span | undefined): void {
  if (!span) return;
  const lineAt = (position: number): BlockInfo => view.lineBlockAt(Math.min(position, view.state.doc.length));
  view.requestMeasure({
    read: () => ({ top: lineAt(span.from).top, bottom: lineAt(span.to).bottom + 2 * view.documentPadding.top }),
    write({ top, bottom }) {
      const { scrollTop, clientHeight } = view.scrollDOM;
      if (top < scrollTop || bottom > scrollTop + clientHeight)
        view.scrollDOM.scrollTop = Math.max(0, top - Math.max(0, clientHeight - (bottom - top)) / 2);
    },
  });
}

/** All that is drawn over the text, and the places worth scrolling to. */
function overlay({ content: { source }, resting, editedFrom }: DocumentState): { marks: Mark[]; findings: Marked[] } {
  const understanding = understand(source);
  const shown = spansIn(source.text);
  const pointed = useSpotlight
    .getState()
    .finding?.paths.flatMap((path) => spanOfOption(understanding.launch, path) ?? []);
  const marked = (kind: Mark["kind"], spans: Span[] = []): Mark[] => spans.map((span) => ({ ...shown(span), kind }));
  return {
    marks: [
      ...marked(
        "option",
        optionSpans(understanding).map(([, span]) => span),
      ),
      ...marked("edited", editedFrom === undefined ? [] : editedSpans(editedFrom, source.text).slice(0, 200)),
      ...marked("spotlight", pointed),
    ],
    findings: markedFindings(source, shown, source === resting),
  };
}

/** Puts the editor into an element, and keeps it and the document in step until the signal says to stop. */
export function mountEditor(parent: HTMLElement, signal: AbortSignal): void {
  /** The document's text that the editor holds. */
  let held = currentSource().text;
  let isTyping = false;
  let wasInvalid: boolean | undefined;
  const view = new EditorView({
    parent,
    state: EditorState.create({ doc: asShown(held), extensions: EXTENSIONS }),
    dispatchTransactions(transactions) {
      const last = transactions.at(-1);
      if (!last || !transactions.some((each) => each.docChanged && !each.annotation(Transaction.remote)))
        return view.update(transactions);
      // The key and what it does to the marks are drawn as one.
      isTyping = true;
      takeTyping(transactions, last.newDoc.toString());
      isTyping = false;
      held = currentSource().text;
      const marking = drawing(last.startState).specs.map((spec) => ({ ...spec, sequential: true }));
      view.update([...transactions.slice(0, -1), last.startState.update(last, ...marking)]);
    },
  });

  function drawing(state: EditorState): ReturnType<typeof overlay> & { specs: TransactionSpec[] } {
    const page = useDocument.getState();
    const drawn = overlay(page);
    const isInvalid = understand(page.resting).remarks.some(({ severity }) => severity === "error");
    const attributes =
      isInvalid === wasInvalid
        ? []
        : [validity.reconfigure(EditorView.contentAttributes.of({ "aria-invalid": String(isInvalid) }))];
    wasInvalid = isInvalid;
    return {
      ...drawn,
      specs: [{ effects: [setMarks.of(drawn.marks), ...attributes] }, setDiagnostics(state, drawn.findings)],
    };
  }

  function follow(now: DocumentState, before?: DocumentState): void {
    if (isTyping) return;
    const { text, launch } = now.content.source;
    const isNew = now.opened !== before?.opened || launch !== before.content.source.launch;
    if (text !== held) {
      const [old, next] = [view.state.doc.toString(), asShown(text)];
      const { from, to } = changedSpan(old, next);
      held = text;
      // After undo, the caret goes to what changed.
      view.dispatch({
        changes: { from, to: old.length - (next.length - to), insert: next.slice(from, to) },
        selection: { anchor: isNew ? next.length : to },
        annotations: Transaction.remote.of(true),
      });
    }
    const { specs, marks: drawn, findings } = drawing(view.state);
    view.dispatch(...specs);
    const longestEdit = drawn
      .filter(({ kind }) => kind === "edited")
      .sort((one, other) => other.to - other.from - (one.to - one.from))[0];
    if (isNew) reveal(view, findings.find(({ severity }) => severity !== "info") ?? drawn[0]);
    else if (now.editedFrom !== before?.editedFrom) reveal(view, longestEdit);
  }

  follow(useDocument.getState());
  const stops = [
    useDocument.subscribe((now, before) => {
      if (
        now.content.source !== before.content.source ||
        now.resting !== before.resting ||
        now.lastGood !== before.lastGood
      )
        follow(now, before);
    }),
    useSpotlight.subscribe(({ finding }, before) => {
      if (finding === before.finding || isTyping || held !== currentSource().text) return;
      const { specs, marks: drawn } = drawing(view.state);
      view.dispatch(...specs);
      reveal(
        view,
        drawn.find(({ kind }) => kind === "spotlight"),
      );
    }),
    () => view.destroy(),
  ];
  view.contentDOM.addEventListener(SELECT_EVENT, (event) => {
    const { from, to } = spansIn(held)((event as CustomEvent<Span>).detail);
    view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    view.focus();
  });
  signal.addEventListener("abort", () => {
    for (const stop of stops) stop();
  });
}
