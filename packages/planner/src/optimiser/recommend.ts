import { ROUNDING_ERROR } from "../cost/figures.ts";
import { formatSeconds, formatShare } from "../cost/index.ts";
import { count, formatNumber } from "../deployment/index.ts";
import { top } from "../sizes.ts";
import { fitsBudget } from "./budget.ts";
import { fixFirstWords } from "./errors.ts";
import { describeStepTime } from "./step-time-words.ts";
import type { Budget, Candidate, Performance, Recommendation, Survey } from "./types.ts";

/** Smaller differences, in shares of tokens and of steps, are not worth a restart. */
const PADDING_MARGIN = 0.005;
const STEPS_MARGIN = 0.001;
/** The logs behind the memory estimate have ladders of up to this many tokens. */
const USUAL_TOP = 512;

/** The ways in which a ladder can be worse than another, the most harmful first. */
const MEASURES: { words: string; margin: number; of(score: Performance): number }[] = [
  { words: "steps that crash", margin: 0, of: ({ steps }) => steps.crash },
  { words: "steps without a graph", margin: STEPS_MARGIN, of: ({ steps }) => steps.crash + steps.eager },
  { words: "steps without a full graph", margin: STEPS_MARGIN, of: ({ steps }) => 1 - steps.full },
  { words: "padding", margin: PADDING_MARGIN, of: ({ padded }) => padded.total },
];

interface Change {
  better: boolean;
  /** Whether steps change their mode, and not only their padding. */
  of_mode: boolean;
  /** Such as "padding from 17.6% to 0.7%". */
  words: string;
}

/** The most harmful thing that differs. */
function mainChange(before: Performance, after: Performance, measures = MEASURES): Change | undefined {
  const measure = measures.find(({ of, margin }) => Math.abs(of(after) - of(before)) > margin + ROUNDING_ERROR);
  if (!measure) return undefined;
  const [from, to] = [measure.of(before), measure.of(after)];
  const words = `${measure.words} from ${formatShare(from)} to ${formatShare(to)}`;
  return { better: to < from, of_mode: measure !== MEASURES.at(-1), words };
}

/** The largest graph sizes the memory pool, and the estimate knows only how many graphs there are. */
function describeTallerTop(present: Candidate, proposal: Candidate): string | undefined {
  const [before, after] = [top(present.ladder), top(proposal.ladder)];
  if (after <= Math.max(before, USUAL_TOP)) return undefined;
  return `Its top rises from ${formatNumber(before)} to ${count(after, "token")}, which can take more memory than estimated.`;
}

/** Prefills outgrow most ladders, and must not pass for decode steps that the ladder misses. */
function describeEagerSteps({ steps: { eager }, eager_prefills }: Performance): string | undefined {
  if (eager_prefills === 0) return undefined;
  const left = `${formatShare(eager)} of steps left without a graph`;
  return eager_prefills < eager
    ? `Of the ${left}, ${formatShare(eager_prefills / eager)} hold a prefill.`
    : `The ${left} all hold a prefill.`;
}

/** Counted as the verdict counts them. */
export function describeGraphs({ graphs, drafter_graphs }: Candidate): string {
  const own = count(graphs - drafter_graphs, "graph");
  return drafter_graphs > 0 ? `${own} (and ${formatNumber(drafter_graphs)} for the drafter)` : own;
}

function overBudget({ frontier: [smallest], error }: Survey): Recommendation {
  const least = smallest && `${describeGraphs(smallest)} and an estimated ${formatSeconds(smallest.startup.seconds)}`;
  if (error) {
    const headline = `${fixFirstWords(error)} No ladder within this budget cures it.`;
    return { advice: "fix-first", headline, cautions: [`The smallest that does takes ${least}.`] };
  }
  const headline = least
    ? `No ladder fits this budget. The smallest that keeps the fullest batch on a graph takes ${least}.`
    : "Every other ladder that was tried brings a crash, or strains a device limit further.";
  return { advice: "over-budget", headline, cautions: [] };
}

/** Chooses from a survey. It plans nothing, so a budget can change at every keystroke. */
export function recommend(survey: Survey, budget: Budget): Recommendation {
  const { present, frontier, error, cures: warning, coarse, held_out } = survey;
  const measures = coarse ? MEASURES.slice(0, -1) : MEASURES;
  // The choice never looks at the held-out scores, or they would flatter it.
  const proposal = frontier.findLast((candidate) => fitsBudget(candidate, budget, present));
  const affordable = fitsBudget(present, budget, present);
  if (!proposal && (error || warning || !affordable)) return overBudget(survey);

  const asGood = ({ score, graphs }: Candidate): boolean =>
    graphs < present.graphs && MEASURES.every(({ of }) => of(score) <= of(present.score) + ROUNDING_ERROR);
  const leanest = coarse ? undefined : frontier.find(asGood);
  const now = proposal && mainChange(present.score, proposal.score, measures);
  const padding =
    proposal && now?.of_mode && !coarse ? mainChange(present.score, proposal.score, MEASURES.slice(-1)) : undefined;
  const loaded = proposal && mainChange(present.tripled, proposal.tripled, measures);
  const where = held_out ? " on the held-out half of your traffic" : "";
  const cautions = [
    now?.better === false && `On ${held_out ? "the held-out half" : "this traffic"} it raises ${now.words}.`,
    padding?.better === false && `It raises ${padding.words}.`,
    loaded?.better === false && `At three times the load it raises ${loaded.words}.`,
    proposal && describeTallerTop(present, proposal),
    proposal && describeEagerSteps(proposal.score),
    proposal && describeStepTime(present.score, proposal.score),
  ];
  const advise = (advice: "apply" | "keep", headline: string): Recommendation => ({
    advice,
    headline,
    cautions: (advice === "apply" ? cautions : [describeEagerSteps(present.score)]).filter(
      (caution) => typeof caution === "string",
    ),
    ...(proposal && { proposal }),
    ...(leanest && { leanest }),
  });

  const subject = `A ladder of ${describeGraphs(proposal ?? present)}`;
  if (error) return advise("apply", `${subject} cures the error “${error}”.`);
  if (now?.better) return advise("apply", `${subject} cuts ${now.words}${where}.`);
  if (warning) return advise("apply", `${subject} cures the warning “${warning}”.`);
  if (!affordable) {
    const price = now && !now.of_mode ? `, but raises ${now.words}` : "";
    return advise("apply", `${subject} fits this budget, which the present ladder does not${price}.`);
  }
  if (!now && loaded?.better && loaded.of_mode) {
    return advise("apply", `${subject} does as well now, and at three times the load cuts ${loaded.words}.`);
  }
  if (coarse)
    return advise("keep", "Keep it: this source cannot tell padding, and no ladder puts more of its steps on a graph.");
  return advise("keep", "Keep it: within this budget the present ladder is as good for this traffic.");
}
