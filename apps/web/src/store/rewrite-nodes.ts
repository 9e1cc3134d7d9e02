import type { Rewrite } from "@rungs/formats";
import { type Fix, suitsNode } from "@rungs/planner/findings";
import type { Source } from "./document.ts";
import { groupOf } from "./nodes.ts";
import { understand } from "./understand.ts";

export type Change = Pick<Fix, "edits" | "everyNode">;

const LIST = new Intl.ListFormat("en-GB");

export function rewriteShown(source: Source, { edits }: Change): Rewrite {
  if (edits.length === 0) return { text: source.text };
  return understand(source).launch?.rewrite(edits) ?? { refused: "It cannot be edited until it can be read." };
}

/** Writes a change into the launch shown, and into each other node of its data-parallel group that it suits. */
export function rewriteGroup(source: Source, change: Change): Rewrite {
  const own = rewriteShown(source, change);
  if ("refused" in own) return own;
  const shown = understand(source).plan;
  const others = groupOf(source).filter(
    ({ isShown, plan }) => !isShown && (change.everyNode || (shown && plan && suitsNode(change.edits, shown, plan))),
  );
  let { text } = own;
  const notes = new Set([own.note]);
  const written: string[] = [];
  for (const { index, name, launch } of others) {
    const result = rewriteShown({ ...source, text, launch: index }, change);
    const label = launch?.label ?? name;
    if ("refused" in result) notes.add(`It is not written for ${label}. ${result.refused}`);
    else {
      text = result.text;
      notes.add(result.note);
      written.push(label);
    }
  }
  const where = written.length > 3 ? `${written.length} other nodes` : LIST.format(written);
  const also = written.length > 0 && !change.everyNode && `Also written for ${where}, of the same group.`;
  return { text, note: [also, ...notes].filter(Boolean).join(" ") || undefined };
}

/** Each change goes into the text that the one before left. */
export function rewriteInTurn(source: Source, changes: readonly Change[]): Rewrite {
  let latest = source;
  const notes = new Set<string | undefined>();
  for (const change of changes) {
    const result = rewriteGroup(latest, change);
    if ("refused" in result) return result;
    latest = { ...source, text: result.text };
    notes.add(result.note);
  }
  return { text: latest.text, note: [...notes].filter(Boolean).join(" ") || undefined };
}
