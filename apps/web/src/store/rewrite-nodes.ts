import type { Rewrite } from "@rungs/formats";
import { type Fix, fixAll, suitsNode } from "@rungs/planner/findings";
import type { Source } from "./document.ts";
import { groupFindings, groupOf } from "./nodes.ts";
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

/** Every fix of the launch shown and of its group's other nodes. Last, the nodes are brought to one ladder. */
export function rewriteWithAllFixes(source: Source): { result: Rewrite; fixes: Fix[] } {
  const group = groupOf(source).map(({ index }) => index);
  const fixes: Fix[] = [];
  const notes = new Set<string | undefined>();
  let { text } = source;
  for (const launch of group.length > 0 ? group : [source.launch]) {
    const node = { ...source, text, launch };
    const { plan } = understand(node);
    if (plan === undefined) continue;
    const fixed = fixAll(plan.deployment);
    const result = rewriteShown(node, fixed);
    if ("refused" in result) return { result, fixes: fixed.fixes };
    text = result.text;
    notes.add(result.note);
    fixes.push(...fixed.fixes);
  }
  const latest = { ...source, text };
  const agreeing = groupFindings(latest)[0]?.fix;
  const result = agreeing ? rewriteGroup(latest, agreeing) : { text };
  if (agreeing) fixes.push(agreeing);
  if ("refused" in result) return { result, fixes };
  return {
    result: { text: result.text, note: [...notes.add(result.note)].filter(Boolean).join(" ") || undefined },
    fixes,
  };
}
