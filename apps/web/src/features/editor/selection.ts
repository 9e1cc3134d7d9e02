import type { Span } from "@rungs/formats";

export const COMMAND_BOX_ID = "launch-command";
export const REMARKS_ID = "launch-remarks";

export const SELECT_EVENT = "rungs:select";

/** Selects a stretch of the document's text in the editor, once that has loaded. */
export function selectInEditor(span: Span): void {
  document.getElementById(COMMAND_BOX_ID)?.dispatchEvent(new CustomEvent(SELECT_EVENT, { detail: span }));
}
