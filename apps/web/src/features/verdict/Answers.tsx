import type { Answer, Doubt } from "@rungs/formats/check";
import { type ReactElement, useId } from "react";
import { STATUSES } from "../../store/statuses.ts";
import { Button, ToneIcon, toneClass } from "../../ui/index.ts";
import { memoByValue } from "../../ui/memo-by-value.ts";
import "./answers.css";

interface Props {
  doubt: Doubt;
  /** Absent where the verdict is read-only. */
  onChoose?(choice: Answer["choice"]): void;
}

interface ChoicesProps extends Pick<Props, "onChoose"> {
  choices: Pick<Answer, "label" | "choice" | "isShown">[];
  outcomeId: string;
}

const Choices = memoByValue(function Choices({ choices, outcomeId, onChoose }: ChoicesProps): ReactElement {
  return (
    <span className="answers-choices">
      {choices.map(({ label, choice, isShown }) => (
        <Button
          key={label}
          size="small"
          aria-describedby={outcomeId}
          aria-current={isShown}
          disabled={!onChoose}
          onClick={() => onChoose?.(choice)}
        >
          {label}
        </Button>
      ))}
    </span>
  );
});

/** The one question that settles most. Answers with one outcome share a row. */
export function Answers({ doubt: { question, answers, matters }, onChoose }: Props): ReactElement {
  const id = useId();
  const outcomes = new Map(answers.map(({ outcome }) => [outcome.headline, STATUSES[outcome.status].tone]));
  return (
    <details className="answers" open={matters}>
      <summary>{`${question} The answer changes the verdict.`}</summary>
      {/* By place: the headlines change at each key, and new rows cost more than new words. */}
      {[...outcomes].map(([headline, tone], row) => (
        <div key={row} className="answers-row">
          <Choices
            choices={answers
              .filter(({ outcome }) => outcome.headline === headline)
              .map(({ label, choice, isShown }) => ({ label, choice, isShown }))}
            outcomeId={`${id}${row}`}
            onChoose={onChoose}
          />
          <span id={`${id}${row}`}>
            <span className={toneClass(tone)}>
              <ToneIcon tone={tone} />
            </span>
            {` ${headline}`}
          </span>
        </div>
      ))}
    </details>
  );
}
