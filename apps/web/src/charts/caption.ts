import { lastLadder } from "@rungs/planner/engines";
import type { Scene } from "./series/scene.ts";

export interface Caption {
  title: string;
  detail: string;
}

/** Why there is no staircase to see, if there is none. */
export function emptyCaption({ axis, present: { plan, bands } }: Scene): Caption | undefined {
  if (!plan.starts) {
    const rail = lastLadder(plan).length > 0 ? " The rail shows the ladder as far as it got." : "";
    return { title: "The server does not start", detail: `Start-up stops at the rule ${plan.failure.rule}.${rail}` };
  }
  if (plan.graph_count === 0) {
    const cause = plan.trace.findLast(({ changes }) =>
      changes.some(({ name, to }) => name === "mode" && to === "NONE"),
    );
    return { title: "No graphs are captured", detail: cause?.summary ?? "Every step runs eagerly, at its own size." };
  }
  // A prompt chunk of one token looks like a decode, and may get its graph.
  if (bands.some(({ mode, to }) => mode !== "NONE" && (axis === "decode" || to > 1))) return undefined;
  const kind = axis === "decode" ? "Decode steps" : "Steps with a prefill";
  return { title: `${kind} run without a graph`, detail: `The graph mode is ${plan.mode}.` };
}
