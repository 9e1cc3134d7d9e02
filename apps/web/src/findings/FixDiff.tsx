import type { Edit } from "@rungs/planner/deployment";
import { memo, type ReactElement } from "react";
import type { Source } from "../store/document.ts";
import { understand } from "../store/understand.ts";
import { diffLines } from "./diff-lines.ts";

const MOST_LINES = 24;

interface Props {
  source: Source;
  edits: Edit[];
}

/** What a fix would do to the operator's own text. */
export const FixDiff = memo(function FixDiff({ source, edits }: Props): ReactElement | null {
  const result = understand(source).launch?.rewrite(edits);
  if (result === undefined) return null;
  if ("refused" in result)
    return <p className="field-message">This cannot be written into your text. {result.refused}</p>;
  const lines = diffLines(source.text, result.text);
  return (
    <figure className="diff" aria-label="Change to your text">
      {lines.slice(0, MOST_LINES).map(({ side, number, parts }) => {
        const Changed = side === "added" ? "ins" : "del";
        return (
          <div key={`${side} ${number}`} className={`diff-line diff-${side}`}>
            <span className="diff-gutter">
              {number} {side === "added" ? "+" : "−"}
            </span>
            <code>
              {parts.map(({ kind, text }, index) => (kind === "same" ? text : <Changed key={index}>{text}</Changed>))}
            </code>
          </div>
        );
      })}
      {lines.length > MOST_LINES && <p className="field-message">And {lines.length - MOST_LINES} more lines.</p>}
    </figure>
  );
});
