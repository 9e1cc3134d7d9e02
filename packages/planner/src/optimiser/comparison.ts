import { COST_BASES, formatMemory, formatSeconds, formatShare } from "../cost/index.ts";
import { formatNumber } from "../deployment/index.ts";
import type { Candidate, Performance, Survey } from "./types.ts";

/** Ladders side by side, in words, for the page and the terminal alike. Each row has a cell for each column. */
export interface Comparison {
  columns: string[];
  sections: { title: string; rows: { label: string; cells: string[] }[] }[];
}

type Row = Comparison["sections"][number]["rows"][number];

function performanceRows(scores: Performance[]): Row[] {
  const hasOtherPadding = scores.some(({ padded }) => padded.total > padded.ladder);
  // Unless a row says when it is shown, it is left out where it is all zeros.
  const shares: [label: string, of: (score: Performance) => number, shown?: boolean][] = [
    ["Padding, of graph tokens", ({ padded }) => padded.total, true],
    ["Padding from the ladder", ({ padded }) => padded.ladder, hasOtherPadding],
    ["Steps on a piecewise graph", ({ steps }) => steps.piecewise],
    ["Steps without a graph", ({ steps }) => steps.eager, true],
    ["Steps that crash", ({ steps }) => steps.crash],
  ];
  return [
    ...shares
      .filter(([, of, shown]) => shown ?? scores.some((score) => of(score) > 0))
      .map(([label, of]) => ({ label, cells: scores.map((score) => formatShare(of(score))) })),
    { label: "Step time (estimate)", cells: scores.map(({ time_ratio }) => `${time_ratio.toFixed(2)}×`) },
  ];
}

function startupRows(candidates: Candidate[], { startup, streams }: Candidate): Row[] {
  const row = (label: string, cell: (candidate: Candidate) => string | undefined): Row => ({
    label,
    cells: candidates.map((candidate) => cell(candidate) ?? "none"),
  });
  // The log measured only the present ladder: every other column is scaled from it.
  const basis = (name: keyof typeof COST_BASES): string => COST_BASES[name === "log" ? "scaled-log" : name];
  return [
    row("Graphs", ({ graphs }) => formatNumber(graphs)),
    row(`Capture time (${basis(startup.seconds.basis)})`, (other) => formatSeconds(other.startup.seconds)),
    startup.mib &&
      row(`Graph memory (${basis(startup.mib.basis)})`, ({ startup: { mib } }) => mib && formatMemory(mib)),
    streams &&
      row(
        `Of ${formatNumber(streams.allowed)} ${streams.unit} (estimate)`,
        (other) => other.streams && formatNumber(other.streams.used),
      ),
  ].filter((entry) => entry !== undefined);
}

/** The present ladder, the proposal, and the engine's default where that is a third ladder. */
export function compareLadders({ present, baselines, held_out }: Survey, proposal?: Candidate): Comparison {
  const byDefault = baselines.find(({ id }) => id === "default");
  const isDefault = byDefault?.ladder.join() === present.ladder.join();
  const columns = new Map([[isDefault ? "Present (default)" : "Present", present]]);
  if (proposal) columns.set("Proposal", proposal);
  if (byDefault && !isDefault) columns.set("Default", byDefault);
  const candidates = [...columns.values()];
  return {
    columns: [...columns.keys()],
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
