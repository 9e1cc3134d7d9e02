import { type Edit, givenValue, type Settings } from "@rungs/planner/deployment";
import { findRelease } from "@rungs/planner/engines";

const TORCHAIR_CONFIG = "additional_config.torchair_graph_config";
const TORCHAIR_SWITCH = `${TORCHAIR_CONFIG}.enabled`;

/** TorchAir is switched on in the command, so choosing it, or leaving it, is an edit too. */
export function editsForEngine(settings: Settings, engine: string): Edit[] {
  const wanted = findRelease(engine).family === "ascend-torchair";
  if (wanted === Boolean(givenValue(settings, TORCHAIR_SWITCH))) return [];
  return [wanted ? { path: TORCHAIR_SWITCH, value: true } : { path: TORCHAIR_CONFIG, value: null }];
}
