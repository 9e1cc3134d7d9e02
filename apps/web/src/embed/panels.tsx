import type { ComponentType, ReactElement } from "react";
import { DocumentFindings } from "../findings/PageFindings.tsx";
import { ComparePanel } from "../panels/compare/ComparePanel.tsx";
import { LadderPanel } from "../panels/ladder/LadderPanel.tsx";
import { LimitsPanel } from "../panels/limits/LimitsPanel.tsx";
import { OptimiserPanel } from "../panels/optimiser/OptimiserPanel.tsx";
import { PaddingPanel } from "../panels/padding/PaddingPanel.tsx";
import type { PanelProps } from "../panels/panel-props.ts";
import { StepPanel } from "../panels/step/StepPanel.tsx";
import { TrafficPanel } from "../panels/traffic/TrafficPanel.tsx";
import { WhyPanel } from "../panels/why/WhyPanel.tsx";
import { useDocument } from "../store/store.ts";
import { CopyButton, Panel } from "../ui/index.ts";
import { EMBED_PANELS, type EmbedPanel } from "./options.ts";

function Command(): ReactElement {
  const text = useDocument(({ content }) => content.source.text);
  return (
    <Panel title="Launch command" tools={<CopyButton size="small" variant="quiet" text={() => text} />}>
      <pre className="embed-command">{text.trimEnd()}</pre>
    </Panel>
  );
}

/** What the full page shows in a tab has no card of its own. */
function inCard(panel: EmbedPanel, ...contents: ComponentType<PanelProps>[]): ComponentType<PanelProps> {
  return (props) => (
    <Panel title={EMBED_PANELS[panel]}>
      {contents.map((Content, index) => (
        <Content key={index} {...props} />
      ))}
    </Panel>
  );
}

/** Those that need a plan. The verdict also speaks where there is none. */
export const PANELS: Record<Exclude<EmbedPanel, "verdict">, ComponentType<PanelProps>> = {
  command: Command,
  ladder: LadderPanel,
  padding: PaddingPanel,
  findings: DocumentFindings,
  limits: LimitsPanel,
  why: inCard("why", WhyPanel),
  step: inCard("step", StepPanel),
  optimiser: inCard("optimiser", TrafficPanel, OptimiserPanel),
  compare: inCard("compare", ComparePanel),
};
