import type { Traffic } from "@rungs/planner/traffic";
import type { ReactElement } from "react";
import type { PanelProps } from "../../store/panel-props.ts";
import { Concurrency } from "./Concurrency.tsx";
import { FileIntake } from "./FileIntake.tsx";
import { useTrafficIntake } from "./intake.ts";
import { LimitNotes } from "./LimitNotes.tsx";
import { TrafficInUse } from "./TrafficInUse.tsx";
import { useSteps } from "./use-steps.ts";
import "./TrafficPanel.css";

export function TrafficPanel(props: PanelProps): ReactElement {
  const { plan, traffic, actions } = props;
  const steps = useSteps(props);

  function replace(next: Traffic | undefined): void {
    // The operator's latest word wins over a file that is still being read.
    useTrafficIntake.getState().cancel();
    actions?.setTraffic(next);
  }

  return (
    <div className="traffic">
      {actions && (
        <div className="traffic-columns">
          <Concurrency facts={plan.facts} chosen={traffic?.concurrency} onChange={replace} />
          <FileIntake arriving={steps.arriving} />
        </div>
      )}
      {traffic && (
        <TrafficInUse traffic={traffic} steps={steps} onRemove={actions && (() => replace(undefined))}>
          <LimitNotes facts={plan.facts} traffic={traffic} steps={steps} />
        </TrafficInUse>
      )}
      {!traffic && !actions && <p className="muted">No traffic was given.</p>}
    </div>
  );
}
