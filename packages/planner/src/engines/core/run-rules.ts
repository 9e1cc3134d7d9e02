import type { Json } from "../../deployment/index.ts";
import type { Rule } from "./rule.ts";
import type { BaseState } from "./state.ts";
import type { Notice, TraceEntry } from "./types.ts";

/** The fields whose changes an operator wants to see. The others are the rules' own book-keeping. */
const TRACED = new Set([
  "max_num_seqs",
  "max_num_batched_tokens",
  "reserved_tokens",
  "max_num_reqs",
  "mode",
  "compile_mode",
  "runner",
  "step_multiple",
  "attention_backend",
  "attention_support",
  "size_budget",
  "mc2_tokens_capacity",
  "graph_count",
  "draft_graph_count",
]);

export interface Run<State> {
  state: State;
  trace: TraceEntry[];
  notices: Notice[];
  /** The rule that last changed each field. */
  changed_by: Partial<Record<keyof State, string>>;
  failure?: Notice;
}

type LadderChange = Pick<TraceEntry, "added" | "moved" | "dropped">;

function ladderChange<State extends BaseState>(
  rule: Rule<State>,
  before: readonly number[],
  after: State,
): LadderChange {
  const change: LadderChange = { added: [], moved: [], dropped: [] };
  if (before === after.ladder) return change;
  const kept = new Set(after.ladder);
  const explained = new Set<number>();
  for (const from of new Set(before)) {
    const to = rule.moves?.(from, after) ?? from;
    explained.add(to);
    if (!kept.has(to)) change.dropped.push(from);
    else if (to !== from) change.moved.push({ from, to });
  }
  change.added = [...kept].filter((size) => !explained.has(size));
  return change;
}

/** Writes what a rule returned into the state, and gives the changes that an operator wants to see. */
function write<State>(
  { state, changed_by }: Run<State>,
  rule: Rule<State>,
  fields: Partial<State>,
): TraceEntry["changes"] {
  const changes: TraceEntry["changes"] = [];
  for (const name in fields) {
    const value = fields[name] as State[typeof name];
    if (name === "notices" || name === "certainty" || (state[name] === value && !rule.defaults)) continue;
    if (TRACED.has(name) && value !== undefined)
      changes.push({ name, from: rule.defaults ? null : ((state[name] ?? null) as Json), to: value as Json });
    state[name] = value;
    changed_by[name] = rule.id;
  }
  return changes;
}

/**
 * Applies the rules in order to `state` itself, up to the first failure, and records what each one changed.
 * Without `urlOf` the record has no sentences and no links.
 */
export function runRules<State extends BaseState>(
  rules: readonly Rule<State>[],
  state: State,
  urlOf?: (file: string) => string,
): Run<State> {
  const run: Run<State> = { state, trace: [], notices: [], changed_by: {} };
  for (const rule of rules) {
    const outcome = rule.apply(state);
    if (outcome === undefined) continue;

    if ("failure" in outcome) {
      const { code, message, certainty = rule.certainty ?? "exact" } = outcome.failure;
      const unchanged = { ladder: state.ladder, added: [], moved: [], dropped: [], changes: [] };
      run.failure = { code, rule: rule.id, message, certainty };
      run.trace.push({
        rule: rule.id,
        summary: message,
        url: urlOf?.(rule.file) ?? "",
        certainty,
        ...unchanged,
        error: code,
      });
      return run;
    }

    const { notices = [], certainty = rule.certainty ?? "exact" } = outcome;
    for (const notice of notices)
      run.notices.push({ rule: rule.id, ...notice, certainty: notice.certainty ?? certainty });

    const { ladder } = state;
    const words = urlOf ? rule.summary : "";
    // Only a summary that declares `before` pays for the copy.
    const before = typeof words === "function" && words.length > 1 ? { ...state } : state;
    const changes = write(run, rule, outcome);
    if (changes.length === 0 && ladder === state.ladder) continue;
    const { added, moved, dropped } = ladderChange(rule, ladder, state);
    if (changes.length + added.length + moved.length + dropped.length === 0) continue;
    const summary = typeof words === "string" ? words : words(state, before);
    const url = urlOf?.(rule.file) ?? "";
    run.trace.push({ rule: rule.id, summary, url, certainty, ladder: state.ladder, added, moved, dropped, changes });
  }
  return run;
}
