import { replaysGraph } from "./modes.ts";
import { ladderOf, type Scene } from "./series/scene.ts";

export interface Caption {
  title: string;
  detail: string;
}

/** Why there is no staircase to see, if there is none. */
export function emptyCaption({ axis, present: { plan, bands } }: Scene): Caption | undefined {
  if (!plan.starts) {
    const rail = ladderOf(plan).length > 0 ? " The rail shows the ladder as far as it got." : "";
    return { title: "The server does not start", detail: `Start-up stops at the rule ${plan.failure.rule}.${rail}` };
  }
  if (bands.some(({ mode }) => replaysGraph(mode) || mode === "HOLLOW")) return undefined;
  if (plan.graph_count === 0) {
    const cause = plan.trace.findLast(({ changes }) =>
      changes.some(({ name, to }) => name === "mode" && to === "NONE"),
    );
    return { title: "No graphs are captured", detail: cause?.summary ?? "Every step runs eagerly, at its own size." };
  }
  const kind = axis === "decode" ? "decode step" : "step with a prefill";
  return { title: `No ${kind} runs on a graph`, detail: `The graph mode is ${plan.mode}.` };
}
