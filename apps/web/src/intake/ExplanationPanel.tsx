import { type ReactElement, useEffect, useRef } from "react";
import { Badge, Button, Panel } from "../ui/index.ts";
import { useExplanation } from "./explanation.ts";
import "./intake.css";

interface EntryProps {
  badge: ReactElement;
  entry: { cause: string; fix?: string; line: number };
}

function Entry({ badge, entry }: EntryProps): ReactElement {
  const quote = useExplanation(({ quotes }) => quotes?.get(entry.line));
  return (
    <dl className="explanation-entry">
      <dt>Line {entry.line}</dt>
      <dd>
        <samp>{quote}</samp> {badge}
      </dd>
      <dt>Cause</dt>
      <dd>{entry.cause}</dd>
      {entry.fix && (
        <>
          <dt>Fix</dt>
          <dd>{entry.fix}</dd>
        </>
      )}
    </dl>
  );
}

export function ExplanationPanel(): ReactElement | null {
  const { explanation } = useExplanation();
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (explanation) card.current?.scrollIntoView({ block: "nearest" });
  }, [explanation]);
  if (explanation === undefined) return null;

  const { errors, unrelated } = explanation;
  const close = (
    <Button size="small" variant="quiet" onClick={() => useExplanation.setState({ explanation: undefined })}>
      Close
    </Button>
  );
  return (
    <div ref={card} role="status">
      <Panel title="What this error means" tools={close}>
        {errors.map((entry) => (
          <Entry
            key={`${entry.line} ${entry.meaning}`}
            entry={entry}
            badge={<Badge tone="error">{entry.meaning}</Badge>}
          />
        ))}
        {unrelated.map((entry) => (
          <Entry key={`${entry.line} ${entry.cause}`} entry={entry} badge={<Badge>Not about graphs</Badge>} />
        ))}
        {errors.length + unrelated.length === 0 && (
          <p>
            None of the graph errors that Rungs knows is in this text. Try the first error in the log, not the last.
          </p>
        )}
      </Panel>
    </div>
  );
}
