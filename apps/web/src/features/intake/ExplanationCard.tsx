import type { Explanation } from "@rungs/formats/logs/errors";
import type { Finding } from "@rungs/planner/findings";
import { type ReactElement, useEffect, useRef } from "react";
import { allReports } from "../../store/nodes.ts";
import { useDocument } from "../../store/store.ts";
import { Badge, Button, Panel } from "../../ui/index.ts";
import { useExplanation } from "./explanation.ts";
import { type Prediction, predictionOf } from "./prediction.ts";
import "./intake.css";

interface EntryProps {
  badge: ReactElement;
  entry: { cause: string; fix?: string; line: number };
  prediction?: Prediction;
}

function Entry({ badge, entry, prediction }: EntryProps): ReactElement {
  const quote = useExplanation(({ quotes }) => quotes?.get(entry.line));
  return (
    <dl className="explanation-entry">
      <dt>Line {entry.line}</dt>
      <dd>
        <samp>{quote}</samp> {badge}
      </dd>
      <dt>Cause</dt>
      <dd>{entry.cause}</dd>
      {prediction && (
        <>
          <dt>Predicted</dt>
          <dd>
            <strong>{prediction.isPredicted ? "Yes." : "No."}</strong> {prediction.text}
          </dd>
        </>
      )}
      {entry.fix && (
        <>
          <dt>{prediction?.isPredicted === false ? "Usual fix" : "Fix"}</dt>
          <dd>{entry.fix}</dd>
        </>
      )}
    </dl>
  );
}

/** Those of every node, as the error can be any node's. Undefined where the text gives no plan. */
function useFindings(): Finding[] | undefined {
  const source = useDocument(({ content }) => content.source);
  const planned = allReports(source).filter(({ plan }) => plan);
  return planned.length === 0 ? undefined : planned.flatMap(({ findings }) => findings);
}

export function ExplanationCard({ explanation }: { explanation: Explanation }): ReactElement {
  const findings = useFindings();
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (explanation) card.current?.scrollIntoView({ block: "nearest" });
  }, [explanation]);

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
            prediction={findings && predictionOf(entry.meaning, findings)}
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
