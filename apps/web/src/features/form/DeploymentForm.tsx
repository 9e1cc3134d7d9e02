import { resolveLaunch } from "@rungs/formats/resolve";
import type { Deployment } from "@rungs/planner/deployment";
import { findRelease } from "@rungs/planner/engines";
import { memo, type ReactElement } from "react";
import type { Source } from "../../store/document.ts";
import { useLastGood, useUnderstanding } from "../../store/hooks.ts";
import { endGesture, useDocument } from "../../store/store.ts";
import type { Understanding } from "../../store/understand.ts";
import { EngineFields } from "./EngineFields.tsx";
import { ModelFields } from "./ModelFields.tsx";
import { OptionSections } from "./OptionSections.tsx";
import { Provenance } from "./Provenance.tsx";
import { Question } from "./Question.tsx";
import "./form.css";

/** While a question is open there is no deployment, but the form shows all that is known. This is never planned. */
function knownSoFar({ deployment, launch }: Understanding, choices: Source["choices"]): Deployment | undefined {
  if (deployment || !launch) return deployment;
  return resolveLaunch({ ...launch.imported, unknown_args: [] }, choices).deployment;
}

/** `isBrief`: only what the verdict asks about, for an embed. */
export const DeploymentForm = memo(function DeploymentForm({ isBrief }: { isBrief?: boolean }): ReactElement | null {
  const current = useUnderstanding();
  const lastGood = useLastGood();
  const choices = useDocument(({ content }) => content.source.choices);
  const shown = knownSoFar(current, choices) ?? lastGood?.deployment;
  if (shown === undefined) return null;

  const { model } = shown;
  return (
    <form className="form" aria-label="Deployment" onSubmit={(event) => event.preventDefault()} onBlur={endGesture}>
      <div className="form-section form-target">
        {(current.refusal === undefined ? current.questions : []).map((question) => (
          <Question key={question.field} {...question} />
        ))}
        <EngineFields engine={shown.engine} device={shown.device} driver={shown.driver} />
        <Provenance />
        <ModelFields model={model} />
      </div>
      {!isBrief && (
        <OptionSections
          engine={shown.engine}
          settings={shown}
          family={findRelease(shown.engine).family}
          plan={lastGood?.plan}
          remarks={current.remarks}
        />
      )}
    </form>
  );
});
