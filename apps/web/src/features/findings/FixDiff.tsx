import type { Fix } from "@rungs/planner/findings";
import { memo, type ReactElement, type ReactNode } from "react";
import type { Source } from "../../store/document.ts";
import { rewriteGroup } from "../../store/rewrite.ts";
import { Disclosure } from "../../ui/index.ts";
import { diffLines } from "./diff-lines.ts";

const MOST_LINES = 24;
/** Each diff reads the whole text again, so those of a longer one wait to be asked for. */
const MOST_UNASKED = 200_000;

interface Props {
  source: Source;
  fix: Fix;
}

/** A browser would break a line at a flag's hyphens. */
function withWholeFlags(text: string): ReactNode[] {
  return text.split(/((?<![\w-])--?[a-z][\w.-]*)/i).map((piece, index) =>
    index % 2 === 0 ? (
      piece
    ) : (
      <span key={index} className="diff-flag">
        {piece}
      </span>
    ),
  );
}

const Diff = memo(function Diff({ source, fix }: Props): ReactElement {
  const result = rewriteGroup(source, fix);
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
              {parts.map(({ kind, text }, index) =>
                kind === "same" ? (
                  <span key={index}>{withWholeFlags(text)}</span>
                ) : (
                  <Changed key={index}>{withWholeFlags(text)}</Changed>
                ),
              )}
            </code>
          </div>
        );
      })}
      {lines.length > MOST_LINES && <p className="field-message">And {lines.length - MOST_LINES} more lines.</p>}
      {result.note && <p className="field-message">{result.note}</p>}
    </figure>
  );
});

/** What a fix would do to the operator's own text. */
export function FixDiff(props: Props): ReactElement {
  const diff = <Diff {...props} />;
  return props.source.text.length > MOST_UNASKED ? <Disclosure summary="Change to your text">{diff}</Disclosure> : diff;
}
