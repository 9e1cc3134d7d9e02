import type { Format, Reading } from "../../launch/types.ts";
import { onDemand } from "../../text/on-demand.ts";
import { holdsTraffic } from "../../traffic/recognise.ts";

const readers = onDemand(() => import("../../traffic/reader.ts"));

export const trafficFormat: Format = {
  recognises: holdsTraffic,
  read(text: string): Reading {
    const reader = readers().trafficReader();
    reader.chunk(text);
    return reader.finish();
  },
};
