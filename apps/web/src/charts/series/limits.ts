import { formatNumber } from "@rungs/planner/deployment";
import type { Axis, tokenMarks } from "@rungs/planner/engines";
import { textWidth } from "./scale.ts";
import type { Course, Scene } from "./scene.ts";

export type Limit = ReturnType<typeof tokenMarks>[number];

function schedulerLimit({ plan, end }: Course, axis: Axis): string {
  const { max_num_seqs, max_num_batched_tokens } = plan.facts;
  return axis === "decode" && end >= max_num_seqs
    ? `max requests ${formatNumber(max_num_seqs)}`
    : `token budget ${formatNumber(max_num_batched_tokens)}`;
}

/** Limits on the batch: upright lines. */
export function batchLimits({ present, baseline, axis }: Scene): Limit[] {
  const limits = [{ label: schedulerLimit(present, axis), value: present.end }];
  if (baseline && baseline.end !== present.end) {
    limits.push({ label: `baseline’s ${schedulerLimit(baseline, axis)}`, value: baseline.end });
  }
  return limits;
}

export interface PlacedLabel {
  text: string;
  /** The pixel at which the text ends. */
  right: number;
}

const LABEL_GAP = 14;

/** Lays labels in one row, each as near to where it wants to end as the others allow. The last are dropped first. */
export function placeLabels(wanted: readonly PlacedLabel[], left: number, right: number): PlacedLabel[] {
  const room = (labels: readonly PlacedLabel[]): number =>
    labels.reduce((sum, { text }) => sum + textWidth(text) + LABEL_GAP, 0);
  const labels = wanted
    .filter((_, index) => room(wanted.slice(0, index + 1)) <= right - left)
    .sort((first, second) => second.right - first.right);
  let edge = right;
  return labels.map((label, index) => {
    const end = Math.min(edge, Math.max(label.right, left + room(labels.slice(index))));
    edge = end - textWidth(label.text) - LABEL_GAP;
    return { text: label.text, right: end };
  });
}
