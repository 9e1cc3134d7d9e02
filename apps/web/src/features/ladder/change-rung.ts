import { applyEdits, count, type Edit, formatNumber, formatSizes, InputError } from "@rungs/planner/deployment";
import {
  type Axis,
  ladderEdits,
  lastLadder,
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

function because(entry: TraceEntry | undefined): string {
  return entry ? ` ${entry.summary}` : "";
}

/** Where a size in the operator's list ends up, if anywhere, and the last rule that moved or dropped it. */
interface Fate {
  rung?: number;
  rule?: TraceEntry;
}

function fatesIn(plan: StartedPlan, axis: Axis): (size: number) => Fate {
  const { trace, facts } = plan;
  const rungs = new Set(lastLadder(plan, axis));
  const side = facts.ladder_rules.sides?.[axis];
  if (side) {
    const rule = trace.find((entry) => entry.rule === facts.ladder_rules.final_form_from);
    return (size) => {
      const rung = Math.min(Math.ceil(size / side.tokens_per_entry), side.max_entry) * side.tokens_per_entry;
      return rungs.has(rung) ? { rung } : { rule };
    };
  }
  const tokensPerEntry = facts.ladder_rules.unit === "requests" ? facts.tokens_per_request : 1;
  const rules = trace.map((entry) => ({
    entry,
    moves: new Map(entry.moved.map(({ from, to }) => [from, to])),
    drops: new Set(entry.dropped),
  }));
  return (size) => {
    if (rungs.has(size)) return { rung: size };
    let now = Math.ceil(size / tokensPerEntry);
    let rule: TraceEntry | undefined;
    for (const { entry, moves, drops } of rules) {
      if (drops.has(now)) return { rule: entry };
      if (moves.has(now)) rule = entry;
      now = moves.get(now) ?? now;
    }
    return { rung: rungs.has(now) ? now : undefined, rule };
  };
}

function originOf(plan: StartedPlan, rung: number): TraceEntry | undefined {
  return plan.trace.findLast(({ added, moved }) => added.includes(rung) || moved.some(({ to }) => to === rung));
}

function sideEffects(before: number[], after: number[], expected: (number | undefined)[]): string {
  const onlyIn = (sizes: number[], others: number[]): number[] => {
    const known = new Set([...others, ...expected]);
    return sizes.filter((size) => !known.has(size));
  };
  const [gained, lost] = [onlyIn(after, before), onlyIn(before, after)];
  const effects = [
    ...(gained.length > 0 ? [`adds ${formatSizes(gained)}`] : []),
    ...(lost.length > 0 ? [`drops ${formatSizes(lost)}`] : []),
  ];
  return effects.length > 0 ? ` The engine also ${effects.join(" and ")}.` : "";
}

function done({ add, remove }: RungChange): string {
  if (add === undefined) return remove === undefined ? "" : `Removed the rung at ${count(remove, "token")}.`;
  if (remove === undefined) return `Added a rung at ${count(add, "token")}.`;
  return `Moved the rung at ${formatNumber(remove)} to ${count(add, "token")}.`;
}

function judge(before: StartedPlan, { add, remove }: RungChange, edits: Edit[], axis: Axis): Outcome {
  const after = planOf(applyEdits(before.deployment, edits));
  if (!after.starts) return refusal(`Not changed: the server would not start. ${after.failure.message}`);
  const [rungsBefore, rungsAfter] = [lastLadder(before, axis), lastLadder(after, axis)];
  const { rung: landed, rule }: Fate = add === undefined ? {} : fatesIn(after, axis)(add);
  const why = because(rule);
  const asked = formatNumber(add ?? 0);
  if (add !== undefined && landed === undefined)
    return refusal(`Not changed: the engine drops a rung at ${asked}.${why}`);

  const moved = landed === add ? "" : `the engine moves ${asked} to ${formatNumber(landed ?? 0)}.${why}`;
  const kept = remove !== undefined && remove !== landed && rungsAfter.includes(remove);
  const keeps = kept ? `engine keeps a rung at ${formatNumber(remove)}.${because(originOf(after, remove))}` : "";
  if (String(rungsAfter) === String(rungsBefore)) {
    return refusal(`Not changed: ${keeps ? `the ${keeps}` : moved || `there is a rung at ${asked} already.`}`);
  }
  const surprises = [
    moved && ` You asked for ${asked}, but ${moved}`,
    keeps && ` The ${keeps}`,
    sideEffects(rungsBefore, rungsAfter, [landed, remove]),
  ].join("");
  const message = `${done({ add: landed, remove: kept ? undefined : remove })}${surprises}`.trim();
  return { message, faithful: surprises === "", result: { edits, plan: after, landed } };
}

/** Plans the changed ladder, so that what is said is what the engine does. */
export function changeRung(plan: StartedPlan, change: RungChange, axis: Axis = "decode"): Outcome {
  // A rung may stand for several sizes in the operator's list: all those that rules moved onto it.
  const fateOf = fatesIn(plan, axis);
  const stays = (size: number): boolean => change.remove === undefined || fateOf(size).rung !== change.remove;
  const sizes = new Set(requestedLadder(plan, axis).filter(stays));
  if (change.add !== undefined) sizes.add(change.add);
  if (sizes.size === 0)
    return refusal("Not changed: a ladder needs a rung. To run without graphs, change the graph mode.");
  try {
    const ascending = [...sizes].sort((first, second) => first - second);
    return judge(plan, change, ladderEdits(plan, ascending, axis), axis);
  } catch (error) {
    if (error instanceof InputError) return refusal(`Not changed: ${error.message}`);
    throw error;
  }
}
