import { formatNumber, INPUT_LIMITS, InputError } from "@rungs/planner/deployment";
import type { ReactElement } from "react";
import { TextField, type TextFieldProps } from "./TextField.tsx";

interface Props extends Omit<TextFieldProps, "value" | "onChange" | "onStep" | "inputMode" | "suggestions"> {
  value: number | undefined;
  min?: number;
  max?: number;
  /** What an arrow key adds. A step that is not whole allows fractions. */
  step?: number;
  /** Called only with a number within the bounds. */
  onChange(value: number): void;
  /** Lets the field be emptied. */
  onClear?(): void;
}

export function NumberField(props: Props): ReactElement {
  const { value, min = 0, max = INPUT_LIMITS.tokens, step = 1, onChange, onClear, ...field } = props;
  const whole = Number.isInteger(step);

  function change(text: string): void {
    // Where fractions are taken, a comma is the decimal mark: 0,125.
    const digits = whole ? text.trim().replace(/[,_ ](?=\d{3}(?!\d))/g, "") : text.trim().replace(",", ".");
    const number = digits === "" ? Number.NaN : Number(digits);
    if (digits === "" && onClear) onClear();
    else if (number >= min && number <= max && (!whole || Number.isInteger(number))) onChange(number);
    else throw new InputError(`Must be a ${whole ? "whole " : ""}number from ${min} to ${formatNumber(max)}.`);
  }

  return (
    <TextField
      {...field}
      value={String(value ?? "")}
      inputMode={whole ? "numeric" : "decimal"}
      onChange={change}
      onStep={(direction) => String(Math.min(max, Math.max(min, Number(((value ?? 0) + direction * step).toFixed(6)))))}
    />
  );
}
