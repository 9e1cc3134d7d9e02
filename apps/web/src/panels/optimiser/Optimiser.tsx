import type { Budget } from "@rungs/planner/optimiser";
import { type ReactElement, useId, useState } from "react";
import { Note } from "../../ui/index.ts";
import type { PanelProps } from "../panel-props.ts";
import { type BudgetChoice, BudgetControl, budgetKinds } from "./BudgetControl.tsx";
import { Results } from "./Results.tsx";
import { useSurvey } from "./use-survey.ts";

type Props = Pick<PanelProps, "plan" | "traffic" | "observed" | "view" | "actions">;

export function Optimiser({ plan, traffic, observed, view, actions }: Props): ReactElement {
  const headingId = useId();
  const [choice, setChoice] = useState<BudgetChoice>({ kind: "graphs" });
  const kinds = plan.starts && plan.mode !== "NONE" && traffic ? budgetKinds(plan, observed) : undefined;
  const chosen = kinds?.find(({ kind }) => kind === choice.kind) ?? kinds?.[0];
  const amount = (chosen?.kind === choice.kind ? choice.amount : undefined) ?? chosen?.field?.present;
  const budget: Budget = chosen ? { [chosen.kind]: amount ?? true } : {};
  const { data: survey, error } = useSurvey(plan, traffic, observed, budget.graphs);

  function body(): ReactElement {
    if (!traffic) return <p className="muted">Give your traffic above to get the ladder that pads it least.</p>;
    if (error) return <Note tone="error">The search failed. {error.message}</Note>;
    if (!survey) return <p className={kinds ? "optimiser-waiting" : "muted"}>Searching for the best ladders…</p>;
    if (!survey.available) return <Note tone={survey.error ? "error" : undefined}>{survey.reason}</Note>;
    return (
      <Results
        plan={plan}
        traffic={traffic}
        view={view}
        survey={survey}
        budget={budget}
        onPick={({ graphs }) => setChoice({ kind: "graphs", amount: graphs })}
        onApply={actions?.edit}
      />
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
