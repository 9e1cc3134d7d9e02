import type { ReactElement } from "react";
import { emptyCaption } from "../caption.ts";
import { LadderChart } from "../LadderChart.tsx";
import { ladderLegend, SWATCH } from "../Legend.tsx";
import type { LadderPicture } from "../ladder-picture.ts";
import { textWidth } from "../series/scale.ts";

export const SHEET = { margin: 20, heading: 78 };

const LEGEND_GAP = 16;
/** A letter's width over its size, in the wide fonts that a viewer may fall back on. */
const LETTER_WIDTH = 0.65;

interface Props {
  picture: LadderPicture;
  title: string;
  subtitle: string;
}

/** The page's own chart, and over it the words that a picture needs to stand alone. */
export function ChartSheet({ picture, title, subtitle }: Props): ReactElement {
  const caption = emptyCaption(picture.scene);
  const entries = ladderLegend(picture);
  const detail = caption ? `${subtitle} · ${caption.title}` : subtitle;
  const fitted = (text: string, size: number): number =>
    Math.min(size, picture.frame.width / (text.length * LETTER_WIDTH));
  const leftOf = (index: number): number =>
    entries.slice(0, index).reduce((left, { label }) => left + SWATCH.width + 6 + textWidth(label) + LEGEND_GAP, 0);
  return (
    <>
      <svg aria-hidden="true">
        <text className="chart-strong" y={14} style={{ fontSize: fitted(title, 16) }}>
          {title}
        </text>
        <text y={34} style={{ fontSize: fitted(detail, 12) }}>
          {detail}
        </text>
        {entries.map(({ label, swatch }, index) => (
          <g key={label} transform={`translate(${leftOf(index)},52)`}>
            {swatch}
            <text x={SWATCH.width + 6} y={9.5}>
              {label}
            </text>
          </g>
        ))}
      </svg>
      <LadderChart picture={picture} />
    </>
  );
}
