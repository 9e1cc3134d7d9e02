import type { Plan } from "@rungs/planner/engines";
import { serverOf, type Traffic, termsOf } from "@rungs/planner/traffic";
import { useEffect } from "react";
import type { PanelProps } from "../../store/panel-props.ts";
import { useJob, useSettled } from "../../worker/index.ts";
import { type Recipe, useTrafficIntake } from "./intake.ts";

/** Limits are typed a digit at a time, and only the last is worth a step of undo. */
const PAUSE_MS = 400;

/** By the traffic's identity, so that undo and redo bring back the source along with its steps. */
const origins = new WeakMap<Traffic, { recipe: Recipe; key: string }>();
/** Steps follow each plan once. Otherwise undoing them would only make them again. */
const followed = new WeakSet<Plan>();

function keyOf({ loaded: { id, reading }, rate_scale, token_ms }: Recipe, plan: Plan): string {
  const perRequest = reading.kind === "traffic" && reading.steps.decode_tokens && plan.facts.tokens_per_request;
  return JSON.stringify([id, rate_scale, token_ms, reading.kind === "trace" ? serverOf(plan) : perRequest]);
}

export interface Steps {
  /** What the traffic was made from, at the rate last asked for. Absent for the sliders and for a link. */
  recipe: Recipe | undefined;
  /** The name of a new source that has been read, and whose steps are being made. */
  arriving: string | undefined;
  /** The document's traffic is about to be replaced. */
  working: boolean;
  /** The steps were made for another deployment, and nothing is being done about it. */
  outdated: boolean;
}

/**
 * Puts the steps of what was read into the document, and makes them again when the deployment's limits change.
 * Any number of components may call it: they share one job, and the first to see its result takes it.
 */
export function useSteps({ plan, traffic, actions }: PanelProps): Steps {
  const wanted = useTrafficIntake((state) => state.wanted);
  const origin = traffic && origins.get(traffic);
  const recipe = wanted ?? origin?.recipe;
  const key = recipe && keyOf(recipe, plan);
  const differs = key !== origin?.key;
  const working = actions !== undefined && (wanted !== undefined || (differs && !followed.has(plan)));
  const isNew = recipe?.loaded !== origin?.recipe.loaded;
  const settled = useSettled(key, PAUSE_MS) || isNew;
  const input =
    recipe && working && settled
      ? { reading: recipe.loaded.reading, plan, rate_scale: recipe.rate_scale, token_ms: recipe.token_ms }
      : undefined;
  const { data, error } = useJob("trafficSteps", input, key);

  useEffect(() => {
    if (!recipe || !key || !working || !settled || !(data || error)) return;
    if (wanted ? useTrafficIntake.getState().wanted !== wanted : followed.has(plan)) return;
    followed.add(plan);
    useTrafficIntake.setState({ wanted: undefined, failure: error ? { name: recipe.loaded.name, error } : undefined });
    if (!data || data === traffic) return;
    origins.set(data, { recipe, key });
    actions?.setTraffic(data);
  });

  const made: Record<string, number | undefined> = traffic?.simulated ?? {};
  const otherLimits = Object.entries(termsOf(plan)).some(([name, value]) => (made[name] ?? value) !== value);
  return {
    recipe: isNew ? origin?.recipe : recipe,
    arriving: isNew ? recipe?.loaded.name : undefined,
    working,
    outdated: !working && (origin ? differs : otherLimits),
  };
}
