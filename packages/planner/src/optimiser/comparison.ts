import { COST_BASES, formatMemory, formatSeconds, formatShare } from "../cost/index.ts";
import { formatNumber } from "../deployment/index.ts";
import { sameLadder } from "../engines/common/ladder-edits.ts";
import { formatStepTime } from "./step-time-words.ts";
import type { Candidate, Performance, Survey } from "./types.ts";

/** Ladders side by side, in words, for the page and the terminal alike. Each row has a cell for each column. */
export interface SideBySide {
  columns: string[];
  /** The second column is then the proposal. */
  hasProposal: boolean;
  sections: { title: string; rows: Row[] }[];
}

interface Row {
  label: string;
  cells: string[];
  /** How the second column stands against the present ladder. Absent where they read the same, or neither is better. */
  change?: "better" | "worse";
}

/** `cost` is a figure of which less is better. */
function rowOf<Item>(items: Item[], label: string, cell: (item: Item) => string, cost?: (item: Item) => number): Row {
  const cells = items.map(cell);
  const [before = 0, after = before] = cost ? items.map(cost) : [];
  if (before === after || cells[0] === cells[1]) return { label, cells };
  return { label, cells, change: after < before ? "better" : "worse" };
}

const piecewiseShare = ({ steps }: Performance): number => steps.piecewise;
const timeRatio = ({ time_ratio }: Performance): number => time_ratio;

function performanceRows(scores: Performance[]): Row[] {
  const hasOtherPadding = scores.some(({ padded }) => padded.total > padded.ladder);
  // Unless a row says when it is shown, it is left out where it is all zeros.
  const shares: [label: string, of: (score: Performance) => number, shown?: boolean][] = [
    ["Padding, of graph tokens", ({ padded }) => padded.total, true],
    ["Padding from the ladder", ({ padded }) => padded.ladder, hasOtherPadding],
    ["Steps on a piecewise graph", piecewiseShare],
    ["Steps without a graph", ({ steps }) => steps.eager, true],
    ["Steps that crash", ({ steps }) => steps.crash],
  ];
  return [
    ...shares
      .filter(([, of, shown]) => shown ?? scores.some((score) => of(score) > 0))
      // Piecewise is better than eager and worse than full, so more of it is neither.
      .map(([label, of]) =>
        rowOf(scores, label, (score) => formatShare(of(score)), of === piecewiseShare ? undefined : of),
      ),
    rowOf(scores, "Step time (estimate)", (score) => formatStepTime(scores[0] ?? score, score), timeRatio),
  ];
}

function startupRows(candidates: Candidate[], { startup, streams }: Candidate): Row[] {
  const row = (
    label: string,
    cell: (other: Candidate) => string | undefined,
    cost: (other: Candidate) => number,
  ): Row => rowOf(candidates, label, (other) => cell(other) ?? "none", cost);
  const counted = (label: string, of: (other: Candidate) => number): Row =>
    row(label, (other) => formatNumber(of(other)), of);
  // The log measured only the present ladder: every other column is scaled from it.
  const basis = (name: keyof typeof COST_BASES): string => COST_BASES[name === "log" ? "scaled-log" : name];
  return [
    counted("Graphs", ({ graphs, drafter_graphs }) => graphs - drafter_graphs),
    candidates.some((other) => other.drafter_graphs > 0)
      ? counted("Graphs for the drafter", (other) => other.drafter_graphs)
      : undefined,
    row(
      `Capture time (${basis(startup.seconds.basis)})`,
      (other) => formatSeconds(other.startup.seconds),
      (other) => other.startup.seconds.high,
    ),
    startup.mib &&
      row(
        `Graph memory (${basis(startup.mib.basis)})`,
        ({ startup: { mib } }) => mib && formatMemory(mib),
        (other) => other.startup.mib?.high ?? 0,
      ),
    streams &&
      row(
        `Of ${formatNumber(streams.allowed)} ${streams.unit} (estimate)`,
        (other) => other.streams && formatNumber(other.streams.used),
        (other) => other.streams?.used ?? 0,
      ),
  ].filter((entry) => entry !== undefined);
}

/** The present ladder, the proposal, and the engine's default where that is a third ladder. */
export function compareLadders({ present, baselines, held_out }: Survey, proposal?: Candidate): SideBySide {
  const byDefault = baselines.find(({ id }) => id === "default");
  const isDefault = byDefault !== undefined && sameLadder(byDefault, present);
  const columns = new Map([[isDefault ? "Present (default)" : "Present", present]]);
  if (proposal) columns.set("Proposal", proposal);
  if (byDefault && !isDefault) columns.set("Default", byDefault);
  const candidates = [...columns.values()];
  return {
    columns: [...columns.keys()],
    hasProposal: proposal !== undefined,
    sections: [
      {
        title: held_out ? "On the held-out half" : "On the fitted traffic",
        rows: performanceRows(candidates.map(({ score }) => score)),
      },
      { title: "At three times the load", rows: performanceRows(candidates.map(({ tripled }) => tripled)) },
      { title: "At start-up", rows: startupRows(candidates, present) },
    ],
  };
}
