import { amend, type Rule } from "../core/rule.ts";
import type { StepRule } from "../core/step.ts";
import type { Runner, VllmRelease } from "./release.ts";
import { attentionBackend, drafterBackend } from "./rules/attention.ts";
import type { BackendChoice } from "./rules/backends.ts";
import { draftKeys, type Speculator } from "./rules/drafter.ts";
import { dynamicDraftMode } from "./rules/dynamic-drafts.ts";
import { picksV1 } from "./rules/runner-choice.ts";
import type { CaptureState } from "./state.ts";
import { speculatorPasses } from "./steps/v2-drafter.ts";

type Rules = Record<string, readonly Rule<CaptureState>[]>;
type Steps = Record<string, readonly StepRule<CaptureState>[]>;

/** How a release differs from its neighbour. Each list of rules is amended as by `amend`. */
interface Differences extends Pick<VllmRelease, "build"> {
  configuration?: Rules;
  /** The start-up rules that both runners have. */
  workers?: Rules;
  /** Null where the runner is gone, or is not modelled. */
  v1?: Rules | null;
  v2?: Rules | null;
  v1Steps?: Steps;
  v2Steps?: Steps;
  backends?: Partial<BackendChoice>;
  speculator?: Partial<Speculator>;
  runnerChoice?: Rule<CaptureState>;
  gaps?: VllmRelease["gaps"];
}

export function derive(base: VllmRelease, version: string, differences: Differences): VllmRelease {
  const { build, configuration = {}, workers = {}, runnerChoice, gaps = base.gaps } = differences;
  const backends = { ...base.backends, ...differences.backends };

  const speculator = { ...base.speculator, ...differences.speculator };

  function runner(name: "v1" | "v2"): Runner | undefined {
    const [earlier, own] = [base[name], differences[name]];
    if (!earlier || own === null) return undefined;
    const chosen = amend(earlier.startUp, {
      "attention-backend": [attentionBackend(backends)],
      "drafter-backend": [drafterBackend(backends)],
      ...(name === "v2" && { "draft-keys": [draftKeys(speculator)] }),
    });
    const steps = amend(earlier.step, name === "v2" ? { "draft-passes": [speculatorPasses(speculator)] } : {});
    return {
      startUp: amend(chosen, { ...workers, ...own }),
      step: amend(steps, differences[`${name}Steps`] ?? {}),
    };
  }

  // That rule comes before the runner is chosen, and still depends on it.
  const asksForRunner = base.configuration.some(({ id }) => id === "dynamic-draft-mode");
  const choice: Rules = {
    ...(runnerChoice && { "runner-choice": [runnerChoice] }),
    ...(runnerChoice && asksForRunner && { "dynamic-draft-mode": [dynamicDraftMode(picksV1(runnerChoice))] }),
  };
  return {
    version,
    build,
    backends,
    speculator,
    configuration: amend(base.configuration, { ...choice, ...configuration }),
    v1: runner("v1"),
    v2: runner("v2"),
    gaps,
  };
}

/** Amendments that remove these rules. */
export function without(...ids: string[]): Record<string, []> {
  return Object.fromEntries(ids.map((id) => [id, []]));
}
