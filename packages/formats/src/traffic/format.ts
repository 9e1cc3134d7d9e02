import { onDemand } from "../on-demand.ts";
import type { Format, Reading } from "../types.ts";
import { holdsTraffic } from "./recognise.ts";

const readers = onDemand(() => import("./reader.ts"));

export const trafficFormat: Format = {
  recognises: holdsTraffic,
  read(text: string): Reading {
    const reader = readers().trafficReader();
    reader.chunk(text);
    return reader.finish();
  },
};
