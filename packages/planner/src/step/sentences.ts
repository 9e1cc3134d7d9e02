import { count, formatNumber, LIST } from "../deployment/index.ts";
import { GRAPH_KINDS } from "../engines/core/modes.ts";
import { type DraftPass, type RuntimeMode, runStep, type StartedPlan } from "../engines/index.ts";
import type { PaddingCauses } from "./padding.ts";
import { capitalise, describeBatch, nameRanks, ranksDo } from "./rank-words.ts";
import type { GroupRun } from "./types.ts";

const MODE_RANK: Record<RuntimeMode, number> = { NONE: 0, PIECEWISE: 1, FULL: 2, TORCHAIR: 2 };

function modeWords(mode: RuntimeMode): string {
  return mode === "NONE" ? "eagerly" : `on a ${GRAPH_KINDS[mode]} graph`;
}

/** "17 tokens as 24 on a full graph". */
function outcome({ tokens, result, passes }: GroupRun): string {
  const padded = result.num_tokens > tokens ? ` as ${formatNumber(result.num_tokens)}` : "";
  const how = passes[0]?.hollow ? "eagerly, padded for a graph that was never captured" : modeWords(result.mode);
  return `${count(tokens, "token")}${padded} ${how}`;
}

function highest(runs: readonly GroupRun[], measure: (run: GroupRun) => number): GroupRun[] {
  const most = Math.max(...runs.map(measure));
  return runs.filter((run) => measure(run) === most);
}

/** "rank 0 sets the size with 17 decodes, so …". */
function setting(setters: readonly GroupRun[], what: string, effect: string): string {
  const [first, ...others] = setters;
  const batch = first && others.length === 0 ? ` with ${describeBatch(first.batch)}` : "";
  return `${ranksDo(setters, "set")} ${what}${batch}, so ${effect}`;
}

function dragClauses(runs: readonly GroupRun[], busiest: readonly GroupRun[]): string[] {
  const raised = runs.filter(({ split }) => split.ranks > 0);
  const size = count(Math.max(0, ...raised.map(({ result }) => result.num_tokens)), "token");
  const sizeClauses = raised.length > 0 ? [setting(busiest, "the size", `${ranksDo(raised, "pad")} to ${size}`)] : [];
  const moved = runs.filter(({ result, local }) => result.mode !== local.mode);
  if (!moved[0]) return sizeClauses;
  const { result, local } = moved[0];
  const how = `${modeWords(result.mode)} instead of ${modeWords(local.mode)}`;
  const effect = `${ranksDo(moved, "run")} ${how}`;
  const setters = runs.filter((run) => run.local.mode === result.mode);
  if (setters.length === 0 || MODE_RANK[result.mode] > MODE_RANK[local.mode]) {
    return [...sizeClauses, `at the size that the ranks share, ${effect}`];
  }
  const setsBoth = nameRanks(...setters) === nameRanks(...busiest) && nameRanks(...moved) === nameRanks(...raised);
  if (setsBoth) return [setting(setters, "the size and the mode", `${ranksDo(moved, "run")} ${size} ${how}`)];
  return [...sizeClauses, setting(setters, "the mode", effect)];
}

/** The drafters hold an exchange of their own, so they can be dragged where the target is not. */
function draftDrag(plan: StartedPlan, runs: readonly GroupRun[]): string | undefined {
  const words = ({ mode, num_tokens }: DraftPass): string => `${count(num_tokens, "token")} ${modeWords(mode)}`;
  for (const run of runs) {
    const beside = run.result.draft?.at(-1);
    if (run.idle || !beside) continue;
    const step = runStep(plan, { ranks: [run.batch] });
    const alone = "ranks" in step ? step.ranks[0]?.draft?.at(-1) : undefined;
    if (!alone || words(alone) === words(beside)) continue;
    return `The other ranks drag only the drafter: the last pass of ${nameRanks(run)} runs ${words(beside)}, and alone would run ${words(alone)}.`;
  }
  return undefined;
}

/** An idle rank's drafter runs a dummy batch, which can take the others' later passes off their graphs. */
function idleDraftDrag(plan: StartedPlan, runs: readonly GroupRun[]): string | undefined {
  const idle = runs.filter((run) => run.idle);
  const busy = runs.find((run) => !run.idle && run.result.draft?.length);
  if (!busy || idle.length === 0) return undefined;
  const step = runStep(plan, { ranks: runs.map((run) => (run.idle ? { decodes: 1, prefills: [] } : run.batch)) });
  const [now, otherwise] = [busy.result, "ranks" in step ? step.ranks[runs.indexOf(busy)] : undefined].map(
    (rank) => rank?.draft?.at(-1)?.mode,
  );
  if (!now || !otherwise || now === otherwise) return undefined;
  return `With ${nameRanks(...idle)} idle, the later draft passes run ${modeWords(now)} instead of ${modeWords(otherwise)}.`;
}

/** Who set the size and the mode for everyone. */
export function describeLeader(plan: StartedPlan, runs: readonly GroupRun[]): string {
  const { facts } = plan;
  const busiest = highest(
    highest(runs, ({ local }) => local.num_tokens),
    ({ tokens, idle }) => 2 * tokens - Number(idle),
  );
  const [leader] = busiest;
  if (!leader || runs.every(({ idle }) => idle)) return "No rank has a request, so there is no step to run.";
  if (facts.data_parallel_size === 1) return `With ${describeBatch(leader.batch)}, the step runs ${outcome(leader)}.`;
  const largest = `${ranksDo(busiest, "run")} ${outcome(leader)}`;
  if (!facts.coupled) return `These ranks are separate engines, so none pads another: ${largest}.`;
  if (!facts.exchanges) return `These ranks skip their exchange, so each keeps its own size and mode: ${largest}.`;
  const clauses = dragClauses(runs, busiest);
  const byIdle = idleDraftDrag(plan, runs);
  if (clauses.length > 0) return [`${capitalise(clauses.join("; "))}.`, byIdle ?? []].flat().join(" ");
  return byIdle ?? draftDrag(plan, runs) ?? `No rank drags another: ${largest}.`;
}

/** How much of the step is padding, and which of it no ladder can remove. */
export function describePadding({ facts }: StartedPlan, real: number, causes: PaddingCauses): string {
  const { fixed, multiple } = facts.ladder_rules;
  const lasting: [tokens: number, cause: string][] = [
    [causes.imbalance, "imbalance between ranks"],
    [causes.dummy, "idle ranks' dummy batches"],
    [causes.sequence, "sequence parallelism"],
    [causes.engine, fixed ? "the one size that this engine forces" : `sizes having to be multiples of ${multiple}`],
  ];
  const present = lasting.filter(([tokens]) => tokens > 0);
  const stays = present.reduce((sum, [tokens]) => sum + tokens, 0);
  const padded = stays + causes.ladder;
  if (padded === 0) return "Nothing is padded.";
  const scope = facts.data_parallel_size > 1 ? " over all ranks" : "";
  const total = `Padding is ${formatNumber(padded)} of ${count(real + padded, "token")}${scope}`;
  if (stays === 0) return `${total}, and a rung at the right size would remove all of it.`;
  const reasons = LIST.format(
    present.map(([tokens, cause]) => (present.length > 1 ? `${cause} (${formatNumber(tokens)})` : cause)),
  );
  if (causes.ladder === 0) return `${total}, and no ladder can remove any: it comes from ${reasons}.`;
  return `${total}. A rung at the right size would remove ${formatNumber(causes.ladder)}; no ladder can remove the ${formatNumber(stays)} from ${reasons}.`;
}
