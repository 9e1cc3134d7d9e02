import type { Answer, Doubt } from "@rungs/formats/check";
import type { ReactElement } from "react";
import { STATUSES } from "../../store/statuses.ts";
import { Button, ToneIcon, toneClass } from "../../ui/index.ts";
import "./answers.css";

interface Props {
  doubt: Doubt;
  /** Absent where the verdict is read-only. */
  onChoose?(choice: Answer["choice"]): void;
}

/** The one question that settles most. Answers with one outcome share a row. */
export function Answers({ doubt: { question, answers, matters }, onChoose }: Props): ReactElement {
  const outcomes = new Map(answers.map(({ outcome }) => [outcome.headline, STATUSES[outcome.status].tone]));
  return (
    <details className="answers" open={matters}>
      <summary>{question} The answer changes the verdict.</summary>
      {/* By place: the headlines change at each key, and new rows cost more than new words. */}
      {[...outcomes].map(([headline, tone], row) => (
        <div key={row} className="answers-row">
          <span className="answers-choices">
            {answers
              .filter(({ outcome }) => outcome.headline === headline)
              .map(({ label, choice, isShown }) => (
                <Button
                  key={label}
                  size="small"
                  aria-label={`${label}: ${headline}`}
                  aria-current={isShown}
                  disabled={!onChoose}
                  onClick={() => onChoose?.(choice)}
                >
                  {label}
                </Button>
              ))}
          </span>
          <span>
            <span className={toneClass(tone)}>
              <ToneIcon tone={tone} />
            </span>{" "}
            {headline}
          </span>
        </div>
      ))}
    </details>
  );
}
