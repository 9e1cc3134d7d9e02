import type { LinkedNode, RungsDocument } from "./document.ts";

/** Every node of a document, in the order of the paste. */
export function linkedNodes(document: RungsDocument): LinkedNode[] {
  const { deployment, assumed, label, group, observed, refused, others = [], position = 0 } = document;
  return others.toSpliced(position, 0, { deployment, assumed, label, group, observed, refused });
}

/** The document that opens on one of the nodes. */
export function showingNode(nodes: readonly LinkedNode[], position: number): RungsDocument {
  const shown = nodes[position] as LinkedNode;
  if (nodes.length === 1) return { ...shown, label: undefined, group: undefined };
  return { ...shown, others: nodes.toSpliced(position, 1), position };
}
