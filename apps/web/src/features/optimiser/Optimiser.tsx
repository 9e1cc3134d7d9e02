import type { Budget, Candidate } from "@rungs/planner/optimiser";
import { type ReactElement, useCallback, useEffect, useId, useMemo, useState } from "react";
import type { PanelProps } from "../../store/panel-props.ts";
import { useDocument } from "../../store/store.ts";
import { Note } from "../../ui/index.ts";
import { useLatest } from "../../worker/index.ts";
import { type BudgetChoice, BudgetControl, budgetKinds } from "./BudgetControl.tsx";
import { Results } from "./Results.tsx";
import { useSurvey } from "./use-survey.ts";

const SEARCHING = "Searching for the best ladders…";

export function Optimiser({ plan, traffic, observed, view, actions }: PanelProps): ReactElement {
  const headingId = useId();
  const [choice, setChoice] = useState<BudgetChoice>({ kind: "graphs" });
  // A budget is for the command that it was chosen for.
  useEffect(
    () => useDocument.subscribe(({ opened }, before) => opened !== before.opened && setChoice({ kind: "graphs" })),
    [],
  );
  const kinds = plan.starts && plan.mode !== "NONE" && traffic ? budgetKinds(plan, observed) : undefined;
  const chosen = kinds?.find(({ kind }) => kind === choice.kind) ?? kinds?.[0];
  const amount = (chosen?.kind === choice.kind ? choice.amount : undefined) ?? chosen?.field?.present;
  const budgetKind = chosen?.kind;
  const budget = useMemo((): Budget => (budgetKind ? { [budgetKind]: amount ?? true } : {}), [budgetKind, amount]);
  const searched = choice.searched ?? budget.graphs;
  const { data: survey, error } = useSurvey(plan, traffic, observed, searched);
  const found = useMemo(
    () => (traffic && survey?.available ? { plan, traffic, view, survey, budget } : undefined),
    [plan, traffic, view, survey, budget],
  );
  const shown = useLatest(found);
  const pick = useCallback(
    ({ graphs }: Candidate) => setChoice({ kind: "graphs", amount: graphs, searched }),
    [searched],
  );

  function body(): ReactElement {
    if (!traffic) return <p className="muted">Give your traffic above to get the ladder that pads it least.</p>;
    if (error) return <Note tone="error">The search failed. {error.message}</Note>;
    if (survey?.available === false) return <Note tone={survey.error ? "error" : undefined}>{survey.reason}</Note>;
    if (!kinds) return <p className="muted">{SEARCHING}</p>;
    return (
      <div className="optimiser-stage">
        {shown && <Results {...shown} isOutdated={!found} onPick={pick} onApply={actions?.edit} />}
        {!found && <p className="optimiser-waiting">{SEARCHING}</p>}
      </div>
    );
  }

  return (
    <section className="optimiser-search" aria-labelledby={headingId} aria-busy={traffic && !survey && !error}>
      <header className="optimiser-header">
        <h3 id={headingId}>The best ladder</h3>
        {kinds && chosen && survey?.available !== false && (
          <BudgetControl kinds={kinds} chosen={chosen} amount={amount} onChange={setChoice} />
        )}
      </header>
      {body()}
    </section>
  );
}
