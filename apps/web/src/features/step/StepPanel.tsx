import type { StartedPlan } from "@rungs/planner/engines";
import {
  capitalise,
  chooseStep,
  foldRanks,
  nameRanks,
  type RankGroup,
  reportStep,
  sameStep,
  schedulerExcess,
  splitOffRank,
  unfoldRanks,
} from "@rungs/planner/step";
import { Plus } from "lucide-react";
import { type ReactElement, useLayoutEffect, useMemo, useState } from "react";
import type { PanelProps } from "../../store/panel-props.ts";
import { Button, CertaintyBadge, Disclosure, Note, Segmented } from "../../ui/index.ts";
import { RankRows } from "./RankRows.tsx";
import { StepTable } from "./StepTable.tsx";
import { Timeline } from "./Timeline.tsx";
import { TokenLegend } from "./TokenBar.tsx";
import "./StepPanel.css";

function Excess({ plan, groups }: { plan: StartedPlan; groups: RankGroup[] }): ReactElement | undefined {
  for (const group of groups) {
    const excess = schedulerExcess(plan, group.batch);
    if (!excess) continue;
    return (
      <Note tone="warning">
        <strong>This step cannot occur.</strong> The batch of {nameRanks(group)} has {excess}.
      </Note>
    );
  }
  return undefined;
}

function Inspector({ plan, view, onView }: Pick<PanelProps, "view" | "onView"> & { plan: StartedPlan }): ReactElement {
  const { step, situations, situation } = useMemo(() => chooseStep(plan, view.step), [plan, view.step]);
  // A preset is the page's own, so it follows the deployment. Only typed batches stay as they are.
  const [chosen, setChosen] = useState({ plan, situation });
  const preset = chosen.plan !== plan && view.step && situations.find(({ id }) => id === chosen.situation)?.step;
  useLayoutEffect(() => {
    if (preset && !sameStep(preset, step)) onView({ step: preset });
    else if (chosen.plan !== plan || chosen.situation !== situation) setChosen({ plan, situation });
  });
  // Rows being edited stay apart even while they are equal, or typing 16 beside a 1 would lose the field.
  const [edited, setEdited] = useState<RankGroup[]>();
  const groups = useMemo(
    () => (edited && sameStep(unfoldRanks(edited), step) ? edited : foldRanks(step)),
    [edited, step],
  );
  const report = useMemo(() => reportStep(plan, groups), [plan, groups]);

  function edit(next: RankGroup[]): void {
    setEdited(next);
    onView({ step: unfoldRanks(next) });
  }

  function pick(id: string): void {
    setEdited(undefined);
    onView({ step: situations.find((offered) => offered.id === id)?.step });
  }

  return (
    <div className="step">
      <div className="step-tools">
        <Segmented
          label="Situation"
          value={situation}
          options={situations.map(({ id, label }) => ({ value: id, label }))}
          onChange={pick}
        />
        {step.ranks.length > 1 && (
          <Button
            size="small"
            disabled={groups.length === step.ranks.length}
            onClick={() => edit(splitOffRank(groups))}
          >
            <Plus /> Set one rank apart
          </Button>
        )}
        {!report.crashes && <TokenLegend tokens={report.tokens} />}
      </div>
      <RankRows plan={plan} groups={groups} report={report} onChange={edit} />
      <Excess plan={plan} groups={groups} />
      {report.crashes ? (
        <Note tone="error">
          <strong>
            {capitalise(nameRanks(...groups.slice(report.group, report.group + 1)))} would crash the server.
          </strong>{" "}
          {report.message} <code className="step-code">{report.error}</code>
        </Note>
      ) : (
        <>
          {report.hazards.map(({ code, message }) => (
            <Note key={code} tone="error">
              <strong>This step would hang.</strong> {message} <CertaintyBadge certainty="source" />
            </Note>
          ))}
          <div className="step-story" aria-live="polite">
            <p>{report.leader}</p>
            <p className="muted">{report.padding}</p>
          </div>
          <Timeline runs={report.runs} />
          <Disclosure summary="Table">
            <StepTable runs={report.runs} />
          </Disclosure>
        </>
      )}
    </div>
  );
}

export function StepPanel({ plan, view, onView }: PanelProps): ReactElement {
  if (!plan.starts) return <Note>This deployment does not start, so it runs no step. Its first finding says why.</Note>;
  return <Inspector plan={plan} view={view} onView={onView} />;
}
