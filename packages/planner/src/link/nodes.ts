import type { LinkedNode, RungsDocument } from "./document.ts";
import { shareable } from "./shareable.ts";

/** Every node of a document, in the order of the paste. */
export function linkedNodes(document: RungsDocument): LinkedNode[] {
  const { deployment, assumed, label, group, observed, refused, partial, others = [], position = 0 } = document;
  return others.toSpliced(position, 0, { deployment, assumed, label, group, observed, refused, partial });
}

/** The document that opens on one of the nodes. */
export function showingNode(nodes: readonly LinkedNode[], position: number): RungsDocument {
  const shown = nodes[position] as LinkedNode;
  if (nodes.length === 1) return { ...shown, label: undefined, group: undefined };
  return { ...shown, others: nodes.toSpliced(position, 1), position };
}

/** Where each link holds every launch, the work grows with the square of their number. */
const MOST_TOGETHER = 32;

/** A mismatch shows between any two ladders, so more kinds of node than this tell no more. */
const MOST_KINDS = 8;

/** One node of each kind, for every data-parallel group. */
function kindsByGroup(nodes: readonly LinkedNode[]): Map<number | undefined, Map<string, LinkedNode>> {
  const groups = new Map<number | undefined, Map<string, LinkedNode>>();
  for (const node of nodes.filter(({ group }) => group !== undefined)) {
    const kinds = groups.get(node.group) ?? new Map();
    const key = JSON.stringify(shareable(node.deployment));
    if (kinds.size < MOST_KINDS && !kinds.has(key)) kinds.set(key, node);
    groups.set(node.group, kinds);
  }
  return groups;
}

/** A link holds all the launches of its file. Where they are too many, it holds its own and its group's kinds of node. */
export function documentsFor(nodes: readonly LinkedNode[]): RungsDocument[] {
  if (nodes.length <= MOST_TOGETHER) return nodes.map((_, index) => showingNode(nodes, index));
  const groups = kindsByGroup(nodes);
  return nodes.map((node) => {
    const peers = [...(groups.get(node.group)?.values() ?? [])].filter((peer) => peer !== node);
    return showingNode([node, ...peers], 0);
  });
}
