import type { Candidate, Survey } from "@rungs/planner/optimiser";

export const HEIGHT = 250;
/** Pixels around the plot. */
export const PLOT = { top: 10, right: 14, bottom: 38, left: 42 };

const SHARE_STEPS = [0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.25];
const MOST_SHARE_TICKS = 5;
const DOT_SPACING = 7;

/** Graphs run along a doubling axis, because each doubling roughly halves the padding. */
export interface FrontierFrame {
  width: number;
  graphTicks: { graphs: number; x: number }[];
  shareTicks: { share: number; y: number }[];
  /** A ladder's place, in pixels. */
  left(candidate: Candidate): number;
  top(candidate: Candidate): number;
  /** The points of the frontier that lie far enough apart to draw one by one. */
  dotted: Candidate[];
}

export function frontierFrame({ present, baselines, frontier }: Survey, width: number): FrontierFrame {
  const all = [present, ...baselines, ...frontier];
  const doublings = (graphs: number): number => Math.log2(Math.max(1, graphs));
  const counts = all.map(({ graphs }) => graphs);
  const first = Math.floor(doublings(Math.min(...counts)));
  const span = Math.max(1, doublings(Math.max(...counts)) - first);
  const highest = Math.max(...all.map(({ score }) => score.padded.total));
  const shareStep = SHARE_STEPS.find((step) => highest <= step * MOST_SHARE_TICKS) ?? 1;
  const shareSteps = Math.max(1, Math.ceil(highest / shareStep));

  const xOf = (graphs: number): number =>
    PLOT.left + ((doublings(graphs) - first) / span) * (width - PLOT.left - PLOT.right);
  const yOf = (share: number): number =>
    PLOT.top + (1 - share / (shareStep * shareSteps)) * (HEIGHT - PLOT.top - PLOT.bottom);
  const left = ({ graphs }: Candidate): number => xOf(graphs);
  const top = ({ score }: Candidate): number => yOf(score.padded.total);
  const graphTicks = Array.from({ length: Math.floor(span) + 1 }, (_, index) => 2 ** (first + index));
  const shareTicks = Array.from({ length: shareSteps + 1 }, (_, index) => index * shareStep);
  return {
    width,
    graphTicks: graphTicks.map((graphs) => ({ graphs, x: xOf(graphs) })),
    shareTicks: shareTicks.map((share) => ({ share, y: yOf(share) })),
    left,
    top,
    dotted: frontier.filter((point, index) => {
      const before = frontier[index - 1];
      return !before || left(point) - left(before) >= DOT_SPACING;
    }),
  };
}
