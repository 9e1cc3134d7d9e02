import { count, type Deployment, type Edit, formatSizes } from "@rungs/planner/deployment";
import { type Budget, type Candidate, compareLadders, recommend, type Survey } from "@rungs/planner/optimiser";
import { Eye } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button, Disclosure, Note } from "../../ui/index.ts";
import { ComparisonTable } from "./ComparisonTable.tsx";
import { FrontierChart } from "./FrontierChart.tsx";
import { FrontierTable } from "./FrontierTable.tsx";
import { usePreview } from "./use-preview.ts";

interface Props {
  deployment: Deployment;
  survey: Survey;
  budget: Budget;
  /** Makes a point of the frontier the budget. */
  onPick(candidate: Candidate): void;
  /** Absent where the page is read-only. */
  onApply: ((edits: Edit[]) => void) | undefined;
}

const TONES = { apply: "note", keep: "good", "over-budget": "warning", "fix-first": "error" } as const;
/** A longer list would move the chart from under the pointer. */
const SIZES_ON_A_LINE = 20;

export function Results({ deployment, survey, budget, onPick, onApply }: Props): ReactElement {
  const { advice, headline, cautions, leanest, proposal: best } = recommend(survey, budget);
  const proposal = best?.ladder.join() === survey.present.ladder.join() ? undefined : best;
  const [previewing, setPreviewing] = useState(false);
  usePreview(deployment, previewing ? proposal?.edits : undefined);

  function pick(candidate: Candidate): void {
    setPreviewing(true);
    onPick(candidate);
  }

  const buttons = proposal && (
    <>
      <Button size="small" aria-pressed={previewing} onClick={() => setPreviewing(!previewing)}>
        <Eye aria-hidden="true" />
        Preview
      </Button>
      {onApply && (
        <Button size="small" variant={advice === "apply" ? "primary" : "plain"} onClick={() => onApply(proposal.edits)}>
          {advice === "apply" ? "Apply" : "Apply anyway"}
        </Button>
      )}
    </>
  );

  return (
    <>
      <div className="optimiser-advice" role="status">
        <Note tone={TONES[advice]} actions={buttons}>
          <strong>{headline}</strong>
          <p>{cautions.join(" ")}</p>
          {proposal && <code>{formatSizes(proposal.ladder, SIZES_ON_A_LINE)}</code>}
        </Note>
      </div>
      <div className="optimiser-results">
        <div className="optimiser-frontier">
          {survey.frontier.length > 0 && <FrontierChart survey={survey} chosen={best} onPick={pick} />}
          {leanest && leanest !== proposal && (
            <p className="optimiser-leanest">
              At this load, {count(leanest.graphs, "graph")} would match the present {survey.present.graphs}.
              <Button size="small" onClick={() => pick(leanest)}>
                Show that ladder
              </Button>
            </p>
          )}
          {proposal && proposal.ladder.length > SIZES_ON_A_LINE && (
            <Disclosure summary={`All ${proposal.ladder.length} sizes, in tokens`}>
              <code>{proposal.ladder.join(", ")}</code>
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
              <li>
                {survey.held_out
                  ? "Ladders are fitted on the earlier half of the traffic and scored on the later half."
                  : "This traffic has no order, so ladders are fitted and scored on the same steps."}{" "}
                Some rungs always insure against sizes that were not seen.
              </li>
            </ul>
          </Disclosure>
        </div>
        <ComparisonTable comparison={compareLadders(survey, proposal)} />
      </div>
    </>
  );
}
