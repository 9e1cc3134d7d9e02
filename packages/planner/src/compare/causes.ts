import { formatSizes, type Json } from "../deployment/index.ts";
import type { FindingCode, Plan, TraceEntry } from "../engines/index.ts";
import { definitionOf } from "../findings/catalogue.ts";

/** A rule that acts differently on the two sides. A side is absent where the rule changes nothing there. */
export interface Cause {
  rule: string;
  before?: TraceEntry;
  after?: TraceEntry;
  /** What it does differently, as a sentence for each side. Its summary can be the same on both. */
  effects: { before: string; after: string };
}

const FAILURE = "failure";
const LADDER = "ladder";
const NOTICE = "notice ";
/** What an operator feels most comes first. Then come what the engine does unasked, and any other value. */
const ASPECTS = [FAILURE, "mode", LADDER];
/** These follow from the mode and the ladder, so they name a cause only where nothing weightier does. */
const CONSEQUENCES = ["graph_count", "draft_graph_count", "mc2_tokens_capacity"];

interface Effect {
  from: string;
  to: string;
}

interface History {
  /** By rule. One that acts twice counts as one, from its first input to its last result. */
  rules: Map<string, { entry: TraceEntry; effects: Map<string, Effect> }>;
  /** The last value of each aspect. */
  ending: Map<string, string>;
}

function historyOf({ trace, notices }: Plan): History {
  const history: History = { rules: new Map(), ending: new Map() };
  let ladder: number[] = [];
  for (const entry of trace) {
    const effects = history.rules.get(entry.rule)?.effects ?? new Map<string, Effect>();
    const record = (aspect: string, from: Json, to: Json): void => {
      const effect = { from: JSON.stringify(from), to: JSON.stringify(to) };
      if (effect.from === effect.to) return;
      effects.set(aspect, { ...effect, from: effects.get(aspect)?.from ?? effect.from });
      history.ending.set(aspect, effect.to);
    };
    record(LADDER, ladder, entry.ladder);
    record(FAILURE, null, entry.error ?? null);
    for (const { name, from, to } of entry.changes) record(name, from, to);
    for (const { rule, code } of notices) if (rule === entry.rule) record(NOTICE + code, false, true);
    history.rules.set(entry.rule, { entry, effects });
    ladder = entry.ladder;
  }
  return history;
}

/** A rule that is handed different values only passes a difference on. */
function diverges(before: Effect | undefined, after: Effect | undefined): boolean {
  if (!before || !after) return before !== after;
  return before.from === after.from && before.to !== after.to;
}

const ASPECT_WORDS: Record<string, string> = {
  max_num_seqs: "most requests",
  max_num_batched_tokens: "token budget",
  reserved_tokens: "tokens kept for the drafter",
  max_num_reqs: "requests that the runner has room for",
  compile_mode: "compile mode",
  step_multiple: "multiple that steps are padded to",
  attention_backend: "attention backend",
  attention_support: "backend's graph support",
  size_budget: "most sizes",
  mc2_tokens_capacity: "MC2 capacity",
  graph_count: "number of graphs",
  draft_graph_count: "number of the drafter's graphs",
};

function describeEffect(aspect: string, effect: Effect | undefined): string {
  if (aspect === FAILURE) return effect ? "It stops the start-up." : "It lets the start-up go on.";
  if (aspect.startsWith(NOTICE))
    return `It ${effect ? "leads" : "does not lead"} to the finding “${definitionOf(aspect.slice(NOTICE.length) as FindingCode).title}”.`;
  const words = ASPECT_WORDS[aspect] ?? aspect;
  if (!effect) return `It leaves the ${words} as it is.`;
  const value: Json = JSON.parse(effect.to);
  if (aspect === LADDER) return `It makes the ladder ${formatSizes(value as number[]) || "empty"}.`;
  return `It sets the ${words} to ${typeof value === "string" ? value : effect.to}.`;
}

/** How differently a rule treats the sizes on the two sides. */
function sizesApart(before: TraceEntry | undefined, after: TraceEntry | undefined): number {
  return (["added", "moved", "dropped"] as const)
    .map((change) => Math.abs((before?.[change].length ?? 0) - (after?.[change].length ?? 0)))
    .reduce((sum, sizes) => sum + sizes);
}

/** The rules behind what differs in the end, the weightiest first. */
export function findCauses(before: Plan, after: Plan): Cause[] {
  const [earlier, later] = [historyOf(before), historyOf(after)];
  const differs = (aspect: string): boolean => earlier.ending.get(aspect) !== later.ending.get(aspect);
  const recorded = [...later.ending.keys(), ...earlier.ending.keys()];
  const leading = [...ASPECTS, ...recorded.filter((aspect) => aspect.startsWith(NOTICE))];
  const aspects = [...new Set([...leading, ...recorded])].filter(
    (aspect) => !(CONSEQUENCES.includes(aspect) && leading.some(differs)),
  );
  // A side that stops never reaches the later rules, so only the stop itself can be compared.
  const lasting = (before.starts && after.starts ? aspects : [FAILURE]).filter(differs);
  const weighed = [...new Set([...later.rules.keys(), ...earlier.rules.keys()])].flatMap((rule) => {
    const [first, second] = [earlier.rules.get(rule), later.rules.get(rule)];
    const aspect = lasting.find((name) => diverges(first?.effects.get(name), second?.effects.get(name)));
    if (aspect === undefined) return [];
    const effects = {
      before: describeEffect(aspect, first?.effects.get(aspect)),
      after: describeEffect(aspect, second?.effects.get(aspect)),
    };
    return {
      cause: { rule, before: first?.entry, after: second?.entry, effects },
      place: aspect.startsWith(NOTICE) ? ASPECTS.length : aspects.indexOf(aspect),
      moved: sizesApart(first?.entry, second?.entry),
    };
  });
  return weighed
    .sort((first, second) => first.place - second.place || second.moved - first.moved)
    .map(({ cause }) => cause);
}
