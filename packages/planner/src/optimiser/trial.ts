import { applyEdits, type Edit, unlessInvalid } from "../deployment/index.ts";
import { type Axis, ladderEdits, plan, replaysGraph, type Segment, type StartedPlan, sweep } from "../engines/index.ts";

/** An edited deployment that starts. Its plan is a whole one, as it may become the proposal. */
export interface Trial {
  plan: StartedPlan;
  edits: Edit[];
}

export function tryEdits(present: StartedPlan, edits: Edit[]): Trial | undefined {
  const planned = unlessInvalid(() => plan(applyEdits(present.deployment, edits)));
  return planned?.starts ? { plan: planned, edits } : undefined;
}

export function editsFor(present: StartedPlan, sizes: readonly number[]): Edit[] | undefined {
  // A forced rung can lie above the largest size that may be asked for, which the engine then raises to it.
  const asked = sizes.filter((size) => size > 0).map((size) => Math.min(size, present.facts.ladder_rules.max_size));
  return asked.length === 0 ? undefined : ladderEdits(present, asked);
}

export function tryLadder(present: StartedPlan, sizes: readonly number[]): Trial | undefined {
  const edits = editsFor(present, sizes);
  return edits && tryEdits(present, edits);
}

/** The runs of batches that replay a graph. */
export function graphSegments(started: StartedPlan, axis: Axis): Segment[] {
  return sweep(started, axis).segments.filter(replaysGraph);
}
