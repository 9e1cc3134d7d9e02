import type { ReactElement, ReactNode } from "react";
import "./Field.css";

export interface FieldProps {
  label: string;
  /** Keeps the label for screen readers only, as in a table cell or a panel's tools. */
  hideLabel?: boolean;
  /** A line under the control. */
  hint?: ReactNode;
  /** What is wrong with the value. It replaces the hint. */
  error?: string;
  /** Shown on pointing at the label. */
  help?: string;
  className?: string;
}

interface ControlProps {
  id: string;
  className: string;
  "aria-invalid": boolean;
  "aria-describedby": string | undefined;
}

interface Props extends FieldProps {
  id: string;
  children(control: ControlProps): ReactNode;
}

/** The label and the message around any control. */
export function Field({ id, label, hideLabel, hint, error, help, className = "", children }: Props): ReactElement {
  const message = error ?? hint;
  const messageId = message ? `${id}-message` : undefined;
  return (
    <div className={`field ${className}`}>
      <label htmlFor={id} title={help} className={hideLabel ? "visually-hidden" : "field-label"}>
        {label}
      </label>
      {children({ id, className: "field-control", "aria-invalid": error !== undefined, "aria-describedby": messageId })}
      {message && (
        <p id={messageId} className={error ? "field-message field-error" : "field-message"}>
          {message}
        </p>
      )}
    </div>
  );
}
