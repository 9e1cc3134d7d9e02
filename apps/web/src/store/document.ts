import type { CheckChoices, Files } from "@rungs/formats/check";
import type { Deployment } from "@rungs/planner/deployment";
import type { View } from "@rungs/planner/link";
import type { Traffic } from "@rungs/planner/traffic";

/** All that a plan is derived from. It is never changed in place: what is derived is cached by its identity. */
export interface Source extends Files {
  /** The operator's own text. It never enters a link. */
  text: string;
  /** Which of the text's launches is shown. */
  launch: number;
  choices: CheckChoices;
}

/** What undo steps through. */
export interface Content {
  source: Source;
  baseline?: Deployment;
  traffic?: Traffic;
}

/** The one document: what a reload, back and forward bring back. */
export interface PageDocument {
  content: Content;
  view: View;
  /** The latest source that gave a plan. Its picture stays up while the text is half typed. */
  lastGood: Source | undefined;
}

export function sourceOf(text: string): Source {
  return { text, launch: 0, choices: {} };
}
