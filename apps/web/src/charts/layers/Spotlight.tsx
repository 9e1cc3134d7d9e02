import type { ReactElement } from "react";
import { useSpotlight } from "../../store/spotlight.ts";
import { Line } from "../Plot.tsx";
import { groupByPixel } from "../series/ranges.ts";
import { type Course, courseOf, type Scene } from "../series/scene.ts";
import { boxPath, type Frame, type Stroke } from "../series/strokes.ts";

interface Props {
  scene: Scene;
  frame: Frame;
  /** This chart's series for another plan. */
  strokesOf(course: Course): Stroke[];
}

/** The batches of the finding pointed at, and a proposed ladder. Only this layer is drawn again when they change. */
export function Spotlight({ scene, frame, strokesOf }: Props): ReactElement | null {
  const finding = useSpotlight((spotlight) => spotlight.finding);
  const preview = useSpotlight((spotlight) => spotlight.preview);
  if (!finding && !preview) return null;
  const { horizontal, vertical } = frame;
  const hit = (finding?.batches ?? []).filter(({ axis }) => axis === scene.axis);
  const boxes = groupByPixel(hit, horizontal).map(({ from, to }) =>
    boxPath(horizontal.at(from - 1), horizontal.at(to), vertical.end, vertical.start),
  );
  return (
    <g>
      {boxes.length > 0 && <path className="chart-lit" d={boxes.join("")} />}
      {preview && <Line className="chart-preview" strokes={strokesOf(courseOf(preview, scene.axis))} frame={frame} />}
    </g>
  );
}
