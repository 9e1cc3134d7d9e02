import type { Question as Asked } from "@rungs/formats/resolve";
import { isOptionPath, type Json, OPTIONS } from "@rungs/planner/deployment";
import { type KeyboardEvent, type ReactElement, useState } from "react";
import { flushSync } from "react-dom";
import { edit } from "../../store/actions.ts";
import { Button, Note, TextField } from "../../ui/index.ts";
import { fieldClass, goToNextQuestion } from "./go-to-field.ts";
import { jsonOrText, valueOfText } from "./option-text.ts";

/** Asks for a value that the text passes but does not show. The answer is written into the text. */
export function Question({ field: path, text }: Asked): ReactElement {
  const [answer, setAnswer] = useState<{ typed: string; value: Json }>({ typed: "", value: null });

  function submit(): void {
    // The answered question goes, and the focus would go with it.
    if (answer.value !== null && flushSync(() => edit([{ path, value: answer.value }]))) goToNextQuestion();
  }

  function press(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    // Or the key would reach the command box as a line break.
    event.preventDefault();
    submit();
  }

  function type(typed: string): void {
    setAnswer({ typed: answer.typed, value: null });
    setAnswer({ typed, value: isOptionPath(path) ? valueOfText(path, typed) : jsonOrText(typed.trim() || "null") });
  }

  return (
    <Note tone="warning">
      {text}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: Enter in the field stands for the button beside it */}
      <div className="form-answer" onKeyDown={press}>
        <TextField
          label={`Answer: ${isOptionPath(path) ? OPTIONS[path].label : path}`}
          hideLabel
          className={fieldClass("answer")}
          value={answer.typed}
          onChange={type}
        />
        <Button disabled={answer.value === null} onClick={submit}>
          Use this value
        </Button>
      </div>
    </Note>
  );
}
