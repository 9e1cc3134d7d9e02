import { formatShare } from "@rungs/planner/cost";
import { describeLadder } from "@rungs/planner/engines";
import { type Baseline, type Candidate, describeGraphs, type Survey } from "@rungs/planner/optimiser";
import { type KeyboardEvent, type MouseEvent, type ReactElement, useMemo, useState } from "react";
import { FrontierPlot } from "./FrontierPlot.tsx";
import "../../charts/chart.css";
import { useWidth } from "../../charts/use-width.ts";
import "./FrontierChart.css";
import { type FrontierFrame, frontierFrame, HEIGHT } from "./frontier-frame.ts";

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

/** Each around (0, 0). */
const SHAPES: Record<Mark["id"], string> = {
  present: "M0,-6L6,0L0,6L-6,0Z",
  default: "M-4,-4H4V4H-4Z",
  "powers-of-two": "M0,-5L5,4H-5Z",
  interactivity: "M0,5L5,-4H-5Z",
  proposal: "M-5.5,0a5.5,5.5 0 1 0 11,0a5.5,5.5 0 1 0 -11,0Z",
};
const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -Infinity,
  End: Infinity,
};

function marksOf({ present, baselines }: Survey, chosen: Candidate | undefined): Mark[] {
  const others = baselines.filter((other) => describeLadder(other, Infinity) !== describeLadder(present, Infinity));
  const isDefault = baselines.some((baseline) => baseline.id === "default" && !others.includes(baseline));
  return [
    ...others.map((candidate) => ({ id: candidate.id, label: candidate.label, candidate })),
    { id: "present", label: isDefault ? "Present (engine default)" : "Present", candidate: present },
    ...(chosen ? [{ id: "proposal", label: "Best in budget", candidate: chosen } as const] : []),
  ];
}

function describe(candidate: Candidate): string {
  return `${describeGraphs(candidate)}, ${formatShare(candidate.score.padded.total)} padding`;
}

function placed(frame: FrontierFrame, candidate: Candidate): string {
  return `translate(${frame.left(candidate)} ${frame.top(candidate)})`;
}

export function FrontierChart({ survey, chosen, onPick }: Props): ReactElement {
  const { frontier } = survey;
  const [watch, width] = useWidth();
  const [pointed, setPointed] = useState<Candidate>();
  const frame = useMemo(() => frontierFrame(survey, width), [survey, width]);
  const marks = marksOf(survey, chosen);

  function nearest(event: MouseEvent<HTMLElement>): Candidate {
    const left = event.clientX - event.currentTarget.getBoundingClientRect().left;
    const distance = (candidate: Candidate): number => Math.abs(frame.left(candidate) - left);
    return frontier.reduce((best, candidate) => (distance(candidate) < distance(best) ? candidate : best));
  }

  function press(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const index = (chosen ? frontier.indexOf(chosen) : -1) + step;
    const next = frontier[Math.min(frontier.length - 1, Math.max(0, index))];
    if (next) onPick(next);
  }

  return (
    <figure className="frontier">
      <figcaption className="frontier-caption">
        <span>Padding {survey.held_out ? "on the held-out half" : "on this traffic"}</span>
        <span className="frontier-readout">{pointed ? describe(pointed) : "Click the curve to preview a ladder"}</span>
      </figcaption>
      <div className="chart" ref={watch} style={{ height: HEIGHT }}>
        <FrontierPlot survey={survey} frame={frame} />
        <div
          className="frontier-cursor"
          role="slider"
          tabIndex={0}
          aria-label="Best ladder by graph count"
          aria-valuemin={frontier[0]?.graphs}
          aria-valuemax={frontier.at(-1)?.graphs}
          aria-valuenow={(chosen ?? frontier[0])?.graphs}
          aria-valuetext={chosen ? describe(chosen) : "No ladder fits the budget"}
          onKeyDown={press}
          onClick={(event) => onPick(nearest(event))}
          onMouseMove={(event) => setPointed(nearest(event))}
          onMouseLeave={() => setPointed(undefined)}
        >
          <svg aria-hidden="true">
            {pointed && <circle className="frontier-pointed" r={7} transform={placed(frame, pointed)} />}
            {marks.map(({ id, candidate }) => (
              <path key={id} className={`frontier-mark-${id}`} d={SHAPES[id]} transform={placed(frame, candidate)} />
            ))}
          </svg>
          <span className="chart-keys">← → change the budget</span>
        </div>
      </div>
      <ul className="chart-legend" aria-label="Marked ladders">
        {marks.toReversed().map(({ id, label, candidate }) => (
          <li key={id} title={describe(candidate)}>
            <svg width={14} height={14} viewBox="-7 -7 14 14" aria-hidden="true">
              <path className={`frontier-mark-${id}`} d={SHAPES[id]} />
            </svg>
            {label} <strong>{formatShare(candidate.score.padded.total)}</strong>
          </li>
        ))}
      </ul>
    </figure>
  );
}
