import { InputError } from "@rungs/planner/deployment";
import { type KeyboardEvent, type ReactElement, useId, useState } from "react";
import { Field, type FieldProps } from "./Field.tsx";

export interface TextFieldProps extends FieldProps {
  value: string;
  placeholder?: string;
  suggestions?: readonly string[];
  inputMode?: "numeric" | "decimal";
  disabled?: boolean;
  /** Called at each keystroke. Throw an `InputError` to refuse the text: it stays in the field, with the message. */
  onChange(text: string): void;
  /** Called after a refusal, to take back what earlier keys of the same value did. */
  onRefuse?(): void;
  /** The text that the up (1) or down (-1) arrow gives. */
  onStep?(direction: 1 | -1): string;
}

interface Draft {
  text: string;
  /** Set on a refused text, which lasts until it is mended or the value changes from outside. */
  refusal?: { message: string; over?: string };
}

/** Holds what is being typed, so that a half-typed value is neither applied nor lost. */
export function TextField(props: TextFieldProps): ReactElement {
  const { value, placeholder, suggestions, inputMode, disabled, onChange, onRefuse, onStep, ...field } = props;
  const id = useId();
  const [draft, setDraft] = useState<Draft>();
  // The value that it stands over is known only once `onRefuse` has had its effect.
  if (draft?.refusal && draft.refusal.over !== value)
    setDraft(draft.refusal.over === undefined ? { ...draft, refusal: { ...draft.refusal, over: value } } : undefined);

  function type(text: string): void {
    try {
      onChange(text);
      setDraft({ text });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      onRefuse?.();
      setDraft({ text, refusal: { message: error.message } });
    }
  }

  function press(event: KeyboardEvent): void {
    const undoes = (event.ctrlKey || event.metaKey) && /^[zy]$/i.test(event.key);
    if (event.key === "Escape" || undoes) setDraft(undefined);
    if (!onStep || (event.key !== "ArrowUp" && event.key !== "ArrowDown")) return;
    event.preventDefault();
    type(onStep(event.key === "ArrowUp" ? 1 : -1));
  }

  return (
    <Field id={id} {...field} error={draft?.refusal?.message ?? field.error}>
      {(control) => (
        <>
          <input
            {...control}
            value={draft?.text ?? value}
            placeholder={placeholder}
            inputMode={inputMode}
            disabled={disabled}
            list={suggestions && `${id}-list`}
            autoComplete="off"
            autoCapitalize="off"
            spellCheck={false}
            onChange={(event) => type(event.target.value)}
            onKeyDown={press}
            onBlur={() => draft?.refusal || setDraft(undefined)}
          />
          {suggestions && (
            <datalist id={`${id}-list`}>
              {suggestions.map((suggestion) => (
                <option key={suggestion} value={suggestion} />
              ))}
            </datalist>
          )}
        </>
      )}
    </Field>
  );
}
