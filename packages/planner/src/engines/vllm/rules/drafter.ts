import { count } from "../../../deployment/index.ts";
import { blockWidth, hasDraftModel, isBlockDrafter } from "../../../deployment/speculation.ts";
import { isRtxBlackwell } from "../../../devices/index.ts";
import { isAmd, isBlackwell } from "../../../devices/lookup.ts";
import { ascending, roundUp, top } from "../../../sizes.ts";
import { decodeContextSize, isDeepseekV4, isGemma4 } from "../../common/traits.ts";
import { hasFull, hasPiecewise, isDual, mixedMode } from "../../core/modes.ts";
import { noticeIf, type Outcome, type Rule, sourceIf } from "../../core/rule.ts";
import type { CaptureState } from "../state.ts";
import { decodeSizes } from "./two-ladders.ts";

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

/** GLM-4's MTP layer has no compiled form, so only breakable graphs give it piecewise ones. */
function piecewiseDrafts({ graphs, method, model, breakable }: CaptureState): number {
  const isUncompiled = method === "mtp" && model.architecture.startsWith("Glm4Moe") && !breakable;
  return isUncompiled ? 0 : (graphs.PIECEWISE?.length ?? 0);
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
      const draft_graph_count = resolved.drafter_graphed ? piecewiseDrafts(state) : 0;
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
  /** A separate draft model has no graphs. */
  eagerDraftModel?: boolean;
  /** A breakable piecewise key has a request count too, which an idle rank drafts for. */
  padsBreakable?: boolean;
  /** Later passes take their size from the target's exchange: that of the fullest rank, with or without its padding. */
  sharesRequests?: "padded" | "real";
}

export function draftsWithSeveralModules({ method, draft_tokens, model }: CaptureState): boolean {
  return method === "mtp" && draft_tokens > 1 && (model.mtp_layers ?? 0) > 1;
}

export function draftsForGemma4(state: CaptureState): boolean {
  return state.method === "mtp" && isGemma4(state);
}

/** The full graphs of a pass that has so many tokens for each request. */
export function requestKeys(state: CaptureState, width: number): number[] {
  const { ladder, two_ladders, max_num_seqs } = state;
  if (two_ladders)
    return decodeSizes(
      two_ladders.decode_requests,
      width,
      max_num_seqs,
      Math.min(two_ladders.decode_budget, top(ladder)),
    );
  const sizes = ascending(ladder.map((size) => roundUp(size, width)));
  return sizes.filter((size) => size <= Math.min(max_num_seqs * width, top(ladder)));
}

/** Of the `backends`, FlashInfer needs its TRT-LLM kernels, and all but Triton need a whole cache on each device. */
export function fusesOn(...backends: string[]): (state: CaptureState) => boolean {
  return (state) => {
    const { drafter_backend: backend = "", device } = state;
    if (backend === "TRITON_ATTN" || draftsForGemma4(state) || (isDeepseekV4(state) && !isAmd(device))) return true;
    return (
      backends.includes(backend) && decodeContextSize(state) === 1 && (backend !== "FLASHINFER" || isBlackwell(device))
    );
  };
}

function blockKeys(state: CaptureState, blocksOnRtx = false): Outcome<CaptureState> {
  const { drafter_backend: backend, mode } = state;
  const width = blockWidth(state);
  const isAble = backend === "FLASHINFER" ? blocksOnRtx && isRtxBlackwell(state.device) : backend !== "TRITON_MLA";
  const hasKeys = hasFull(mode) && state.mixed_keys.length + state.decode_keys.length > 0;
  const later_keys = isAble && hasKeys ? requestKeys(state, width) : [];
  const notices = noticeIf(hasKeys && !isAble, "drafter-eager", () => `${backend} gives a block drafter no graph.`);
  return { later_keys, draft_graph_count: later_keys.length, drafter_graphed: later_keys.length > 0, notices };
}

export function draftKeys({
  file,
  firstPassGraphs,
  fuses,
  multiModule,
  blocksOnRtx,
  eagerDraftModel,
}: Speculator): Rule<CaptureState> {
  return {
    id: "draft-keys",
    file,
    summary: drafterSummary,
    apply(state) {
      if (!hasDraftModel(state)) return undefined;
      const { draft_tokens, max_num_seqs, drafter_backend } = state;
      const { FULL = [] } = state.graphs;
      if (state.method === "draft_model" && eagerDraftModel)
        return { ...resolveDrafter(state, [separateDraftModel]), draft_graph_count: 0 };
      if (isBlockDrafter(state)) return blockKeys(state, blocksOnRtx);
      if (multiModule && draftsWithSeveralModules(state))
        return { drafter_graphed: FULL.length > 0, draft_graph_count: FULL.length, certainty: "source" };

      const hasKeys = state.mixed_keys.length + state.decode_keys.length > 0;
      const later_keys =
        hasKeys && draft_tokens > 1 && hasFull(state.mode) ? (state.two_ladders?.later ?? requestKeys(state, 1)) : [];
      const firstFull =
        state.method === "draft_model" && isDual(state.mode) ? requestKeys(state, draft_tokens + 2) : FULL;
      const draft_graph_count = (firstPassGraphs ? firstFull.length + piecewiseDrafts(state) : 0) + later_keys.length;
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
          sourceIf(decodeContextSize(state) > 1),
        ),
      ];
      return { later_keys, fused_drafting, draft_graph_count, drafter_graphed: draft_graph_count > 0, notices };
    },
  };
}
