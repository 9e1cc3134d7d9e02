import { memo, type ReactElement, useMemo } from "react";
import { BatchCursor } from "../../charts/BatchCursor.tsx";
import { emptyCaption } from "../../charts/caption.ts";
import type { Keys } from "../../charts/keys.ts";
import { LadderChart } from "../../charts/LadderChart.tsx";
import { Legend, ladderLegend } from "../../charts/Legend.tsx";
import { type LadderPicture, ladderPicture } from "../../charts/ladder-picture.ts";
import { Spotlight } from "../../charts/layers/Spotlight.tsx";
import { rangeAt } from "../../charts/series/ranges.ts";
import { sizeHolding } from "../../charts/series/rungs.ts";
import { staircase } from "../../charts/series/staircase.ts";
import { useScene } from "../../charts/use-scene.ts";
import { useWidth } from "../../charts/use-width.ts";
import { AXIS_WORDS } from "../../charts/words.ts";
import type { PanelProps } from "../../store/panel-props.ts";
import { Disclosure, Panel, Segmented } from "../../ui/index.ts";
import "./LadderPanel.css";
import { LadderTable } from "./LadderTable.tsx";
import { RungRail } from "./RungRail.tsx";
import { RungTools } from "./RungTools.tsx";
import { ladderReadout } from "./readout.ts";
import { type RungEditor, useRungEditor } from "./use-rung-editor.ts";

const AXES = (["decode", "mixed"] as const).map((value) => ({ value, label: AXIS_WORDS[value].name }));
const SCALES = [
  { value: "linear", label: "Linear" },
  { value: "log", label: "Log" },
] as const;

function rungKeys(editor: RungEditor, { scene: { present } }: LadderPicture, batch: number): Keys {
  const remove = (): void => {
    const size = rangeAt(present.sweep?.segments ?? [], batch)?.size;
    if (size !== undefined) editor.change({ remove: size });
  };
  return { "+": () => editor.change({ add: sizeHolding(batch, present) }), Delete: remove, Backspace: remove };
}

function Ladder(props: PanelProps): ReactElement {
  const { plan, traffic, onView, actions } = props;
  const scene = useScene(props);
  const [measure, width] = useWidth();
  const editor = useRungEditor(plan, scene.axis, actions);
  const picture = useMemo(() => ladderPicture(scene, traffic, width), [scene, traffic, width]);
  const { frame, shares } = picture;
  const chart = useMemo(
    () => (
      <LadderChart picture={picture}>
        <Spotlight scene={scene} frame={frame} strokesOf={({ sweep }) => staircase(sweep, frame.horizontal)} />
      </LadderChart>
    ),
    [picture, scene, frame],
  );
  const caption = emptyCaption(scene);
  // Only an empty plot has room for words: a running server's steps and limits can be anywhere in it.
  const message = caption && (
    <p className="chart-message">
      <strong>{caption.title}.</strong> {caption.detail}
    </p>
  );
  return (
    <>
      <Legend entries={ladderLegend(picture)} />
      {plan.starts && message}
      <div ref={measure} className="chart ladder-chart">
        {chart}
        {!plan.starts && message}
        <BatchCursor
          label="Batch on the ladder chart"
          scene={scene}
          frame={frame}
          read={(batch) => ladderReadout(picture, batch)}
          onView={props.lacksInspector ? undefined : onView}
          extra={
            editor && { keysAt: (batch) => rungKeys(editor, picture, batch), help: "+ adds a rung · Delete removes it" }
          }
        />
        {editor && <RungRail picture={picture} editor={editor} />}
      </div>
      {editor && actions && (
        <RungTools
          editor={editor}
          actions={actions}
          beyond={scene.present.rungs.filter((size) => size > scene.shown * scene.present.unit).length}
        />
      )}
      {scene.present.sweep && (
        <Disclosure summary="Ladder as a table">
          <LadderTable caption="Ladder by batch" sweep={scene.present.sweep} shares={shares} />
        </Disclosure>
      )}
      {scene.baseline?.sweep && (
        <Disclosure summary="Baseline as a table">
          <LadderTable caption="Baseline’s ladder by batch" sweep={scene.baseline.sweep} shares={shares} />
        </Disclosure>
      )}
    </>
  );
}

const AxisTools = memo(function AxisTools({ view, onView }: Pick<PanelProps, "view" | "onView">): ReactElement {
  return (
    <>
      <Segmented
        label="Batch axis"
        value={view.axis ?? "decode"}
        options={AXES}
        onChange={(axis) => onView({ axis })}
      />
      <Segmented
        label="Scale"
        value={view.scale ?? "linear"}
        options={SCALES}
        onChange={(scale) => onView({ scale })}
      />
    </>
  );
});

export function LadderPanel(props: PanelProps): ReactElement {
  return (
    <Panel title="Ladder" tools={<AxisTools view={props.view} onView={props.onView} />}>
      <Ladder {...props} />
    </Panel>
  );
}
