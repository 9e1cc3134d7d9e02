import type { ReactElement } from "react";
import type { PanelProps } from "../panel-props.ts";
import { CostNow } from "./CostNow.tsx";
import { Optimiser } from "./Optimiser.tsx";
import "./OptimiserPanel.css";

export function OptimiserPanel({ plan, traffic, observed, view, actions }: PanelProps): ReactElement {
  return (
    <div className="optimiser">
      {plan.starts && <CostNow plan={plan} traffic={traffic} observed={observed} />}
      <Optimiser plan={plan} traffic={traffic} observed={observed} view={view} actions={actions} />
    </div>
  );
}
