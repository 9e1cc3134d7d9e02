import type { Plan } from "@rungs/planner/engines";
import { familyOf } from "@rungs/planner/engines";
import type { ReactElement } from "react";
import { type Assumed, markedNames, type Names } from "../../store/assumed.ts";
import { memoByValue } from "../../ui/memo-by-value.ts";

export interface SubjectOptions {
  /** Goes to the form's field for the release, the device or the model. */
  onField?(field: string): void;
  isExample?: boolean;
}

interface Words {
  names: Names;
  remarks: string[];
}

export function subjectOf(plan: Plan, assumed: Assumed): Words {
  const names = markedNames(plan.deployment, assumed);
  if (!plan.starts) return { names, remarks: [] };
  const runner = plan.runner ? [`${plan.runner.toUpperCase()} runner`] : [];
  // A family that is switched on has no mode to choose.
  const mode = familyOf(plan.deployment.engine).switch && plan.mode !== "NONE" ? [] : [`mode ${plan.mode}`];
  return { names, remarks: [...runner, ...mode, "free memory not checked"] };
}

/** The small line above the headline: what the verdict is about. */
export const Subject = memoByValue(function Subject(props: Words & SubjectOptions): ReactElement {
  const { names, remarks, onField, isExample } = props;
  return (
    <ul className="verdict-list verdict-subject">
      {isExample && (
        <li>
          <strong>Example</strong>
        </li>
      )}
      {Object.entries(names).map(([field, name]) => (
        <li key={field}>
          {onField ? (
            <button type="button" className="text-button" title="Change it" onClick={() => onField(field)}>
              {name}
            </button>
          ) : (
            name
          )}
        </li>
      ))}
      {remarks.map((remark) => (
        <li key={remark}>{remark}</li>
      ))}
    </ul>
  );
});
