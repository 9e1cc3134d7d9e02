import type { LinkedNode } from "@rungs/planner/link";
import type { ImportedDeployment } from "./types.ts";

/** What a command that Rungs wrote says about itself in comments, so that it holds wherever the text is copied. */
export type Annotations = Pick<ImportedDeployment, "assumed" | "node">;

export const VARIABLES_REMINDER = "This file cannot set variables. Before starting, run:";

export const FIELD_WORDS = { engine: "release", device: "device", model: "model" } as const;
const FIELDS = Object.keys(FIELD_WORDS) as (keyof typeof FIELD_WORDS)[];

const ASSUMED = /^# Assumed, not known: ([a-z, ]{1,40})\r?$/gm;
const NODE = /^# Node(?: \(([\w, ]{1,60})\))?(?: of data-parallel group (\d{1,4}))?\r?$/gm;

export function writeAnnotations({ assumed = [], label, group }: Omit<LinkedNode, "deployment">): string[] {
  const node = [label && ` (${label})`, group && ` of data-parallel group ${group}`].filter(Boolean).join("");
  return [
    ...(assumed.length > 0 ? [`Assumed, not known: ${assumed.map((field) => FIELD_WORDS[field]).join(", ")}`] : []),
    ...(node ? [`Node${node}`] : []),
  ];
}

export function readAnnotations(text: string): Annotations {
  const words = [...text.matchAll(ASSUMED)].flatMap(([, list = ""]) => list.split(/, */));
  const assumed = FIELDS.filter((field) => words.includes(FIELD_WORDS[field]));
  const nodes = [...text.matchAll(NODE)];
  // A script with several does not tell which is whose.
  const [, label, group] = (nodes.length === 1 && nodes[0]) || [];
  return {
    ...(assumed.length > 0 && { assumed }),
    ...((label || group) && { node: { label, group: group === undefined ? undefined : Number(group) } }),
  };
}
