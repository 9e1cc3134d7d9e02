import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { activateHover, EditorView, type Tooltip } from "@codemirror/view";
import type { Span } from "@rungs/formats";
import { completionsAt } from "@rungs/formats/arguments";
import { OPTIONS } from "@rungs/planner/deployment";
import { findRelease } from "@rungs/planner/engines";
import { currentSource } from "../../../store/actions.ts";
import { useDocument } from "../../../store/store.ts";
import { understand } from "../../../store/understand.ts";
import { effectOf } from "../option-effect.ts";
import { optionSpans } from "./marks.ts";
import { spansIn } from "./offsets.ts";

/** Enough to reach back over any JSON option. */
const LOOK_BACK = 4000;

export function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const { content, lastGood } = useDocument.getState();
  const deployment = understand(content.source).deployment ?? (lastGood && understand(lastGood).deployment);
  const release = deployment ? findRelease(deployment.engine).vllm_version : undefined;
  const found = completionsAt(state.sliceDoc(Math.max(0, pos - LOOK_BACK), pos), release);
  const typed = state.sliceDoc(pos - (found?.typed ?? 0), pos);
  // Enter after a finished word is for a new line.
  if (!found || (!explicit && found.options.some(({ text }) => text === typed))) return null;
  const options = found.options.map(({ text, path }) => ({
    label: text,
    // Those that bear on graphs come first.
    boost: path ? 50 : 0,
    info: path && OPTIONS[path].help,
  }));
  return { from: pos - found.typed, options };
}

function explanationAt(position: number): { span: Span; title: string; sentences: string[] } | undefined {
  const source = currentSource();
  const understanding = understand(source);
  const shown = spansIn(source.text);
  const around = optionSpans(understanding)
    .map(([path, span]) => ({ path, span: shown(span) }))
    .filter(({ span }) => span.from <= position && position <= span.to);
  const [innermost] = around.sort(({ span: one }, { span: other }) => one.to - one.from - (other.to - other.from));
  return (
    innermost && {
      span: innermost.span,
      title: OPTIONS[innermost.path].label,
      sentences: effectOf(innermost.path, understanding.plan),
    }
  );
}

export function optionTooltip(_view: EditorView, position: number): Tooltip | null {
  const found = explanationAt(position);
  if (!found) return null;
  const element = (tag: string, textContent: string): HTMLElement =>
    Object.assign(document.createElement(tag), { textContent });
  const dom = Object.assign(document.createElement("div"), { className: "editor-help" });
  dom.append(element("strong", found.title), ...found.sentences.map((sentence) => element("p", sentence)));
  return { pos: found.span.from, end: found.span.to, create: () => ({ dom }) };
}

/** The same by keyboard, and aloud. */
export function explainAtCursor(view: EditorView): boolean {
  const { head } = view.state.selection.main;
  const found = explanationAt(head);
  activateHover(view, head, 1, { until: ({ selection, docChanged }) => selection !== undefined || docChanged });
  view.dispatch({
    effects: EditorView.announce.of(found ? [found.title, ...found.sentences].join(". ") : "No rule reads this."),
  });
  return true;
}
