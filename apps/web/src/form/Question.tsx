import type { Question as Asked } from "@rungs/formats/resolve";
import { isOptionPath, type Json, OPTIONS } from "@rungs/planner/deployment";
import { type ReactElement, useState } from "react";
import { edit } from "../store/actions.ts";
import { Button, Note, TextField } from "../ui/index.ts";
import { fieldClass } from "./go-to-field.ts";
import { jsonOrText, valueOfText } from "./option-text.ts";

/** Asks for a value that the text passes but does not show. The answer is written into the text. */
export function Question({ field: path, text }: Asked): ReactElement {
  const [answer, setAnswer] = useState<{ typed: string; value: Json }>({ typed: "", value: null });
  const submit = (): void => void (answer.value !== null && edit([{ path, value: answer.value }]));

  function type(typed: string): void {
    setAnswer({ typed: answer.typed, value: null });
    setAnswer({ typed, value: isOptionPath(path) ? valueOfText(path, typed) : jsonOrText(typed.trim() || "null") });
  }

  return (
    <Note tone="warning">
      {text}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: Enter in the field stands for the button beside it */}
      <div
        className="form-answer"
        onKeyDown={(event) => event.key === "Enter" && event.target instanceof HTMLInputElement && submit()}
      >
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
