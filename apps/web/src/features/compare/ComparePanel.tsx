import { editsBetween, moveTo, upgradeGrid } from "@rungs/planner/compare";
import { familyOf, type Plan, plan as planDeployment } from "@rungs/planner/engines";
import { ArrowRightLeft, Pin, PinOff } from "lucide-react";
import { memo, type ReactElement, useDeferredValue, useMemo } from "react";
import { namesOf } from "../../store/assumed.ts";
import type { PanelProps } from "../../store/panel-props.ts";
import { Button, Note } from "../../ui/index.ts";
import { Differences } from "./Differences.tsx";
import { UpgradeTable } from "./UpgradeTable.tsx";
import "./ComparePanel.css";

function Baseline({ plan, baseline, actions }: PanelProps): ReactElement | undefined {
  if (!baseline && !actions) return undefined;
  return (
    <section className="compare-part" aria-label="Baseline">
      <header className="compare-header">
        <div>
          <h3>Baseline</h3>
          <p>
            {baseline
              ? "The ladder and padding charts draw it on the same axes."
              : "Pin this deployment, then edit it: the charts draw both, and what changed is listed here."}
          </p>
        </div>
        {actions && (
          <div className="compare-buttons">
            <Button variant={baseline ? "plain" : "primary"} onClick={() => actions.setBaseline(plan.deployment)}>
              <Pin /> {baseline ? "Pin this instead" : "Pin as baseline"}
            </Button>
            {baseline && (
              <Button onClick={() => actions.setBaseline(undefined)}>
                <PinOff /> Unpin
              </Button>
            )}
          </div>
        )}
      </header>
      {baseline && <Differences before={baseline} after={plan} beforeName="Baseline" afterName="Now" />}
    </section>
  );
}

function placeOf({ deployment }: Plan): string {
  return namesOf(deployment, []).place;
}

function Upgrade({ plan, view: { upgrade }, onView, actions }: PanelProps): ReactElement {
  const { deployment } = plan;
  const { equivalent } = upgradeGrid(deployment);
  const moved = useMemo(() => {
    const stays = upgrade?.engine === deployment.engine && upgrade.device === deployment.device;
    const target = upgrade && !stays ? moveTo(deployment, upgrade) : undefined;
    return target && planDeployment(target);
  }, [deployment, upgrade]);

  function switchTo({ deployment: target }: Plan): void {
    const choices = { device: target.device, ...(target.engine !== deployment.engine && { engine: target.engine }) };
    actions?.switchFrom(deployment, editsBetween(deployment, target), choices);
    onView({ upgrade: undefined });
  }

  return (
    <section className="compare-part" aria-label="Before you upgrade">
      <header className="compare-header">
        <div>
          <h3>Before you upgrade</h3>
          <p>
            The same command on every release and device: its mode, its graphs, up to how many requests they are full,
            its worst finding and any new one. Choose a cell to see what changes, and by which rule.
          </p>
        </div>
      </header>
      {equivalent && (
        <Note
          tone="note"
          actions={
            <Button size="small" onClick={() => onView({ upgrade: equivalent })}>
              Compare with its {familyOf(equivalent.engine).graphs} equivalent
            </Button>
          }
        >
          Later releases have no {familyOf(deployment.engine).graphs}. Their rows run this command's{" "}
          {familyOf(equivalent.engine).graphs} equivalent.
        </Note>
      )}
      <UpgradeTable deployment={deployment} opened={moved && upgrade} onView={onView}>
        {(refusal) =>
          moved && (
            <section className="compare-opened" aria-label={`Moving to ${placeOf(moved)}`}>
              <header className="compare-header">
                <div>
                  <h4>Moving to {placeOf(moved)}</h4>
                  {actions && <p>Switching pins what you have now as the baseline, and the charts draw both.</p>}
                </div>
                <div className="compare-buttons">
                  {actions && (
                    <Button size="small" onClick={() => switchTo(moved)}>
                      <ArrowRightLeft /> Switch to it
                    </Button>
                  )}
                  <Button size="small" variant="quiet" onClick={() => onView({ upgrade: undefined })}>
                    Close
                  </Button>
                </div>
              </header>
              {refusal && <Note tone="error">Does not start: {refusal} What follows holds once that is mended.</Note>}
              <Differences before={plan} after={moved} beforeName="Now" afterName="After" />
            </section>
          )
        }
      </UpgradeTable>
    </section>
  );
}

const Comparisons = memo(function Comparisons(props: PanelProps): ReactElement {
  return (
    <div className="compare">
      <Baseline {...props} />
      <Upgrade {...props} />
    </div>
  );
});

export function ComparePanel(props: PanelProps): ReactElement {
  // Comparing plans again and diagnoses twice, which a keystroke need not wait for.
  return <Comparisons {...props} plan={useDeferredValue(props.plan)} />;
}
