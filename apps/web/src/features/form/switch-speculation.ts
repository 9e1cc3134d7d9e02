import {
  type Edit,
  firstSpeculation,
  givenValue,
  type Model,
  type Settings,
  SPECULATION_PATHS,
} from "@rungs/planner/deployment";
import { currentSource, edit } from "../../store/actions.ts";
import { commit, useDocument } from "../../store/store.ts";

/** What was last switched off, and the text before and after. */
let removed: { opened: number; launch: number; edits: Edit[]; before: string; after: string } | undefined;

/** Off and on again brings back the operator's own settings, and where nothing else changed, their very text. */
export function switchSpeculation(settings: Settings, model: Model | undefined): void {
  const {
    opened,
    content: { source },
  } = useDocument.getState();
  const given = SPECULATION_PATHS.flatMap((path): Edit | [] => {
    const value = givenValue(settings, path);
    return value === undefined ? [] : { path, value };
  });
  const own = removed?.opened === opened && removed.launch === source.launch ? removed : undefined;
  if (given.length > 0) {
    edit(given.map(({ path }) => ({ path, value: null })));
    removed = { opened, launch: source.launch, edits: given, before: source.text, after: currentSource().text };
  } else if (own?.after === source.text) commit({ source: { ...source, text: own.before } });
  else edit(own?.edits ?? [firstSpeculation(model)]);
}
