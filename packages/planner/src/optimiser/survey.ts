import { type ObservedCapture, totalGraphs } from "../cost/index.ts";
import type { Edit } from "../deployment/edit.ts";
import { count, type Deployment, formatNumber, formatSizes } from "../deployment/index.ts";
import { topOf } from "../engines/common/ladder-edits.ts";
import { defaultLadderEdits, ownLadderAxes, plan, type StartedPlan } from "../engines/index.ts";
import type { Finding } from "../findings/index.ts";
import { surveyFindings } from "../findings/index.ts";
import { top } from "../sizes.ts";
import { findTrafficSource } from "../traffic/index.ts";
import type { Traffic } from "../traffic/types.ts";
import { assess, hasSteps, splitTraffic } from "./assess.ts";
import { FRONTIER_GRAPHS } from "./budget.ts";
import { errorCodes, fixFirst } from "./errors.ts";
import { proposeLadders } from "./propose.ts";
import { type Safety, safetyOf } from "./safety.ts";
import { type SearchSpace, searchSpace, withoutUnsafeSizes } from "./search-space.ts";
import { editsFor, type Trial, tryEdits, tryLadder } from "./trial.ts";
import { proposeTwoLadders } from "./two-ladders.ts";
import type { Baseline, Candidate, Survey, Unavailable } from "./types.ts";

export interface SurveyRequest {
  deployment: Deployment;
  traffic: Traffic;
  /** From the present deployment's start-up log. */
  observed?: ObservedCapture;
  /** Extends the frontier to this many graphs. */
  graphs?: number;
}

function powersOfTwo({ multiple, reach, pins }: SearchSpace): number[] {
  const sizes = [...pins, reach];
  for (let size = multiple; size < reach; size *= 2) sizes.push(size);
  return sizes;
}

/** The engine's own preset of small sizes, on the releases where asking for it changes the ladder. */
function tryInteractivity(present: StartedPlan, byDefault: Trial | undefined): Trial | undefined {
  const preset = { path: "performance_mode", value: "interactivity" };
  const trial = byDefault && tryEdits(present, [...byDefault.edits, preset]);
  const changesOnlySizes = trial?.plan.max_num_seqs === present.max_num_seqs;
  return changesOnlySizes && trial.plan.ladder.join() !== byDefault?.plan.ladder.join() ? trial : undefined;
}

function warningsOf(started: StartedPlan): Finding[] {
  return surveyFindings(started).filter(({ severity }) => severity === "warning");
}

function hasTwoLadders(present: StartedPlan, { axes }: SearchSpace): boolean {
  return ownLadderAxes(present).length === 2 && axes.length === 2;
}

function describeConstraints(present: StartedPlan, space: SearchSpace): string[] {
  const { facts } = present;
  const { ladder_rules: rules, max_decodes } = facts;
  const { multiple, sizes, pins, decodes, axes, draft_passes } = space;
  const requests = (amount: number): string => count(amount, "decoding request");
  const sentences = [
    `Sizes are ${multiple > 1 ? `multiples of ${multiple}, ` : ""}at most ${count(top(sizes), "token")}.`,
    rules.unit === "requests" &&
      facts.tokens_per_request > 1 &&
      `The option counts requests, of ${facts.tokens_per_request} tokens each; sizes are shown in tokens.`,
    rules.max_count !== undefined && `The engine keeps at most ${count(rules.max_count, "size")}.`,
    hasTwoLadders(present, space) &&
      "Decode steps and prefills get a ladder each, and the graphs go to the one where they save most.",
    pins.length > 0 && !hasTwoLadders(present, space) && `Every ladder holds ${formatSizes(pins)}.`,
    decodes >= max_decodes && `The fullest batch, ${requests(max_decodes)}, stays on a graph.`,
    decodes > 0 &&
      decodes < max_decodes &&
      `No safe ladder holds more than ${formatNumber(decodes)} of ${requests(max_decodes)}.`,
    !axes.includes("decode") && "Decode steps replay no graph here, whatever the ladder.",
    !axes.includes("mixed") && "Steps with a prefill replay no graph here, whatever the ladder.",
    facts.exchanges &&
      `Steps are sized by the largest of ${facts.data_parallel_size} ranks, estimated as if they were independent.`,
    draft_passes.by_tokens + draft_passes.by_requests > 0 && "The drafter's passes and graphs are counted too.",
  ];
  return sentences.filter((sentence) => sentence !== false);
}

