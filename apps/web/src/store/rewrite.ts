import type { Rewrite } from "@rungs/formats";
import { type Change, editGroup, fixText } from "@rungs/formats/check";
import type { Fix } from "@rungs/planner/findings";
import type { Source } from "./document.ts";
import { understand } from "./understand.ts";

const UNREAD: Rewrite = { refused: "It cannot be edited until it can be read." };

export function rewriteShown(source: Source, { edits }: Change): Rewrite {
  if (edits.length === 0) return { text: source.text };
  return understand(source).launch?.rewrite(edits) ?? UNREAD;
}

export function rewriteGroup(source: Source, change: Change): Rewrite {
  const { checked, index = 0 } = understand(source);
  return checked ? editGroup(checked, index, change) : UNREAD;
}

/** Every fix of the launch shown and of its group's other nodes. */
export function rewriteWithAllFixes(source: Source): { result: Rewrite; fixes: Fix[] } {
  const { checked, index = 0, findings } = understand(source);
  if (!checked) return { result: UNREAD, fixes: [] };
  const only = checked.groupOf(index);
  const { text, fixes, left, remarks } = fixText(checked, { isWanted: () => true, isWatched: true, only });
  if (fixes.length > 0) return { result: { text, note: remarks.join(" ") || undefined }, fixes };
  return { result: { refused: left[0]?.reason ?? "" }, fixes: findings.flatMap(({ fix }) => fix ?? []) };
}
