import { count, formatSizes } from "../../../deployment/index.ts";
import { ascending, hasRung, nextRung, roundUp } from "../../../sizes.ts";
import { RUNNER as BASE_RUNNER } from "../../ascend/rules/worker.ts";
import { isMla, isMoe } from "../../common/traits.ts";
import { check, fail, noticeIf, type Outcome, type Rule } from "../../core/rule.ts";
import type { TorchairState } from "../state.ts";
import { RUNNER } from "./ladder.ts";

export const epDevice: Rule<TorchairState> = check("ep-device", BASE_RUNNER, ({ expert_parallel, device }) =>
  expert_parallel && device !== "A2" && device !== "A3"
    ? fail(
        "ep-unsupported-device",
        `This release has no expert parallelism on ${device}. It finds that out after the weights have loaded.`,
      )
    : undefined,
);

/** A step takes the first entry that holds it, so an entry stored after a larger one is never used. */
function reachableSizes(stored: readonly number[]): number[] {
  const reachable: number[] = [];
  for (const size of stored) if (size > (reachable.at(-1) ?? 0)) reachable.push(size);
  return reachable;
}

export function describeAboveLast(size: number, { ladder }: TorchairState): string {
  return `Aligning left the sizes out of order (${formatSizes(ladder)}). The engine takes the last for the largest, and refuses ${size}.`;
}

function checkCompiles(state: TorchairState, size: number, compiles: boolean): Outcome<TorchairState> {
  const { max_num_batched_tokens: budget } = state;
  if (size > budget)
    return fail(
      "graph-over-budget",
      `The size of ${size} tokens is above the token budget of ${budget}. Warming it up fails after the weights have loaded.`,
    );
  if (!compiles) return undefined;
  if (!isMoe(state))
    return fail("dense-model", "TorchAir's compilation asks for an expert mask, and a dense model has none.");
  if (state.draft_tokens > 0 && !isMla(state))
    return fail("spec-needs-mla", "TorchAir can speculate only on an MLA model.");
  return size > (state.ladder.at(-1) ?? 0) ? fail("graph-above-last", describeAboveLast(size, state)) : undefined;
}

export const compileLoop: Rule<TorchairState> = {
  id: "compile-loop",
  file: RUNNER,
  defaults: true,
  summary: ({ graph_count, draft_graph_count }) =>
    `The engine compiles ${count(graph_count, "graph")} at start-up${draft_graph_count ? ", and as many for the drafter" : ""}.`,
  apply(state) {
    const { ladder, mc2_tokens_capacity: capacity = 0, tensor_parallel_size } = state;
    const reachable = reachableSizes(ladder);
    const compiles = state.kv_role !== "kv_producer";
    for (const entry of ladder.toReversed()) {
      const failure = checkCompiles(state, compiles ? (nextRung(reachable, entry) ?? entry) : entry, compiles);
      if (failure) return failure;
    }
    const compiled = compiles ? reachable : [];
    const hidden = ascending(ladder).filter((size) => !hasRung(reachable, size));
    const unmasked = compiled.filter((size) => roundUp(size, tensor_parallel_size) > capacity);
    const notices = [
      ...noticeIf(
        hidden.length > 0,
        "sizes-hidden",
        () =>
          `Aligning left the sizes out of order (${formatSizes(ladder)}). A step takes the first that holds it, so these are never compiled or used: ${formatSizes(hidden)}.`,
      ),
      ...noticeIf(
        unmasked.length > 0,
        "mc2-mask-short",
        () =>
          `MC2's mask is sized for ${capacity} tokens, but aligning gave a larger size: ${formatSizes(unmasked)}. Nothing is logged.`,
      ),
      ...noticeIf(
        !compiles,
        "producer-compiles-late",
        () =>
          "A prefill node compiles nothing at start-up. The first step without a prefill stalls while its graph is compiled.",
      ),
    ];
    return {
      reachable,
      graphs: { TORCHAIR: compiled },
      graph_count: compiled.length,
      ...(state.method === "mtp" && { drafter_graphed: true, draft_graph_count: compiled.length }),
      flags: unmasked.length > 0 ? ["mc2-mask-short", ...state.flags] : state.flags,
      notices,
    };
  },
};

export const eagerDrafter: Rule<TorchairState> = {
  id: "eager-drafter",
  file: RUNNER,
  summary: "The drafter gets no graphs.",
  apply: ({ method, mode }) => (method === "mtp" && mode === "NONE" ? { draft_graph_count: 0 } : undefined),
};

/** The engine logs its estimate by the length of the stored list, with duplicates and hidden entries. */
export const startupTime: Rule<TorchairState> = check("startup-time", RUNNER, ({ ladder, options }) => {
  const caches = Boolean(options["additional_config.torchair_graph_config.use_cached_graph"]);
  const minutes = (tenthsASize: number): number => (tenthsASize * ladder.length) / 10;
  const startup_minutes: [number, number] = caches ? [minutes(8), minutes(20)] : [minutes(5), minutes(15)];
  const wiped = caches && !options["additional_config.torchair_graph_config.use_cached_kv_cache_bytes"];
  const message = (): string =>
    `Without use_cached_kv_cache_bytes the graph cache is deleted at every start. By the engine's own estimate each start then takes ${startup_minutes.join(" to ")} minutes, where a kept cache takes ${minutes(3)} to ${minutes(5)}.`;
  return { startup_minutes, notices: noticeIf(wiped, "cache-wiped", message, "source") };
});