/** One proposal for each number of graphs. Only what `summarise` makes of it is kept, as a plan's sweeps can be large. */
function safeProposals<Summary>(
  present: StartedPlan,
  safety: Safety,
  space: SearchSpace,
  propose: (within: SearchSpace) => (Edit[] | undefined)[],
  summarise: (trial: Trial) => Summary,
): Summary[] {
  const byGraphs = new Map<number, Summary>();
  function keepSafe(within: SearchSpace): { metBadSize: boolean } {
    let metBadSize = false;
    for (const edits of propose(within)) {
      const trial = edits && tryEdits(present, edits);
      const judged = trial ? safety(trial.plan) : "bad-size";
      if (trial && judged === "safe") byGraphs.set(totalGraphs(trial.plan), summarise(trial));
      metBadSize ||= judged === "bad-size";
    }
    return { metBadSize };
  }
  if (keepSafe(space).metBadSize) keepSafe(withoutUnsafeSizes(present, safety, space));
  return [...byGraphs.values()];
}

/** The best ladder for every number of graphs, each planned again and scored beside the present one. */
export function surveyLadders({ deployment, traffic, observed, graphs = 0 }: SurveyRequest): Survey | Unavailable {
  const present = plan(deployment);
  const [worst] = surveyFindings(present);
  const error = worst?.severity === "error" ? worst.title : undefined;
  const giveUp = (reason: string): Unavailable => (error ? fixFirst(present, reason) : { available: false, reason });
  if (!present.starts) return giveUp("This deployment does not start.");
  if (present.mode === "NONE") return giveUp("This deployment runs every step eagerly, so it has no ladder.");
  if (present.facts.ladder_rules.fixed) {
    const sizes = formatSizes(present.ladder);
    return giveUp(`The engine replaces any list with ${sizes} here, so there is nothing to choose.`);
  }
  if (!hasSteps(traffic.steps)) return giveUp("The traffic holds no steps.");

  const safety = safetyOf(present);
  const byDefault = tryEdits(present, defaultLadderEdits(present));
  const space = searchSpace(present, safety, topOf(byDefault?.plan));
  if (!space) return giveUp("No ladder puts a step of this deployment on a graph without a crash.");

  const split = splitTraffic(traffic, present.facts.tokens_per_request);
  const score = (trial: Trial): Candidate => assess(trial, present, split, observed);
  const mostGraphs = Math.min(FRONTIER_GRAPHS.most, Math.max(FRONTIER_GRAPHS.least, totalGraphs(present), graphs));
  const propose = (within: SearchSpace): (Edit[] | undefined)[] =>
    hasTwoLadders(present, within)
      ? proposeTwoLadders(present, within, split.fitted, mostGraphs)
      : proposeLadders(present, within, split.fitted, mostGraphs).map((sizes) => editsFor(present, sizes));
  const proposals = safeProposals(present, safety, space, propose, (trial) => ({
    candidate: score(trial),
    errors: error ? errorCodes(trial.plan) : [],
    warnings: warningsOf(trial.plan).map(({ code }) => code),
  }));
  // Beside an error, only a ladder that cures it is worth a restart.
  const sound = proposals.filter(({ errors }) => errors.length === 0);
  const presentWarnings = warningsOf(present);
  // The warnings that no ladder avoids are the deployment's, and say nothing against any one of them.
  const options = [
    ...sound.map(({ warnings }) => warnings),
    ...(error ? [] : [presentWarnings.map(({ code }) => code)]),
  ];
  const [unavoidable = []] = options.toSorted((one, other) => one.length - other.length);
  const frontier = sound.flatMap(({ candidate, warnings }) =>
    warnings.every((code) => unavoidable.includes(code)) ? candidate : [],
  );
  const warning = presentWarnings.find(({ code }) => !unavoidable.includes(code))?.title;
  if (error && frontier.length === 0) {
    const lasting = errorCodes(present).filter((code) => proposals.every(({ errors }) => errors.includes(code)));
    return fixFirst(present, "None of the ladders that were tried cures it.", lasting);
  }

  const baselines: [Baseline["id"], string, Trial | undefined][] = [
    ["default", "Engine default", byDefault],
    ["powers-of-two", "Powers of two", tryLadder(present, powersOfTwo(space))],
    ["interactivity", "Interactivity preset", tryInteractivity(present, byDefault)],
  ];
  return {
    available: true,
    present: score({ plan: present, edits: [] }),
    baselines: baselines.flatMap(([id, label, trial]) => (trial ? [{ id, label, ...score(trial) }] : [])),
    frontier: frontier.sort((left, right) => left.graphs - right.graphs),
    ...(error && { error }),
    ...(warning && { cures: warning }),
    ...(findTrafficSource(traffic.source)?.coarse && { coarse: true }),
    held_out: split.held_out,
    constraints: describeConstraints(present, space),
  };
}
