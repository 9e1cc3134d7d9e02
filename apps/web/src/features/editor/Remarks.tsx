import { lineAt } from "@rungs/formats";
import type { Remark } from "@rungs/formats/check";
import { count } from "@rungs/planner/deployment";
import type { ReactElement } from "react";
import { useShallow } from "zustand/react/shallow";
import { useDocument } from "../../store/store.ts";
import { understand } from "../../store/understand.ts";
import { Disclosure, ToneIcon, toneClass } from "../../ui/index.ts";
import { REMARKS_ID, selectInEditor } from "./selection.ts";

const MOST_LISTED = 20;
/** A mistyped option is only a note where the release is unknown, and must still be seen. */
const MOST_NOTES_UNFOLDED = 2;

function RemarkList({ remarks }: { remarks: Remark[] }): ReactElement {
  const text = useDocument(({ resting }) => resting.text);
  return (
    <ul>
      {remarks.slice(0, MOST_LISTED).map(({ severity, span, text: said }, index) => (
        <li key={index} className={toneClass(severity)}>
          <ToneIcon tone={severity} />
          <p>
            {span && (
              <button type="button" className="text-button" onClick={() => selectInEditor(span)}>
                Line {lineAt(text, span.from)}
              </button>
            )}{" "}
            {said}
          </p>
        </li>
      ))}
      {remarks.length > MOST_LISTED && <li className="muted">And {remarks.length - MOST_LISTED} more.</li>}
    </ul>
  );
}

/** What is wrong with the text, and where. */
export function Remarks(): ReactElement {
  const remarks = useDocument(useShallow(({ resting }) => understand(resting).remarks));
  const notes = remarks.filter((remark) => remark.severity === "note");
  const folded = notes.length > MOST_NOTES_UNFOLDED ? notes : [];
  const open = [...remarks.filter((remark) => remark.severity !== "note"), ...(folded.length > 0 ? [] : notes)];
  return (
    <div className="remarks">
      <div id={REMARKS_ID} role="status">
        {open.length > 0 && <RemarkList remarks={open} />}
      </div>
      {folded.length > 0 && (
        <Disclosure summary={`${count(folded.length, "note")} on the text`}>
          <RemarkList remarks={folded} />
        </Disclosure>
      )}
    </div>
  );
}
