import { TABS } from "@rungs/planner/link";
import { type ComponentType, type KeyboardEvent, lazy, type ReactElement, Suspense, useEffect, useRef } from "react";
import { runKey } from "../../charts/keys.ts";
import { WhyPanel } from "../../features/why/WhyPanel.tsx";
import type { PanelProps } from "../../store/panel-props.ts";
import { type Tab, useTabCalls } from "../../store/show-tab.ts";
import { Contained } from "../../ui/index.ts";
import "./Tabs.css";

const StepPanel = lazy(async () => ({ default: (await import("../../features/step/StepPanel.tsx")).StepPanel }));
const TrafficPanel = lazy(async () => ({
  default: (await import("../../features/traffic/TrafficPanel.tsx")).TrafficPanel,
}));
const OptimiserPanel = lazy(async () => ({
  default: (await import("../../features/optimiser/OptimiserPanel.tsx")).OptimiserPanel,
}));
const ComparePanel = lazy(async () => ({
  default: (await import("../../features/compare/ComparePanel.tsx")).ComparePanel,
}));

const CONTENT: Record<Tab, { title: string; panels: Record<string, ComponentType<PanelProps>> }> = {
  why: { title: "Why this ladder", panels: { "Why this ladder": WhyPanel } },
  step: { title: "Step", panels: { Step: StepPanel } },
  traffic: { title: "Traffic and optimiser", panels: { Traffic: TrafficPanel, Optimiser: OptimiserPanel } },
  compare: { title: "Compare", panels: { Compare: ComparePanel } },
};

export function Tabs(props: PanelProps): ReactElement {
  const { tab = "why" } = props.view;
  const card = useRef<HTMLDivElement>(null);

  const { isPending } = useTabCalls();
  useEffect(() => {
    if (!isPending) return;
    card.current?.toggleAttribute("data-called", true);
    // By then the cards above have made room for a new baseline.
    requestAnimationFrame(() => card.current?.scrollIntoView({ block: "start" }));
    useTabCalls.setState({ isPending: false });
  }, [isPending]);

  function walk(event: KeyboardEvent): void {
    const index = TABS.indexOf(tab);
    const go = (target: number) => (): void => {
      const next = TABS.at(target % TABS.length);
      props.onView({ tab: next });
      document.getElementById(`tab-${next}`)?.focus();
    };
    runKey(event, { ArrowLeft: go(index - 1), ArrowRight: go(index + 1), Home: go(0), End: go(-1) });
  }

  return (
    <div ref={card} className="panel tabs">
      <div className="tabs-list" role="tablist" aria-label="Details" onKeyDown={walk}>
        {TABS.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            type="button"
            role="tab"
            aria-selected={name === tab}
            aria-controls="tab-content"
            tabIndex={name === tab ? 0 : -1}
            onClick={() => props.onView({ tab: name })}
          >
            {CONTENT[name].title}
          </button>
        ))}
      </div>
      <div id="tab-content" className="tabs-content" role="tabpanel" aria-labelledby={`tab-${tab}`}>
        <Suspense key={tab} fallback={<p className="muted">Loading…</p>}>
          {Object.entries(CONTENT[tab].panels).map(([name, Content]) => (
            <Contained key={name} name={name} retryOn={props}>
              <Content {...props} />
            </Contained>
          ))}
        </Suspense>
      </div>
    </div>
  );
}
