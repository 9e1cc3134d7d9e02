import { platformOfDevice } from "@rungs/planner/deployment";
import { deviceFacts, PLATFORM_NAMES } from "@rungs/planner/devices";
import { limitsAcrossDevices } from "@rungs/planner/engines";
import { type ReactElement, useDeferredValue, useMemo } from "react";
import type { PanelProps } from "../../store/panel-props.ts";
import { Panel } from "../../ui/index.ts";
import { LimitsTable } from "./LimitsTable.tsx";
import "./LimitsPanel.css";

function Limits({ plan, status, observed, actions }: PanelProps): ReactElement {
  const deployment = useDeferredValue(plan.deployment);
  const reports = useMemo(() => limitsAcrossDevices(deployment), [deployment]);
  return (
    <div className="limits">
      <LimitsTable
        reports={reports}
        current={deployment.device}
        observed={observed}
        doubted={plan.starts || status === "fails" ? undefined : plan.error}
        onChoose={actions?.chooseDevice}
      />
      {!deviceFacts(deployment.device).pools && (
        <p className="limits-footnote">
          {PLATFORM_NAMES[platformOfDevice(deployment.device)]} sets no limit on graphs: each one costs start-up time
          and memory.
        </p>
      )}
    </div>
  );
}

export function LimitsPanel(props: PanelProps): ReactElement {
  return (
    <Panel title="Device limits">
      <Limits {...props} />
    </Panel>
  );
}
