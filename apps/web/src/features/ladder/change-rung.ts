import { applyEdits, count, type Edit, formatNumber, formatSizes, InputError } from "@rungs/planner/deployment";
import {
  ladderEdits,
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

function fatesIn({ trace, ladder, facts }: StartedPlan): (size: number) => Fate {
  const rungs = new Set(ladder);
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
  if (add === undefined) return remove === undefined ? "" : `Removed the rung at ${count(remove, "token")}.`;
  if (remove === undefined) return `Added a rung at ${count(add, "token")}.`;
  return `Moved the rung at ${formatNumber(remove)} to ${count(add, "token")}.`;
}

function judge(before: StartedPlan, { add, remove }: RungChange, edits: Edit[]): Outcome {
  const after = planOf(applyEdits(before.deployment, edits));
  if (!after.starts) return refusal(`Not changed: the server would not start. ${after.failure.message}`);
  const { rung: landed, rule }: Fate = add === undefined ? {} : fatesIn(after)(add);
  const why = because(rule);
  const asked = formatNumber(add ?? 0);
  if (add !== undefined && landed === undefined)
    return refusal(`Not changed: the engine drops a rung at ${asked}.${why}`);

  const moved = landed === add ? "" : `the engine moves ${asked} to ${formatNumber(landed ?? 0)}.${why}`;
  const kept = remove !== undefined && remove !== landed && after.ladder.includes(remove);
  const keeps = kept ? `engine keeps a rung at ${formatNumber(remove)}.${because(originOf(after, remove))}` : "";
  if (String(after.ladder) === String(before.ladder)) {
    return refusal(`Not changed: ${keeps ? `the ${keeps}` : moved || `there is a rung at ${asked} already.`}`);
  }
  const surprises = [
    moved && ` You asked for ${asked}, but ${moved}`,
    keeps && ` The ${keeps}`,
    sideEffects(before, after, [landed, remove]),
  ].join("");
  const message = `${done({ add: landed, remove: kept ? undefined : remove })}${surprises}`.trim();
  return { message, faithful: surprises === "", result: { edits, plan: after, landed } };
}

/** Plans the changed ladder, so that what is said is what the engine does. */
export function changeRung(plan: StartedPlan, change: RungChange): Outcome {
  // A rung may stand for several sizes in the operator's list: all those that rules moved onto it.
  const fateOf = fatesIn(plan);
  const stays = (size: number): boolean => change.remove === undefined || fateOf(size).rung !== change.remove;
  const sizes = new Set(requestedLadder(plan).filter(stays));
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
