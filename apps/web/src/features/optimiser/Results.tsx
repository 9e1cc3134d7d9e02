import type { Edit } from "@rungs/planner/deployment";
import { describeLadder, sameLadder } from "@rungs/planner/engines";
import {
  type Budget,
  type Candidate,
  compareLadders,
  describeGraphs,
  recommend,
  type Survey,
} from "@rungs/planner/optimiser";
import { Eye } from "lucide-react";
import { memo, type ReactElement, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { PanelProps } from "../../store/panel-props.ts";
import { Button, Disclosure, Note } from "../../ui/index.ts";
import { ComparisonTable } from "./ComparisonTable.tsx";
import { FrontierChart } from "./FrontierChart.tsx";
import { FrontierTable } from "./FrontierTable.tsx";
import { Preview } from "./Preview.tsx";
import { usePreview } from "./use-preview.ts";

interface Props extends Pick<PanelProps, "plan" | "traffic" | "view"> {
  survey: Survey;
  budget: Budget;
  /** A new search is under way. These results keep their place on the page, unseen. */
  isOutdated: boolean;
  /** Makes a point of the frontier the budget. */
  onPick(candidate: Candidate): void;
  /** Absent where the page is read-only. */
  onApply: ((edits: Edit[], summary: string) => void) | undefined;
}

const TONES = { apply: "note", keep: "good", "over-budget": "warning", "fix-first": "error" } as const;
/** A longer list would move the chart from under the pointer. */
const SIZES_ON_A_LINE = 20;

export const Results = memo(function Results(props: Props): ReactElement {
  const { plan, traffic, view, survey, budget, isOutdated, onPick, onApply } = props;
  const { advice, headline, cautions, leanest, proposal: best } = recommend(survey, budget);
  const proposal = best && sameLadder(best, survey.present) ? undefined : best;
  const [previewing, setPreviewing] = useState(false);
  if (isOutdated && previewing) setPreviewing(false);
  const unit =
    plan.facts.ladder_rules.unit === "requests" && plan.facts.tokens_per_request > 1
      ? " in tokens, which the option counts in requests"
      : "";
  const figures = useRef<HTMLDivElement>(null);
  const proposed = usePreview(plan.deployment, previewing ? proposal?.edits : undefined);

  function pick(candidate: Candidate): void {
    setPreviewing(true);
    onPick(candidate);
  }

  function togglePreview(): void {
    flushSync(() => setPreviewing(!previewing));
    figures.current?.querySelector("figure")?.scrollIntoView({ block: "nearest" });
  }

  // They go at once, as a fix's button does, so that the notice of the edit takes the keyboard.
  const buttons = proposal && !isOutdated && (
    <>
      <Button size="small" aria-pressed={previewing} onClick={togglePreview}>
        <Eye aria-hidden="true" />
        Preview
      </Button>
      {onApply && (
        <Button
          size="small"
          variant={advice === "apply" ? "primary" : "plain"}
          onClick={() => onApply(proposal.edits, `Use the ladder ${describeLadder(proposal)}${unit}`)}
        >
          {advice === "apply" ? "Apply" : "Apply anyway"}
        </Button>
      )}
    </>
  );

  return (
    <div className="optimiser-found" data-outdated={isOutdated}>
      <p className="optimiser-basis">
        {survey.held_out
          ? "Ladders are fitted on the earlier half of your traffic. The figures below are for the later, held-out half, so they differ from those above."
          : "This traffic has no order, so ladders are fitted and scored on the same steps."}
      </p>
      <div className="optimiser-advice" role="status">
        <Note tone={TONES[advice]} actions={buttons}>
          <strong>{headline}</strong>
          <p>{cautions.join(" ")}</p>
          {proposal && <code>{describeLadder(proposal, SIZES_ON_A_LINE)}</code>}
        </Note>
      </div>
      <div className="optimiser-results">
        <div>
          {survey.frontier.length > 0 && <FrontierChart survey={survey} chosen={best} onPick={pick} />}
          {leanest && leanest !== proposal && (
            <p className="optimiser-leanest">
              At this load, a ladder of {describeGraphs(leanest)} pads no more than the present one, and keeps as many
              steps on a graph.
              <Button size="small" onClick={() => pick(leanest)}>
                Show that ladder
              </Button>
            </p>
          )}
          {proposal && proposal.ladder.length > SIZES_ON_A_LINE && (
            <Disclosure
              summary={proposal.prefill_sizes ? "All sizes" : `All ${proposal.ladder.length} sizes, in tokens`}
            >
              <code>{describeLadder(proposal, Infinity)}</code>
            </Disclosure>
          )}
          <Disclosure summary="Every budget, as a table">
            <FrontierTable survey={survey} />
          </Disclosure>
          <Disclosure summary="What the search respects">
            <ul className="optimiser-constraints">
              {survey.constraints.map((sentence) => (
                <li key={sentence}>{sentence}</li>
              ))}
              <li>Some rungs always insure against sizes that were not seen.</li>
            </ul>
          </Disclosure>
        </div>
        <div ref={figures} className="optimiser-figures">
          {proposed && <Preview plan={plan} proposed={proposed} traffic={traffic} view={view} />}
          <ComparisonTable comparison={compareLadders(survey, proposal)} />
        </div>
      </div>
    </div>
  );
});
