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

/** Applies the rules in order, up to the first failure, and records what each one changed. */
export function runRules<State extends BaseState>(
  rules: readonly Rule<State>[],
  initial: State,
  urlOf: (file: string) => string,
): Run<State> {
  // One object is changed in place: a copy for each rule was most of what a plan cost.
  const state = { ...initial };
  const run: Run<State> = { state, trace: [], notices: [], changed_by: {} };
  for (const rule of rules) {
    const outcome = rule.apply(state);
    if (outcome === undefined) continue;

    if ("failure" in outcome) {
      const { code, message, certainty = rule.certainty ?? "exact" } = outcome.failure;
      const unchanged = { ladder: state.ladder, added: [], moved: [], dropped: [], changes: [] };
      run.failure = { code, rule: rule.id, message, certainty };
      run.trace.push({ rule: rule.id, summary: message, url: urlOf(rule.file), certainty, ...unchanged, error: code });
      return run;
    }

    const { notices = [], certainty = rule.certainty ?? "exact", ...fields } = outcome;
    for (const notice of notices)
      run.notices.push({ ...notice, rule: rule.id, certainty: notice.certainty ?? certainty });
    const names = Object.keys(fields) as (keyof State & string)[];
    if (names.length === 0) continue;
    const before: Partial<State> = {};
    for (const name of names) before[name] = state[name];
    const after = Object.assign(state, fields);

    const changes: TraceEntry["changes"] = [];
    for (const name of names) {
      if (before[name] === after[name] && !rule.defaults) continue;
      run.changed_by[name] = rule.id;
      const from = rule.defaults ? null : ((before[name] ?? null) as Json);
      if (TRACED.has(name) && after[name] !== undefined) changes.push({ name, from, to: after[name] as Json });
    }
    const sizes = ladderChange(rule, before.ladder ?? after.ladder, after);
    if (changes.length + sizes.added.length + sizes.moved.length + sizes.dropped.length > 0) {
      const summary =
        typeof rule.summary === "string"
          ? rule.summary
          : rule.summary(after, rule.summary.length > 1 ? { ...after, ...before } : after);
      run.trace.push({
        rule: rule.id,
        summary,
        url: urlOf(rule.file),
        certainty,
        ladder: after.ladder,
        ...sizes,
        changes,
      });
    }
  }
  return run;
}
