import type { Plan } from "@rungs/planner/engines";
import type { View } from "@rungs/planner/link";
import type { Traffic } from "@rungs/planner/traffic";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { ladderPicture } from "../ladder-picture.ts";
import { sceneOf } from "../series/scene.ts";
import { AXIS_WORDS } from "../words.ts";
import { ChartSheet, SHEET } from "./ChartSheet.tsx";
import { svgElement, withStylesResolved } from "./standalone.ts";

interface ImageOptions {
  baseline?: Plan;
  traffic?: Traffic;
  /** The verdict's headline. */
  title: string;
  /** The model, the release and the device. */
  subject: string;
}

const CHART_WIDTH = 920;
const PNG_SCALE = 2;

/** The ladder chart as an SVG file that refers to nothing outside itself, in the page's theme. */
export function chartSvg(plan: Plan, view: View, options: ImageOptions): string {
  const { title, subject, baseline, traffic } = options;
  const picture = ladderPicture(sceneOf(plan, baseline, view), traffic, CHART_WIDTH);
  const subtitle = `${subject} · ${AXIS_WORDS[picture.scene.axis].name}`;

  const host = document.body.appendChild(document.createElement("div"));
  host.className = "chart chart-offstage";
  const root = createRoot(host);
  try {
    flushSync(() => root.render(<ChartSheet picture={picture} title={title} subtitle={subtitle} />));
    const { margin, heading } = SHEET;
    const [width, height] = [CHART_WIDTH + 2 * margin, picture.frame.height + heading + 2 * margin];
    const parts = [...host.querySelectorAll("svg")].map((part, index) =>
      svgElement("g", { transform: `translate(${margin},${margin + index * heading})` }, withStylesResolved(part)),
    );
    const image = svgElement("svg", { width, height, viewBox: `0 0 ${width} ${height}`, role: "img" }, [
      svgElement("title", {}, [title]),
      svgElement("rect", { width, height, fill: getComputedStyle(host).backgroundColor }),
      ...parts,
    ]);
    // XML forbids control characters, even escaped, and a model's name may hold them.
    return new XMLSerializer().serializeToString(image).replace(/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu, " ");
  } finally {
    root.unmount();
    host.remove();
  }
}

export async function chartPng(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}
