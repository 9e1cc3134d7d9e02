export { type Clues, type Identity, identifyModel } from "./identify.ts";
export { architectureFacts, CHECKPOINTS } from "./rows.ts";
