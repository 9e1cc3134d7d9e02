export { decodeLink, encodeLink, findLink } from "./codec.ts";
export { type RungsDocument, TABS, type View } from "./document.ts";
export { shareable } from "./shareable.ts";
