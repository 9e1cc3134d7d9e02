import { applyEdits, count, type Edit, formatNumber, formatSizes, InputError } from "@rungs/planner/deployment";
import {
  ladderEdits,
  type Plan,
  plan as planOf,
  requestedLadder,
  type StartedPlan,
  type TraceEntry,
} from "@rungs/planner/engines";

/** Sizes in tokens. With both, the rung is moved. */
export interface RungChange {
  add?: number;
  remove?: number;
}

/** What the engine makes of a change. */
export interface Outcome {
  message: string;
  /** The engine does just what was asked. */
  faithful: boolean;
  /** Absent where the change is not worth making: the operator's text is then left alone. */
  result?: { edits: Edit[]; plan: StartedPlan; landed?: number };
}

function refusal(message: string): Outcome {
  return { message, faithful: false };
}

function because(plan: Plan, touches: (entry: TraceEntry) => boolean): string {
  const entry = plan.trace.findLast(touches);
  return entry ? ` ${entry.summary}` : "";
}

function rewrites({ moved, dropped }: TraceEntry, size: number): boolean {
  return dropped.includes(size) || moved.some(({ from }) => from === size);
}

function brings({ moved, added }: TraceEntry, size: number): boolean {
  return added.includes(size) || moved.some(({ to }) => to === size);
}

/** A rung may stand for other sizes in the operator's list: those that rules moved onto it. */
function sourcesOf(plan: Plan, rung: number): Set<number> {
  const sources = new Set([rung]);
  for (const { moved } of plan.trace.toReversed()) {
    for (const { from } of moved.filter(({ to }) => sources.has(to))) sources.add(from);
  }
  return sources;
}

function landingOf(size: number, plan: StartedPlan): number | undefined {
  if (plan.ladder.includes(size)) return size;
  const moved = plan.trace.reduce((now, entry) => entry.moved.find(({ from }) => from === now)?.to ?? now, size);
  return plan.ladder.includes(moved) ? moved : undefined;
}

function sideEffects(before: StartedPlan, after: StartedPlan, expected: (number | undefined)[]): string {
  const onlyIn = (plan: StartedPlan, other: StartedPlan): number[] => {
    const known = new Set([...other.ladder, ...expected]);
    return plan.ladder.filter((size) => !known.has(size));
  };
  const [gained, lost] = [onlyIn(after, before), onlyIn(before, after)];
  const effects = [
    ...(gained.length > 0 ? [`adds ${formatSizes(gained)}`] : []),
    ...(lost.length > 0 ? [`drops ${formatSizes(lost)}`] : []),
  ];
  return effects.length > 0 ? ` The engine also ${effects.join(" and ")}.` : "";
}

function done({ add, remove }: RungChange): string {
  if (add === undefined) return `Removed the rung at ${count(remove ?? 0, "token")}.`;
  if (remove === undefined) return `Added a rung at ${count(add, "token")}.`;
  return `Moved the rung at ${formatNumber(remove)} to ${count(add, "token")}.`;
}

function judge(before: StartedPlan, { add, remove }: RungChange, edits: Edit[]): Outcome {
  const after = planOf(applyEdits(before.deployment, edits));
  if (!after.starts) return refusal(`Not changed: the server would not start. ${after.failure.message}`);
  const landed = add === undefined ? undefined : landingOf(add, after);
  const why = add === undefined || landed === add ? "" : because(after, (entry) => rewrites(entry, add));
  const asked = formatNumber(add ?? 0);
  if (add !== undefined && landed === undefined)
    return refusal(`Not changed: the engine drops a rung at ${asked}.${why}`);

  const moved = landed === add ? "" : `the engine moves ${asked} to ${formatNumber(landed ?? 0)}.${why}`;
  const kept = remove !== undefined && remove !== landed && after.ladder.includes(remove);
  const keeps = kept
    ? `engine keeps a rung at ${formatNumber(remove)}.${because(after, (entry) => brings(entry, remove))}`
    : "";
  if (String(after.ladder) === String(before.ladder)) {
    return refusal(`Not changed: ${keeps ? `the ${keeps}` : moved || `there is a rung at ${asked} already.`}`);
  }
  const surprises = [
    moved && ` You asked for ${asked}, but ${moved}`,
    keeps && ` The ${keeps}`,
    sideEffects(before, after, [landed, remove]),
  ].join("");
  const message = `${done({ add: landed, remove: kept ? undefined : remove })}${surprises}`;
  return { message, faithful: surprises === "", result: { edits, plan: after, landed } };
}

/** Plans the changed ladder, so that what is said is what the engine does. */
export function changeRung(plan: StartedPlan, change: RungChange): Outcome {
  const removed = change.remove === undefined ? undefined : sourcesOf(plan, change.remove);
  const sizes = new Set(requestedLadder(plan).filter((size) => !removed?.has(size) || size === change.add));
  if (change.add !== undefined) sizes.add(change.add);
  if (sizes.size === 0)
    return refusal("Not changed: a ladder needs a rung. To run without graphs, change the graph mode.");
  try {
    const ascending = [...sizes].sort((first, second) => first - second);
    return judge(plan, change, ladderEdits(plan, ascending));
  } catch (error) {
    if (error instanceof InputError) return refusal(`Not changed: ${error.message}`);
    throw error;
  }
}
