import type { Edit } from "@rungs/planner/deployment";
import { LIST } from "@rungs/planner/deployment";
import { type Fix, suitsNode } from "@rungs/planner/findings";
import type { Launch, Rewrite } from "../launch/types.ts";
import type { Checked } from "./types.ts";

export type Change = Pick<Fix, "edits" | "everyNode">;

/** Writes a change into a launch, and into each other node of its data-parallel group that it suits. */
export function editGroup(checked: Checked, index: number, { edits, everyNode }: Change): Rewrite {
  const { launch, plan } = checked.reportOf(index);
  if (edits.length === 0) return { text: checked.files.text };
  const others = checked
    .groupOf(index)
    .filter((other) => other !== index)
    .map(checked.reportOf)
    .filter((node) => everyNode || (plan && node.plan && suitsNode(edits, plan, node.plan)));
  if (others.length === 0) return launch.rewrite(edits);
  const launches = [launch, ...others.map((node) => node.launch)];
  const { text, notes, refused } = checked.rewriteTogether(
    new Map<Launch, readonly Edit[]>(launches.map((each) => [each, edits])),
  );
  const ownRefusal = refused.get(launch);
  if (ownRefusal !== undefined) return { refused: ownRefusal };
  const named = others.map((node) => ({
    label: node.launch.label ?? `launch ${node.index + 1}`,
    why: refused.get(node.launch),
  }));
  const written = named.flatMap(({ label, why }) => (why ? [] : label));
  const where = written.length > 3 ? `${written.length} other nodes` : LIST.format(written);
  const also = written.length > 0 && !everyNode ? [`Also written for ${where}, of the same group.`] : [];
  const missed = named.flatMap(({ label, why }) => (why ? `It is not written for ${label}. ${why}` : []));
  return { text, note: [...also, ...new Set(notes), ...missed].join(" ") || undefined };
}
