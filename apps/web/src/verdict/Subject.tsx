import { findRelease, type Plan } from "@rungs/planner/engines";
import type { ReactElement } from "react";
import { memoByValue } from "../ui/memo-by-value.ts";

export interface SubjectOptions {
  /** Which of release, device and model were assumed. */
  assumed?: readonly string[];
  /** Goes to the form's field for one of them. */
  onField?(field: string): void;
  isExample?: boolean;
}

interface Words {
  names: Record<"engine" | "device" | "model", string>;
  remarks: string[];
}

export function subjectOf(plan: Plan): Words {
  const { engine, device, model } = plan.deployment;
  const names = { engine: findRelease(engine).label, device, model: model.name ?? model.architecture };
  if (!plan.starts) return { names, remarks: [] };
  const runner = plan.runner ? [`${plan.runner.toUpperCase()} runner`] : [];
  const mode = plan.mode === "TORCHAIR" ? [] : [`mode ${plan.mode}`];
  return { names, remarks: [...runner, ...mode, "free memory not checked"] };
}

/** The small line above the headline: what the verdict is about. */
export const Subject = memoByValue(function Subject(props: Words & SubjectOptions): ReactElement {
  const { names, remarks, assumed = [], onField, isExample } = props;
  return (
    <ul className="verdict-list verdict-subject">
      {isExample && (
        <li>
          <strong>Example</strong>
        </li>
      )}
      {Object.entries(names).map(([field, name]) => {
        const text = assumed.includes(field) ? `${name} (assumed)` : name;
        return (
          <li key={field}>
            {onField ? (
              <button type="button" className="text-button" title="Change it" onClick={() => onField(field)}>
                {text}
              </button>
            ) : (
              text
            )}
          </li>
        );
      })}
      {remarks.map((remark) => (
        <li key={remark}>{remark}</li>
      ))}
    </ul>
  );
});
