import { sameLadder } from "@rungs/planner/engines";
import { arrowKeys, runKey } from "../../charts/keys.ts";
import { TOOLTIP } from "../../charts/plot-style.ts";
import "./FrontierChart.css";
import { formatShare } from "@rungs/planner/cost";
import { type Baseline, type Candidate, describeGraphs, type Survey } from "@rungs/planner/optimiser";
import type { KeyboardEvent, ReactElement } from "react";
import {
  CartesianGrid,
  Line,
  LineChart,
  ReferenceDot,
  Symbols,
  type SymbolType,
  Tooltip,
  XAxis,
  YAxis,
} from "recharts";

interface Props {
  survey: Survey;
  /** The best ladder within the budget. */
  chosen: Candidate | undefined;
  onPick(candidate: Candidate): void;
}

interface Mark {
  id: Baseline["id"] | "present" | "proposal";
  label: string;
  candidate: Candidate;
}

const SHAPES: Record<Mark["id"], SymbolType> = {
  present: "diamond",
  default: "square",
  "powers-of-two": "triangle",
  interactivity: "wye",
  proposal: "circle",
};

function marksOf({ present, baselines }: Survey, chosen: Candidate | undefined): Mark[] {
  const others = baselines.filter((other) => !sameLadder(other, present));
  const isDefault = baselines.some((baseline) => baseline.id === "default" && !others.includes(baseline));
  return [
    ...others.map((candidate) => ({ id: candidate.id, label: candidate.label, candidate })),
    { id: "present", label: isDefault ? "Present (engine default)" : "Present", candidate: present },
    ...(chosen ? [{ id: "proposal", label: "Best in budget", candidate: chosen } as const] : []),
  ];
}

function MarkShape({ id, cx, cy }: Pick<Mark, "id"> & { cx?: number; cy?: number }): ReactElement {
  return <Symbols className={`frontier-mark-${id}`} type={SHAPES[id]} size={80} cx={cx} cy={cy} />;
}

/** Graphs run along a doubling axis, because each doubling roughly halves the padding. */
function doublingsOver(counts: readonly number[]): number[] {
  const first = Math.floor(Math.log2(Math.max(1, Math.min(...counts))));
  const last = Math.max(first + 1, Math.ceil(Math.log2(Math.max(...counts))));
  return Array.from({ length: last - first + 1 }, (_, index) => 2 ** (first + index));
}

export function FrontierChart({ survey, chosen, onPick }: Props): ReactElement {
  const { frontier, present } = survey;
  const marks = marksOf(survey, chosen);
  const ticks = doublingsOver([...frontier, ...marks.map(({ candidate }) => candidate)].map(({ graphs }) => graphs));

  function pickAt(index: number): void {
    const next = frontier[Math.min(frontier.length - 1, Math.max(0, index))];
    if (next) onPick(next);
  }

  function press(event: KeyboardEvent): void {
    const by = (step: number): void => pickAt((chosen ? frontier.indexOf(chosen) : -1) + step);
    runKey(event, {
      ...arrowKeys(by),
      PageUp: () => by(10),
      PageDown: () => by(-10),
      Home: () => pickAt(0),
      End: () => pickAt(frontier.length - 1),
    });
  }

  return (
    <figure className="frontier">
      <figcaption className="frontier-caption">
        <span>Padding {survey.held_out ? "on the held-out half" : "on this traffic"}</span>
        <span className="frontier-readout">Click the curve to preview a ladder</span>
      </figcaption>
      <div
        className="frontier-cursor"
        role="slider"
        tabIndex={0}
        aria-label="Best ladder by graph count"
        aria-valuemin={frontier[0]?.graphs}
        aria-valuemax={frontier.at(-1)?.graphs}
        aria-valuenow={(chosen ?? frontier[0])?.graphs}
        aria-valuetext={
          chosen
            ? `${describeGraphs(chosen)}, ${formatShare(chosen.score.padded.total)} padding`
            : "No ladder fits the budget"
        }
        onKeyDown={press}
      >
        <LineChart
          responsive
          className="plot"
          height={250}
          data={frontier}
          margin={{ top: 10, right: 14 }}
          accessibilityLayer={false}
          // A tap is a move and a click in one frame, and the click needs to know where the move ended.
          throttledEvents={[]}
          onClick={({ activeTooltipIndex: index }) => index != null && pickAt(Number(index))}
        >
          <CartesianGrid vertical={false} />
          <XAxis
            dataKey="graphs"
            type="number"
            scale="log"
            domain={[ticks[0] ?? 1, ticks.at(-1) ?? 2]}
            ticks={ticks}
            height={40}
            label={{
              value: present.drafter_graphs > 0 ? "Graphs, with the drafter’s" : "Graphs",
              position: "insideBottom",
            }}
          />
          <YAxis
            width={44}
            axisLine={false}
            tickLine={false}
            niceTicks="snap125"
            tickFormatter={(share) => formatShare(share)}
          />
          <Tooltip
            {...TOOLTIP}
            labelFormatter={(_, [point]) => point && describeGraphs(point.payload)}
            formatter={(share) => formatShare(Number(share))}
          />
          <Line
            name="Padding"
            dataKey="score.padded.total"
            stroke="var(--accent)"
            strokeWidth={2}
            dot={frontier.length < 24}
            isAnimationActive={false}
          />
          {marks.map(({ id, candidate: { graphs, score } }) => (
            <ReferenceDot
              key={id}
              x={Math.max(1, graphs)}
              y={score.padded.total}
              ifOverflow="extendDomain"
              shape={({ cx, cy }) => <MarkShape id={id} cx={cx} cy={cy} />}
            />
          ))}
        </LineChart>
        <span className="chart-keys">← → change the budget</span>
      </div>
      <ul className="chart-legend" aria-label="Marked ladders">
        {marks.toReversed().map(({ id, label, candidate }) => (
          <li key={id} title={describeGraphs(candidate)}>
            <svg width={16} height={16} aria-hidden="true">
              <MarkShape id={id} cx={8} cy={8} />
            </svg>
            {label}
            <strong>{formatShare(candidate.score.padded.total)}</strong>
          </li>
        ))}
      </ul>
    </figure>
  );
}
