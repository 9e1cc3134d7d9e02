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
import { useAfterTyping, watchDetails } from "../store/use-after-typing.ts";
import { Contained } from "../ui/index.ts";
import { PageVerdict } from "../verdict/PageVerdict.tsx";
import { Awaiting } from "./Awaiting.tsx";
import { changeView } from "./show-tab.ts";
import { Tabs } from "./Tabs.tsx";

const ObservedPanel = lazy(async () => ({ default: (await import("../intake/ObservedPanel.tsx")).ObservedPanel }));

function contained(name: string, Panel: ComponentType<PanelProps>, props: PanelProps): ReactElement {
  return (
    <Contained name={name} retryOn={props}>
      <Panel {...props} onView={changeView} />
    </Contained>
  );
}

const Details = memo(function Details({ props }: { props: PanelProps }): ReactElement {
  return (
    <div ref={watchDetails} className="page-details">
      <div className="page-pair">
        {contained("Findings", PageFindings, props)}
        {contained("Device limits", LimitsPanel, props)}
      </div>
      <Tabs {...props} />
      {contained("Traffic", TrafficFollower, props)}
    </div>
  );
});

const Panels = memo(function Panels({ props }: { props: PanelProps }): ReactElement {
  const settled = useAfterTyping(props);
  // Their own controls change the view and the traffic, and must never lag.
  const hasOwnInput = settled.view !== props.view || settled.traffic !== props.traffic;
  return (
    <>
      <Suspense>{props.observed && contained("Your start-up log", ObservedPanel, props)}</Suspense>
      {contained("Ladder", LadderPanel, props)}
      {contained("Padding", PaddingPanel, props)}
      <Details props={hasOwnInput ? props : settled} />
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
      <div className={isStale ? "page-panels page-stale" : "page-panels"}>
        {props ? <Panels props={props} /> : <Awaiting />}
      </div>
    </div>
  );
}
