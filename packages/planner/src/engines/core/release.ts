import type { Deployment, OptionPath } from "../../deployment/index.ts";
import { hasDraftModel, isPartOfTarget } from "../../deployment/speculation.ts";
import { ascending } from "../../sizes.ts";
import { decodesWithinBudget } from "./budget.ts";
import { COMMON_GAPS, type Gap } from "./gaps.ts";
import type { Rule } from "./rule.ts";
import { type Run, runRules } from "./run-rules.ts";
import type { BaseState } from "./state.ts";
import { type Stepper, type StepRule, stepperFor } from "./step.ts";
import type { EffectiveValue, Facts, Plan, ReleaseInfo, StartedPlan } from "./types.ts";

export type EffectiveValues = Partial<Record<OptionPath, EffectiveValue>>;

/** What the releases of one family share: the state that their rules work on, and how it is reported. */
export interface Engine<State> {
  State: new (deployment: Deployment) => State;
  facts: (state: State, common: Omit<Facts, "ladder_rules" | "variants">) => Facts;
  effective: (run: Run<State>) => EffectiveValues;
  report: (state: State) => Partial<StartedPlan>;
}

export interface ReleaseDefinition<State> {
  info: ReleaseInfo;
  /** The tags or commits that the links to upstream point at. */
  refs: Record<string, string>;
  engine: Engine<State>;
  rules: readonly Rule<State>[];
  step: (state: State) => readonly StepRule<State>[];
  gaps: readonly Gap<State>[];
}

export interface Release extends Pick<ReleaseDefinition<unknown>, "info" | "refs"> {
  /** Its start-up rules, in order. */
  rule_ids: string[];
  /** Without `urlOf` it is a trial plan. */
  plan(deployment: Deployment, urlOf?: (file: string) => string): Plan;
  stepper(plan: StartedPlan): Stepper;
}

function commonFacts(state: BaseState, { lacks }: ReleaseInfo): Omit<Facts, "ladder_rules" | "variants"> {
  const { method, drafter_graphed: graphed, draft_graph_count: graph_count = 0 } = state;
  return {
    max_num_seqs: state.max_num_seqs,
    max_num_batched_tokens: state.max_num_batched_tokens,
    reserved_tokens: state.reserved_tokens,
    draft_slots: state.draft_slots,
    max_model_len: state.max_model_len,
    max_decodes: decodesWithinBudget(
      state,
      Math.min(state.max_num_seqs, state.options.max_num_active_seqs ?? Infinity),
    ),
    tokens_per_request: state.tokens_per_request,
    tensor_parallel_size: state.tensor_parallel_size,
    data_parallel_size: state.data_parallel_size,
    coupled: state.coupled,
    exchanges: state.exchanges,
    step_multiple: state.step_multiple,
    lacks,
    ...(method !== undefined && {
      drafter: {
        method,
        has_model: hasDraftModel(state),
        is_part_of_target: isPartOfTarget(state),
        graphed,
        graph_count,
      },
    }),
  };
}

function commonEffective({ state, changed_by }: Run<BaseState>): EffectiveValues {
  const of = (field: keyof BaseState, value: EffectiveValue["value"]): EffectiveValue => ({
    value,
    rule: changed_by[field] ?? "default",
  });
  const effective: EffectiveValues = {
    max_model_len: { value: state.max_model_len, rule: "model" },
    enable_chunked_prefill: of("chunked_prefill", state.chunked_prefill),
    tensor_parallel_size: of("tensor_parallel_size", state.tensor_parallel_size),
    data_parallel_size: of("data_parallel_size", state.data_parallel_size),
    enable_expert_parallel: of("expert_parallel", state.expert_parallel),
    enforce_eager: of("enforce_eager", state.enforce_eager),
  };
  for (const limit of ["max_num_seqs", "max_num_batched_tokens"] as const)
    if (state[limit] > 0) effective[limit] = of(limit, state[limit]);
  return effective;
}

export function defineRelease<State extends BaseState>(definition: ReleaseDefinition<State>): Release {
  const { info, refs, engine, rules } = definition;
  const gaps: Gap<State>[] = [...definition.gaps, ...COMMON_GAPS];

  function plan(deployment: Deployment, urlOf?: (file: string) => string): Plan {
    const run = runRules(rules, new engine.State(deployment), urlOf);
    const { state, trace, notices, failure } = run;
    const unmodelled = urlOf ? gaps.map((find) => find(state)).filter((found) => found !== undefined) : [];
    const facts = engine.facts(state, commonFacts(state, info));
    const effective = urlOf ? Object.assign(commonEffective(run), engine.effective(run)) : {};
    if (failure)
      return { starts: false, error: failure.code, failure, deployment, trace, unmodelled, notices, facts, effective };

    const started: StartedPlan = {
      starts: true,
      mode: state.mode,
      ladder: ascending(state.ladder),
      graphs: state.graphs,
      graph_count: state.graph_count,
      max_num_seqs: state.max_num_seqs,
      max_num_batched_tokens: state.max_num_batched_tokens,
      deployment,
      trace,
      unmodelled,
      notices,
      facts,
      effective,
      state,
    };
    const optional = Object.entries({ draft_graph_count: state.draft_graph_count, ...engine.report(state) });
    for (const [name, value] of optional) if (value !== undefined) Reflect.set(started, name, value);
    return started;
  }

  function stepper(started: StartedPlan): Stepper {
    const state = started.state as State;
    return stepperFor(definition.step(state), state);
  }

  return { info, refs, rule_ids: rules.map(({ id }) => id), plan, stepper };
}
