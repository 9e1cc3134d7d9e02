import type { LinkedNode, RungsDocument } from "./document.ts";

/** Every node of a document, in the order of the paste. */
export function linkedNodes({
  deployment,
  assumed,
  label,
  group,
  others = [],
  position = 0,
}: RungsDocument): LinkedNode[] {
  return others.toSpliced(position, 0, { deployment, assumed, label, group });
}

/** The document that opens on one of the nodes. */
export function showingNode(nodes: readonly LinkedNode[], position: number): RungsDocument {
  const shown = nodes[position] as LinkedNode;
  if (nodes.length === 1) return { deployment: shown.deployment, assumed: shown.assumed };
  return { ...shown, others: nodes.toSpliced(position, 1), position };
}
