export { decodeLink, encodeLink, findLink } from "./codec.ts";
export { type LinkedNode, type RungsDocument, TABS, type View } from "./document.ts";
export { DEFAULT_PORT, localAddress } from "./local-address.ts";
export { documentsFor, linkedNodes, showingNode } from "./nodes.ts";
export { shareable } from "./shareable.ts";
