import { type ReactElement, type ReactNode, useId } from "react";
import "./Segmented.css";

interface Props<Value extends string> {
  /** The group's name, for screen readers. */
  label: string;
  value: Value | undefined;
  options: readonly { value: Value; label: ReactNode }[];
  onChange(value: NoInfer<Value>): void;
}

/** A few choices side by side: radio buttons, so the arrow keys work. */
export function Segmented<Value extends string>({ label, value, options, onChange }: Props<Value>): ReactElement {
  const name = useId();
  return (
    <div className="segmented" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.value}>
          <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
          {option.label}
        </label>
      ))}
    </div>
  );
}
