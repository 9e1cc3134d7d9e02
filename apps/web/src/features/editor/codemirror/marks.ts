import { StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import type { Span } from "@rungs/formats";
import type { OptionPath } from "@rungs/planner/deployment";
import { isOptionPath } from "@rungs/planner/deployment";
import type { Understanding } from "../../../store/understand.ts";

export interface Mark extends Span {
  kind: "option" | "edited" | "spotlight";
}

export const setMarks = StateEffect.define<Mark[]>();

const DECORATIONS = {
  option: Decoration.mark({ class: "mark-option" }),
  edited: Decoration.mark({ class: "mark-edited" }),
  spotlight: Decoration.mark({ class: "mark-spotlight" }),
};

export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(before, { effects, changes }) {
    const given = effects.findLast((effect) => effect.is(setMarks))?.value as Mark[] | undefined;
    const ranges = given?.flatMap(({ from, to, kind }) => (from < to ? DECORATIONS[kind].range(from, to) : []));
    return ranges ? Decoration.set(ranges, true) : before.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

const WHOLE_WORDS = new MatchDecorator({
  regexp: /(?<![\w-])--?[a-zA-Z][\w.-]{0,60}|"[\w.-]{1,60}":/g,
  decoration: Decoration.mark({ class: "mark-whole" }),
});

/** A browser would wrap a flag at any of its hyphens. */
export const unbrokenFlags = ViewPlugin.define(
  (view) => ({
    whole: WHOLE_WORDS.createDeco(view),
    update(update: ViewUpdate): void {
      this.whole = WHOLE_WORDS.updateDeco(update, this.whole);
    },
  }),
  { provide: (plugin) => EditorView.outerDecorations.of((view) => view.plugin(plugin)?.whole ?? Decoration.none) },
);

/** The options that the rules read. */
export function optionSpans({ launch }: Understanding): [path: OptionPath, span: Span][] {
  return Object.entries(launch?.spans ?? {}).filter((entry): entry is [OptionPath, Span] => isOptionPath(entry[0]));
}
