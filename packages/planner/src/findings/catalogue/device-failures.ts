import { type DeviceLimit, type LimitId, lastLadder } from "../../engines/index.ts";
import { largest, roundUp } from "../../sizes.ts";
import type { Examination } from "../examination.ts";
import { BUDGET, COMPILE, DRAFT_TOKENS, EXPERT_PARALLEL, LADDER, MODE, REQUESTS } from "../paths.ts";
import {
  budgetForFullBatch,
  budgetForLargestGraph,
  evenRequestCounts,
  evenRequests,
  evenSize,
  neighbouringRequestCounts,
  requestsWithinBudget,
  setRequests,
} from "../remedies/batching.ts";
import { endLadderAt, fewerRungs } from "../remedies/ladder.ts";
import { decodeOnly, type Remedy, remove, set } from "../remedies/options.ts";
import { type Entries, error, warning } from "./entry.ts";

/** A round figure in MiB, with a little room. */
const BUFFER_STEP = 64;
/** An estimate is no promise, so a fix stays well inside it. */
const STREAM_HEADROOM = 0.55;

function exceeded({ limits }: Examination, wanted: LimitId): DeviceLimit | undefined {
  return limits.find(({ id, status }) => id === wanted && status !== "ok");
}

const enoughBuffer = set("env.HCCL_BUFFSIZE", (examination) => {
  const limit = exceeded(examination, "hccl-buffer");
  return limit && String(roundUp(limit.used, BUFFER_STEP));
});

function rankTokensAllowed(examination: Examination): number | undefined {
  const limit = exceeded(examination, "mc2-tokens");
  return limit && limit.allowed * examination.plan.facts.tensor_parallel_size;
}

/** The most requests that fit, and then fewer, for the slots that the engine adds. */
const requestsWithinMc2: Remedy[] = [1, 0.92, 0.85, 0.5].map((share) =>
  setRequests((facts, examination) => {
    const allowed = (exceeded(examination, "mc2-tokens")?.allowed ?? 0) * share;
    return Math.min(facts.max_num_seqs, Math.floor(allowed / evenSize(facts)) * evenRequests(facts));
  }),
);

const rungsWithinStreams = fewerRungs(({ plan, limits }) => {
  const strain = largest(limits, ({ code, used, allowed }) => (code === "streams" ? used / allowed : 0));
  return strain && Math.max(1, Math.floor((lastLadder(plan).length * STREAM_HEADROOM) / strain));
});

/** TorchAir's alignment can take a size far past a limit. That is then the cause of whatever else breaks. */
// biome-ignore format: a table reads best with one row a line
export const OVERGROWN_SIZES: Entries = {
  "batch-above-ladder": error("A decode batch above the ladder crashes the server", "Choose a max_num_seqs whose tokens are a multiple of the tensor parallel size and within the token budget.", [BUDGET, DRAFT_TOKENS, REQUESTS], budgetForFullBatch, evenRequestCounts, budgetForLargestGraph, requestsWithinBudget, neighbouringRequestCounts),
  "mc2-over-limit": error("The largest size is above MC2's limit", "Choose a max_num_seqs whose tokens are within the limit and a multiple of the tensor parallel size.", [BUDGET, DRAFT_TOKENS, REQUESTS], evenRequestCounts, requestsWithinMc2, neighbouringRequestCounts),
};

/** The engine's own checks pass, and start-up is still expected to stop. */
// biome-ignore format: a table reads best with one row a line
export const LATE_FAILURES: Entries = {
  mc2: error("MC2 refuses this shape", "Lower the largest size, raise the tensor parallel size, or change the number of devices.", [EXPERT_PARALLEL, LADDER], endLadderAt(rankTokensAllowed), remove("additional_config.enable_prefill_mc2"), setRequests((facts, examination) => Math.min(facts.max_num_seqs, (rankTokensAllowed(examination) ?? 0) / facts.tokens_per_request)), remove("additional_config.enable_mc2_hierarchy_comm"), remove("additional_config.enable_fused_mc2", "env.VLLM_ASCEND_ENABLE_FUSED_MC2"), remove(EXPERT_PARALLEL)),
  "hccl-buffer": error("HCCL_BUFFSIZE is too small for MC2", "Raise it on every rank, or lower the largest size.", [LADDER, "env.HCCL_BUFFSIZE"], enoughBuffer),
  "full-graph-uncompiled": error("Full graphs need a compiled model on Ascend", "Use compile mode 3.", ["optimization_level", MODE, COMPILE], remove(...COMPILE), set("compilation_config.mode", 3)),
};

// biome-ignore format: a table reads best with one row a line
export const DEVICE_CAUTIONS: Entries = {
  streams: warning("Capture may run out of streams", "Capture fewer sizes, use cudagraph_mode FULL_DECODE_ONLY, or update the driver.", [MODE, LADDER], set("env.HCCL_OP_EXPANSION_MODE", ({ plan }) => (plan.deployment.device === "A3" ? "AIV" : undefined)), decodeOnly, rungsWithinStreams),
};
