import type { ComponentType, ReactElement } from "react";
import { ComparePanel } from "../../features/compare/ComparePanel.tsx";
import { DocumentFindings } from "../../features/findings/PageFindings.tsx";
import { LadderPanel } from "../../features/ladder/LadderPanel.tsx";
import { LimitsPanel } from "../../features/limits/LimitsPanel.tsx";
import { OptimiserPanel } from "../../features/optimiser/OptimiserPanel.tsx";
import { PaddingPanel } from "../../features/padding/PaddingPanel.tsx";
import { StepPanel } from "../../features/step/StepPanel.tsx";
import { TrafficPanel } from "../../features/traffic/TrafficPanel.tsx";
import { WhyPanel } from "../../features/why/WhyPanel.tsx";
import { EMBED_PANELS, type EmbedPanel } from "../../store/embed-options.ts";
import type { PanelProps } from "../../store/panel-props.ts";
import { useDocument } from "../../store/store.ts";
import { CopyButton, Panel } from "../../ui/index.ts";

function Command(): ReactElement {
  // Several nodes are a fenced block each, which only an editor needs.
  const text = useDocument(({ content }) => content.source.text).replace(/^```\w*\n/gm, "");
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
