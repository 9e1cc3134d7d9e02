import { exportNodes } from "@rungs/formats/export";
import { linkedNodes, type RungsDocument } from "@rungs/planner/link";
import type { Source } from "./document.ts";

/** A clean command for each node, with the facts that a command cannot hold. */
export function cleanSource(document: RungsDocument): Source {
  const nodes = linkedNodes(document);
  const text = exportNodes(nodes);
  return { text, launch: document.position ?? 0, choices: {}, linked: { text, nodes } };
}
