import { onDemand } from "../on-demand.ts";

export const yamlReaders = onDemand(() => import("./readers.ts"));
