import { type ComponentType, lazy, memo, type ReactElement, Suspense } from "react";
import { PageFindings } from "../../features/findings/PageFindings.tsx";
import { ExplanationPanel } from "../../features/intake/ExplanationPanel.tsx";
import { useExplanation } from "../../features/intake/explanation.ts";
import { LadderPanel } from "../../features/ladder/LadderPanel.tsx";
import { LimitsPanel } from "../../features/limits/LimitsPanel.tsx";
import { PaddingPanel } from "../../features/padding/PaddingPanel.tsx";
import { TrafficFollower } from "../../features/traffic/TrafficFollower.tsx";
import { PageVerdict } from "../../features/verdict/PageVerdict.tsx";
import { DETAILS, PADDING } from "../../store/below-the-fold.ts";
import { usePanelProps } from "../../store/hooks.ts";
import type { PanelProps } from "../../store/panel-props.ts";
import { judgedSource } from "../../store/resting.ts";
import { changeView } from "../../store/show-tab.ts";
import { useDocument } from "../../store/store.ts";
import { Contained } from "../../ui/index.ts";
import { Awaiting } from "./Awaiting.tsx";
import { Tabs } from "./Tabs.tsx";

const ObservedPanel = lazy(async () => ({
  default: (await import("../../features/intake/ObservedPanel.tsx")).ObservedPanel,
}));

function contained(name: string, Panel: ComponentType<PanelProps>, props: PanelProps): ReactElement {
  return (
    <Contained name={name} retryOn={props}>
      <Panel {...props} onView={changeView} />
    </Contained>
  );
}

function WatchedPadding(props: PanelProps): ReactElement {
  return <PaddingPanel {...props} bodyRef={PADDING.watch} />;
}

const Padding = memo(function Padding(): ReactElement | undefined {
  const props = usePanelProps(PADDING.useSettled);
  return props && contained("Padding", WatchedPadding, props);
});

const Details = memo(function Details(): ReactElement | undefined {
  const props = usePanelProps(DETAILS.useSettled);
  if (props === undefined) return undefined;
  return (
    <div ref={DETAILS.watch} className="page-details">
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
  return (
    <>
      {props.log && <Suspense>{contained("Your start-up log", ObservedPanel, props)}</Suspense>}
      {contained("Ladder", LadderPanel, props)}
      <Padding />
      <Details />
    </>
  );
});

const Explanation = memo(function Explanation(): ReactElement {
  return (
    <Contained name="Explanation" retryOn={useExplanation()}>
      <ExplanationPanel />
    </Contained>
  );
});

export function Results(): ReactElement {
  const props = usePanelProps();
  const isStale = useDocument((state) => state.lastGood !== undefined && judgedSource(state) !== state.lastGood);
  return (
    <div className="page-results">
      <div className="page-answer">
        <Contained name="Verdict" retryOn={props}>
          <PageVerdict {...props} />
        </Contained>
        <Explanation />
      </div>
      <div className={isStale ? "page-panels page-stale" : "page-panels"}>
        {props ? <Panels props={props} /> : <Awaiting />}
      </div>
    </div>
  );
}
