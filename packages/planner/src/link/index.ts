export { decodeLink, encodeLink, findLink } from "./codec.ts";
export { type LinkedNode, type RungsDocument, TABS, type View } from "./document.ts";
export { documentsFor, linkedNodes, showingNode } from "./nodes.ts";
export { MOST_NODES } from "./schema.ts";
export { shareable } from "./shareable.ts";
