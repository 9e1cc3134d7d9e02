import type { ReactElement } from "react";
import type { PanelProps } from "../../store/panel-props.ts";
import { CostNow } from "./CostNow.tsx";
import { Optimiser } from "./Optimiser.tsx";
import "./OptimiserPanel.css";

export function OptimiserPanel(props: PanelProps): ReactElement {
  const { plan, traffic, observed } = props;
  return (
    <div className="optimiser">
      {plan.starts && <CostNow plan={plan} traffic={traffic} observed={observed} />}
      <Optimiser {...props} />
    </div>
  );
}
