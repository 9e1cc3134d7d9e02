import { INPUT_LIMITS } from "@rungs/planner/deployment";
import { type Batch, IDLE, optionsOf, type StartedPlan } from "@rungs/planner/engines";
import { capitalise, isIdle, nameRanks, type RankGroup, resizeGroup, type StepReport } from "@rungs/planner/step";
import { Pause, X } from "lucide-react";
import type { ReactElement } from "react";
import { ModeBadge } from "../../charts/ModeBadge.tsx";
import { Button, NumberField, TextField } from "../../ui/index.ts";
import { parsePrefills } from "./prefills.ts";
import { TokenBar } from "./TokenBar.tsx";

interface Props {
  plan: StartedPlan;
  groups: RankGroup[];
  report: StepReport;
  onChange(groups: RankGroup[]): void;
}

/** A row for each kind of rank: its batch, to edit, and what it runs. */
export function RankRows({ plan, groups, report, onChange }: Props): ReactElement {
  const rankCount = plan.facts.data_parallel_size;
  const hasAdapters = optionsOf(plan).enable_lora === true;
  const runs = report.crashes ? [] : report.runs;
  const widest = Math.max(1, ...runs.map(({ result }) => result.num_tokens));
  return (
    <div className="step-ranks">
      {groups.map((group, index) => {
        const { batch, ranks } = group;
        const name = nameRanks(group);
        const run = runs[index];
        const change = (part: Partial<Batch>): void =>
          onChange(groups.with(index, { ranks, batch: { ...batch, ...part } }));
        const action = (label: string, icon: ReactElement, isOn: boolean, act: () => void): ReactElement => (
          <Button variant="quiet" size="small" title={label} aria-label={label} disabled={!isOn} onClick={act}>
            {icon}
          </Button>
        );
        return (
          <fieldset key={index} className="step-rank" aria-label={capitalise(name)}>
            <div className="step-batch">
              {rankCount > 1 && (
                <NumberField
                  label={capitalise(name)}
                  help="How many ranks have this batch"
                  className={ranks.length === 1 ? "step-count" : "step-count step-count-several"}
                  value={ranks.length}
                  min={1}
                  max={rankCount - groups.length + 1}
                  disabled={groups.length === 1 || groups.length === rankCount}
                  onChange={(size) => onChange(resizeGroup(groups, index, size))}
                />
              )}
              <NumberField
                label="Decodes"
                value={batch.decodes}
                max={INPUT_LIMITS.requests}
                onChange={(decodes) => change({ decodes })}
              />
              <TextField
                label="Prefill tokens"
                help="The length of each prompt chunk, such as 512, 128"
                className="step-prefills"
                placeholder="none"
                value={batch.prefills.join(", ")}
                onChange={(text) => change({ prefills: parsePrefills(text) })}
              />
              {hasAdapters && (
                <NumberField
                  label="Adapters"
                  value={batch.loras ?? 0}
                  max={INPUT_LIMITS.requests}
                  onChange={(loras) => change({ loras })}
                />
              )}
              {rankCount > 1 && (
                <div className="step-actions">
                  {action("Make idle", <Pause />, !isIdle(batch), () =>
                    onChange(groups.with(index, { ranks, batch: IDLE })),
                  )}
                  {action("Remove this batch", <X />, groups.length > 1, () => onChange(resizeGroup(groups, index, 0)))}
                </div>
              )}
            </div>
            {run && <TokenBar run={run} widest={widest} />}
            {report.crashes && (
              <p className="step-stopped">
                {report.group === index ? <ModeBadge mode="CRASH" /> : "Stops with the server"}
              </p>
            )}
          </fieldset>
        );
      })}
    </div>
  );
}
