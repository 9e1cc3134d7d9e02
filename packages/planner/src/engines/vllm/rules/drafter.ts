import { count } from "../../../deployment/index.ts";
import { isRtxBlackwell } from "../../../devices/index.ts";
import { ascending, roundUp, top } from "../../../sizes.ts";
import { hasFull, hasPiecewise, mixedMode } from "../../core/modes.ts";
import { noticeIf, type Outcome, type Rule, sourceIf } from "../../core/rule.ts";
import { blockWidth, hasDraftModel, isBlockDrafter } from "../../core/state.ts";
import type { CaptureState } from "../state.ts";
import { isGemma4 } from "./layers.ts";

/** Gives why the drafter stays out of graphs, if it does. */
export type EagerReason<State = CaptureState> = (state: State) => string | false;

export const forcedOnDeepseekV32: EagerReason = ({ method, model }) =>
  method === "mtp" &&
  model.architecture === "DeepseekV32ForCausalLM" &&
  "the engine forces that for MTP on DeepSeek V3.2";
export const separateDraftModel: EagerReason = ({ method }) =>
  method === "draft_model" && "this release has no graphs for a separate draft model";
export const notCompiledPiecewise: EagerReason = ({ configured_mode }) =>
  !hasPiecewise(configured_mode) && `it only uses piecewise graphs, and ${configured_mode} has none`;
export const noMixedGraphs: EagerReason = ({ mode, adapters_only }) =>
  (mixedMode(mode) === "NONE" && `it uses the graphs for mixed batches, and ${mode} has none`) ||
  (adapters_only && "its batches have no adapters, and no graph is captured for those");

/** The drafter is graphed unless graphs are off, the operator asked for an eager one, or there is a reason. */
export function resolveDrafter<State extends CaptureState>(
  state: State,
  reasons: readonly EagerReason<State>[],
  askedEager = state.options["speculative_config.enforce_eager"],
): Pick<CaptureState, "drafter_graphed"> & Outcome<CaptureState> {
  if (state.mode === "NONE" || askedEager) return { drafter_graphed: false };
  const reason = reasons.map((find) => find(state)).find(Boolean);
  const message = (): string =>
    `The drafter runs its ${count(state.draft_tokens, "pass", "passes")} a step without a graph, because ${reason}.`;
  return { drafter_graphed: !reason, notices: noticeIf(Boolean(reason), "drafter-eager", message) };
}

export function drafterSummary({ draft_graph_count = 0 }: CaptureState): string {
  return draft_graph_count === 0
    ? "The drafter gets no graphs."
    : `The drafter gets ${count(draft_graph_count, "graph")} of its own, from the same ladder.`;
}

export function draftGraphs(
  reasons: readonly EagerReason[],
  file = "vllm/v1/spec_decode/llm_base_proposer.py",
): Rule<CaptureState> {
  return {
    id: "draft-graphs",
    file,
    summary: drafterSummary,
    apply(state) {
      if (!hasDraftModel(state)) return undefined;
      const resolved = resolveDrafter(state, reasons);
      // Where the target's piecewise keys are hollow or absent, so are the drafter's.
      const draft_graph_count = resolved.drafter_graphed ? (state.graphs.PIECEWISE?.length ?? 0) : 0;
      return {
        ...resolved,
        draft_graph_count,
        certainty: sourceIf(resolved.drafter_graphed && draft_graph_count === 0),
      };
    },
  };
}

export interface Speculator {
  file: string;
  firstPassGraphs: boolean;
  /** Whether one graph holds all the later passes. Absent where the release never fuses them. */
  fuses?: (state: CaptureState) => boolean;
  /** A checkpoint with several MTP layers runs all of them over the whole batch. */
  multiModule?: boolean;
  /** FlashInfer gives a block drafter graphs on compute capability 12.x. */
  blocksOnRtx?: boolean;
}

export function draftsWithSeveralModules({ method, draft_tokens, model }: CaptureState): boolean {
  return method === "mtp" && draft_tokens > 1 && (model.mtp_layers ?? 0) > 1;
}

export function draftsForGemma4(state: CaptureState): boolean {
  return state.method === "mtp" && isGemma4(state);
}

function blockKeys(state: CaptureState, blocksOnRtx = false): Outcome<CaptureState> {
  const { drafter_backend: backend, ladder, mode } = state;
  const width = blockWidth(state);
  const isAble = backend === "FLASHINFER" ? blocksOnRtx && isRtxBlackwell(state.device) : backend !== "TRITON_MLA";
  const hasKeys = hasFull(mode) && state.mixed_keys.length + state.decode_keys.length > 0;
  const sizes = ascending(ladder.map((size) => roundUp(size, width)));
  const later_keys =
    isAble && hasKeys ? sizes.filter((size) => size <= Math.min(state.max_num_seqs * width, top(ladder))) : [];
  const notices = noticeIf(hasKeys && !isAble, "drafter-eager", () => `${backend} gives a block drafter no graph.`);
  return { later_keys, draft_graph_count: later_keys.length, drafter_graphed: later_keys.length > 0, notices };
}

export function draftKeys({ file, firstPassGraphs, fuses, multiModule, blocksOnRtx }: Speculator): Rule<CaptureState> {
  return {
    id: "draft-keys",
    file,
    summary: drafterSummary,
    apply(state) {
      if (!hasDraftModel(state)) return undefined;
      const { draft_tokens, max_num_seqs, drafter_backend } = state;
      const { FULL = [], PIECEWISE = [] } = state.graphs;
      if (isBlockDrafter(state)) return blockKeys(state, blocksOnRtx);
      if (multiModule && draftsWithSeveralModules(state))
        return { drafter_graphed: FULL.length > 0, draft_graph_count: FULL.length, certainty: "source" };

      const hasKeys = state.mixed_keys.length + state.decode_keys.length > 0;
      const later_keys =
        hasKeys && draft_tokens > 1 && hasFull(state.mode) ? state.ladder.filter((size) => size <= max_num_seqs) : [];
      const draft_graph_count = (firstPassGraphs ? FULL.length + PIECEWISE.length : 0) + later_keys.length;
      const fused_drafting = fuses?.(state) ?? false;
      const notices = [
        ...noticeIf(hasKeys && draft_tokens > 1 && top(later_keys) < max_num_seqs, "drafter-eager", () =>
          hasFull(state.mode)
            ? `The drafter's later passes count requests, and use the ladder's sizes up to ${max_num_seqs}. From ${count(top(later_keys) + 1, "running request")} on they have no graph.`
            : `The drafter's later passes only use full graphs, and ${state.mode} has none.`,
        ),
        ...noticeIf(
          fuses !== undefined && !fused_drafting && draft_tokens > 2 && later_keys.length > 0,
          "draft-unfused",
          () =>
            `${drafter_backend} cannot advance inside a graph, so the drafter's later passes take ${draft_tokens - 1} replays where one would do.`,
          sourceIf((state.options.decode_context_parallel_size ?? 1) > 1),
        ),
      ];
      return { later_keys, fused_drafting, draft_graph_count, drafter_graphed: draft_graph_count > 0, notices };
    },
  };
}
