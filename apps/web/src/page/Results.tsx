import { type ComponentType, lazy, memo, type ReactElement, Suspense } from "react";
import { PageFindings } from "../findings/PageFindings.tsx";
import { ExplanationPanel } from "../intake/ExplanationPanel.tsx";
import { LadderPanel } from "../panels/ladder/LadderPanel.tsx";
import { LimitsPanel } from "../panels/limits/LimitsPanel.tsx";
import { PaddingPanel } from "../panels/padding/PaddingPanel.tsx";
import type { PanelProps } from "../panels/panel-props.ts";
import { TrafficFollower } from "../panels/traffic/TrafficFollower.tsx";
import { usePanelProps } from "../store/hooks.ts";
import { useDocument } from "../store/store.ts";
import { Contained } from "../ui/index.ts";
import { PageVerdict } from "../verdict/PageVerdict.tsx";
import { changeView } from "./show-tab.ts";
import { Tabs } from "./Tabs.tsx";

const ObservedPanel = lazy(async () => ({ default: (await import("../intake/ObservedPanel.tsx")).ObservedPanel }));

const Panels = memo(function Panels({ props }: { props: PanelProps }): ReactElement {
  const show = (name: string, Panel: ComponentType<PanelProps>): ReactElement => (
    <Contained name={name} retryOn={props}>
      <Panel {...props} onView={changeView} />
    </Contained>
  );
  return (
    <>
      <Suspense>{props.observed && show("Your start-up log", ObservedPanel)}</Suspense>
      {show("Ladder", LadderPanel)}
      {show("Padding", PaddingPanel)}
      <div className="page-pair">
        {show("Findings", PageFindings)}
        {show("Device limits", LimitsPanel)}
      </div>
      <Tabs {...props} />
      {show("Traffic", TrafficFollower)}
    </>
  );
});

export function Results(): ReactElement {
  const props = usePanelProps();
  const isStale = useDocument(({ content, lastGood }) => content.source !== lastGood);
  return (
    <div className="page-results">
      <div className="page-answer">
        <Contained name="Verdict" retryOn={props}>
          <PageVerdict {...props} />
        </Contained>
        <ExplanationPanel />
      </div>
      <div className={isStale ? "page-panels page-stale" : "page-panels"}>{props && <Panels props={props} />}</div>
    </div>
  );
}
