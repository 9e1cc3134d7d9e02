import { type ReactElement, useId } from "react";
import { Field, type FieldProps } from "./Field.tsx";

export interface SelectOption<Value extends string = string> {
  value: Value;
  label: string;
  /** Options with the same group are listed under it, after those with none. */
  group?: string;
  disabled?: boolean;
}

interface Props<Value extends string> extends FieldProps {
  value: Value;
  options: readonly SelectOption<Value>[];
  onChange(value: NoInfer<Value>): void;
}

export function Select<Value extends string>(props: Props<Value>): ReactElement {
  const { value, options, onChange, ...field } = props;
  const groups = [...new Set(options.flatMap((option) => option.group ?? []))];
  const optionsOf = (group: string | undefined): ReactElement[] =>
    options
      .filter((option) => option.group === group)
      .map((option) => (
        <option key={option.value} value={option.value} disabled={option.disabled}>
          {option.label}
        </option>
      ));
  return (
    <Field id={useId()} {...field}>
      {(control) => (
        <select {...control} value={value} onChange={(event) => onChange(event.target.value as Value)}>
          {optionsOf(undefined)}
          {groups.map((group) => (
            <optgroup key={group} label={group}>
              {optionsOf(group)}
            </optgroup>
          ))}
        </select>
      )}
    </Field>
  );
}
