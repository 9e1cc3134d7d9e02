import { hasDraftModel, isEagle } from "../../../deployment/speculation.ts";
import { isMla } from "../../common/traits.ts";
import { hasFull } from "../../core/modes.ts";
import { check, fail, noticeIf, type Rule } from "../../core/rule.ts";
import { drafterSummary, type EagerReason, resolveDrafter } from "../../vllm/rules/drafter.ts";
import type { AclState } from "../state.ts";
import { usesMc2 } from "./experts.ts";
import { RUNNER } from "./worker.ts";

export const EAGLE_PROPOSER = "vllm_ascend/spec_decode/eagle_proposer.py";
export const BASE_PROPOSER = "vllm_ascend/spec_decode/llm_base_proposer.py";

export const mtpWhileAsync: EagerReason<AclState> = ({ method, async_scheduling }) =>
  method === "mtp" && Boolean(async_scheduling) && "asynchronous scheduling keeps an MTP drafter eager";
export const anyWhileAsync: EagerReason<AclState> = ({ async_scheduling }) =>
  Boolean(async_scheduling) && "asynchronous scheduling keeps it eager";
export const eagerDspark: EagerReason<AclState> = ({ method }) =>
  method === "dspark" && "this release has no graphs for dspark";

export const unpaddedMtp: EagerReason<AclState> = ({ method, options }) =>
  method === "mtp" &&
  Boolean(options["speculative_config.disable_padded_drafter_batch"]) &&
  "disable_padded_drafter_batch is set";

/** `ignoresEagerOnV32`: on DeepSeek V3.2 the release clears `speculative_config.enforce_eager`, even the operator's. */
export function drafterGraphs(
  file: string,
  reasons: readonly EagerReason<AclState>[],
  { ignoresEagerOnV32 = false } = {},
): Rule<AclState> {
  return check("drafter-graphs", file, (state) => {
    if (!hasDraftModel(state)) return undefined;
    const asked = Boolean(state.options["speculative_config.enforce_eager"]);
    const ignored = asked && ignoresEagerOnV32 && state.model.architecture === "DeepseekV32ForCausalLM";
    const resolved = resolveDrafter(state, reasons, asked && !ignored);
    if (!ignored || !resolved.drafter_graphed) return resolved;
    const message =
      "On DeepSeek V3.2 this release clears speculative_config.enforce_eager, so the drafter runs in graphs after all.";
    return { drafter_graphed: true, notices: [{ code: "drafter-eager-ignored", message }] };
  });
}

export const paddedDrafterCheck: Rule<AclState> = check(
  "padded-drafter",
  BASE_PROPOSER,
  ({ drafter_graphed, options, mode }) =>
    drafter_graphed && options["speculative_config.disable_padded_drafter_batch"] && hasFull(mode)
      ? fail(
          "unpadded-drafter-full-graph",
          `The drafter's full graphs in ${mode} need padded batches, and disable_padded_drafter_batch is set.`,
        )
      : undefined,
);

export const glmDrafter: Rule<AclState> = check("glm-drafter", BASE_PROPOSER, (state) =>
  state.drafter_graphed && state.model.architecture.startsWith("Glm")
    ? resolveDrafter(state, [() => "this release forces that for GLM models"])
    : undefined,
);

export const draftModelReconfigure: Rule<AclState> = check(
  "draft-model-reconfigure",
  "vllm_ascend/spec_decode/draft_proposer.py",
  (state) =>
    state.method === "draft_model" && state.flashcomm && state.mode === "PIECEWISE" && !state.drafter_graphed
      ? fail(
          "flashcomm-no-multiple",
          "Loading an eager draft model checks the configuration again in mode NONE, where FlashComm1 finds no size to keep.",
        )
      : undefined,
);

export const eagleProfile: Rule<AclState> = check("eagle-profile", RUNNER, (state) => {
  const { mc2_tokens_capacity: capacity = 0, max_num_seqs } = state;
  const drafts = isEagle(state) && state.drafter_graphed && state.draft_tokens >= 2;
  if (!drafts || capacity <= 1 || capacity >= max_num_seqs || !usesMc2(state, capacity)) return undefined;
  return fail(
    "eagle-profile-overflow",
    `Start-up tries the drafter on ${capacity} tokens, the MC2 capacity, but with a slot for each of ${max_num_seqs} requests, which does not fit.`,
  );
});

const hasFullGraphs = ({ graphs }: AclState): boolean => Boolean(graphs.FULL?.length);

export const mtpFullCapture: Rule<AclState> = check(
  "mtp-full-capture",
  "vllm_ascend/spec_decode/mtp_proposer.py",
  (state) => {
    const graphsMtp = state.method === "mtp" && state.drafter_graphed && hasFullGraphs(state);
    if (!graphsMtp || isMla(state) || state.draft_tokens < 2 || state.kv_role === "kv_producer") return undefined;
    return fail(
      "mtp-full-graph-crash",
      "This release can put an MTP drafter in a full graph only on an MLA model, and fails while capturing this one.",
    );
  },
);

export const draftModelFullCapture: Rule<AclState> = check("draft-model-full-capture", RUNNER, (state) =>
  state.method === "draft_model" && state.drafter_graphed && hasFullGraphs(state)
    ? fail(
        "draft-model-full-graph",
        `A separate draft model cannot be captured in full graphs, which ${state.mode} has.`,
      )
    : undefined,
);

export const flashcommDrafter: Rule<AclState> = check(
  "flashcomm-drafter",
  EAGLE_PROPOSER,
  ({ drafter_graphed, flashcomm, mode }) => ({
    notices: noticeIf(
      drafter_graphed && flashcomm && mode === "FULL_DECODE_ONLY",
      "drafter-eager",
      () =>
        "With FlashComm1 the drafter's batches never count as uniform, so they miss the graphs of FULL_DECODE_ONLY.",
    ),
  }),
);

/** A graphed drafter has a graph for each of the target's. `merges` says whether a full one holds all the passes. */
export function draftGraphSets(file: string, merges: (state: AclState) => boolean): Rule<AclState> {
  return {
    id: "draft-graph-sets",
    file,
    certainty: "source",
    summary: drafterSummary,
    apply: (state) =>
      hasDraftModel(state)
        ? { draft_graph_count: state.drafter_graphed ? state.graph_count : 0, merged_passes: merges(state) }
        : undefined,
  };
}
