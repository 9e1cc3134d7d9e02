import { givenValue, OPTION_PATHS, OPTIONS } from "@rungs/planner/deployment";
import type { ReactElement } from "react";
import { textOfValue } from "../../features/form/option-text.ts";
import { useUnderstanding } from "../../store/hooks.ts";
import { asksForValue } from "../../store/understand.ts";
import { Panel } from "../../ui/index.ts";

/** Stands where the charts will be, while the text has not yet given a plan. */
export function Awaiting(): ReactElement {
  const understanding = useUnderstanding();
  const { launch, questions } = understanding;
  const read = OPTION_PATHS.flatMap((path) => {
    const value = launch && givenValue(launch.imported, path);
    return value === undefined ? [] : { path, text: textOfValue(value) };
  });
  const answered = questions.length > 1 ? `all ${questions.length} questions are answered` : "that is answered";
  return (
    <Panel title="No ladder yet" className="page-awaiting">
      <svg className="page-awaiting-stairs" viewBox="0 0 240 64" aria-hidden="true">
        <path d="M2 62h22V52h30V42h42V30h58V16h84" />
      </svg>
      <p>
        The ladder, its padding, the findings and the device limits appear here once{" "}
        {asksForValue(understanding) ? answered : "the command can be read"}.
      </p>

      {read.length > 0 && <h3>Read so far</h3>}
      <dl>
        {read.map(({ path, text }) => (
          <div key={path}>
            <dt>{OPTIONS[path].label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
