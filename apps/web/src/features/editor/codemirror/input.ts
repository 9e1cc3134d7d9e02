import { EditorView } from "@codemirror/view";
import { findLink } from "@rungs/planner/link";
import { replaceText } from "../../../store/actions.ts";
import { endGesture, redo, undo } from "../../../store/store.ts";
import { IS_ERROR } from "../../intake/explanation.ts";
import { droppedTree, takeFiles } from "../../intake/take-files.ts";
import { takeIn } from "../../intake/take-in.ts";

/** A paste into the middle of the command that is longer than this may be a log, a config or a traceback. */
const MOST_PASTED_BLIND = 120;

/** Holds back a paste until it is known to be a command, so that anything else leaves the command alone. */
function screenPaste(view: EditorView, pasted: string): boolean {
  const { doc, selection } = view.state;
  const { from, to } = selection.main;
  const isWhole = doc.length - (to - from) < 1000 && (doc.sliceString(0, from) + doc.sliceString(to)).trim() === "";
  if (
    pasted.length < 2 ||
    (!isWhole && pasted.length <= MOST_PASTED_BLIND && !findLink(pasted) && !IS_ERROR.test(pasted))
  )
    return false;
  const insert = (): void => {
    endGesture();
    view.dispatch(view.state.replaceSelection(pasted), { userEvent: "input.paste", scrollIntoView: true });
  };
  takeIn(pasted, isWhole ? replaceText : insert);
  return true;
}

export const inputHandlers = EditorView.domEventHandlers({
  paste: ({ clipboardData }, view) => screenPaste(view, clipboardData?.getData("text/plain") ?? ""),
  beforeinput({ inputType, data, isComposing }, view) {
    // A phone's shake or menu asks for these. The history is the page's.
    const travel = { historyUndo: undo, historyRedo: redo }[inputType];
    travel?.();
    // A phone's keyboard pastes by typing all of it at once.
    return travel !== undefined || (inputType === "insertText" && !isComposing && screenPaste(view, data ?? ""));
  },
  // The page takes files, and `DropTarget` a folder.
  drop: ({ dataTransfer }) => {
    if (!dataTransfer?.files.length) return false;
    if (!droppedTree(dataTransfer)) takeFiles(dataTransfer.files);
    return true;
  },
});
