import type { Edit } from "../../deployment/edit.ts";
import type { Deployment, Device, FamilyId, Json, OptionPath, Platform } from "../../deployment/index.ts";
import type { FindingCode } from "./codes.ts";

export type GraphMode = "NONE" | "PIECEWISE" | "FULL" | "FULL_DECODE_ONLY" | "FULL_AND_PIECEWISE" | "TORCHAIR";
/** How one pass runs. `NONE` is eager. */
export type RuntimeMode = "NONE" | "PIECEWISE" | "FULL" | "TORCHAIR";
export type MoeComm = "ALLGATHER" | "ALLGATHER_EP" | "ALLTOALL" | "MC2" | "FUSED_MC2" | "NAIVE_MULTICAST";
export type AttentionSupport = "NEVER" | "UNIFORM_SINGLE_TOKEN_DECODE" | "UNIFORM_BATCH" | "ALWAYS";

/** `exact` follows a rule with recorded cases; `source` was only read in upstream's code; `estimate` is fitted. */
export type Certainty = "exact" | "source" | "estimate";

export interface ReleaseInfo {
  /** `family@version`. */
  id: string;
  family: FamilyId;
  platform: Platform;
  /** Such as "vLLM Ascend 0.23.0". */
  label: string;
  /** The vLLM release underneath, whose argument grammar applies. */
  vllm_version: string;
  /** Only for a build named by a commit: what it is for. */
  purpose?: string;

  devices: readonly Device[];
  /** The options of its family that its parser refuses. */
  lacks?: readonly OptionPath[];
}

/** What one rule changed, recorded by the loop that runs the rules. */
export interface TraceEntry {
  rule: string;
  /** One plain sentence. */
  summary: string;
  /** The upstream file at this release. */
  url: string;
  certainty: Certainty;
  added: number[];
  moved: { from: number; to: number }[];
  dropped: number[];
  /** The ladder after this rule. */
  ladder: number[];
  /** Other values that it changed, such as `mode` or `max_num_seqs`. */
  changes: { name: string; from: Json; to: Json }[];
  /** The code of the failure, on the entry at which start-up stops. */
  error?: string;
}

/** Something a rule saw: a crash, or a rewrite that the operator did not ask for. */
export interface Notice {
  code: FindingCode;
  rule: string;
  /** What happens and why, with this deployment's numbers. */
  message: string;
  certainty: Certainty;
  /** Set on a failure that is not proven. Planning went on past it. */
  rests_on?: Assumption;
}

/** What is taken for true without proof. */
export interface Assumption {
  /** `release`: a rule is carried forward to it unverified. */
  subject: "device" | "model" | "drafter" | "release";
  /** A whole sentence, such as "This holds only if the drafter has ordinary attention, which is not known." */
  message: string;
}

export interface Unmodelled {
  /** An option path, `model` or `engine`. */
  subject: string;
  /** A whole sentence: what is not modelled and what it can change. */
  message: string;
}

/** What charts, findings and the optimiser may know about an engine. Where start-up fails: as far as it got. */
export interface Facts {
  max_num_seqs: number;
  max_num_batched_tokens: number;
  /** The least that the drafter keeps back from that budget, and what it needs for each request. */
  reserved_tokens: number;
  draft_slots: number;
  max_model_len: number;
  /** The most requests that can decode in one step, within both of the scheduler's limits. */
  max_decodes: number;
  /** 1 + draft tokens. */
  tokens_per_request: number;
  tensor_parallel_size: number;
  data_parallel_size: number;
  /** The data-parallel ranks step together: an idle one runs a dummy batch. */
  coupled: boolean;
  /** The ranks also agree on a size each step, so the largest batch sets it for all. */
  exchanges: boolean;
  /** Sequence parallelism pads every step to a multiple of this; 1 without it. */
  step_multiple: number;
  /** Present with speculation. `method` is normalised: every `…_mtp` is `mtp`. */
  drafter?: {
    method: string;
    has_model: boolean;
    /** Its layers are of the target's own kind, experts included. */
    is_part_of_target: boolean;
    graphed: boolean;
    graph_count: number;
    /** One full graph holds all the passes, though a step lists each. */
    merged_passes?: boolean;
    /** It has a collective only where it has experts. */
    exchanges_for_experts?: boolean;
    /** A block drafter's one pass has this many tokens for each request. */
    block_width?: number;
  };
  /** As in the release's `ReleaseInfo`. */
  lacks?: readonly OptionPath[];
  /** Set where the rules leave this deployment's graphs out altogether: the verdict in place of their reach. */
  unplanned?: string;
  /** The release requires a driver with the large stream pool, so an unknown one is taken to have it. */
  requires_new_driver?: boolean;
  /** Other numbers of tokens than `tokens_per_request` that a request has in some step or pass. */
  request_widths?: number[];
  /** Batches after which a step changes, though they meet no rung. */
  turning_batches?: number[];
  /** A padded batch can crash where one that fills its graph does not. */
  padding_can_crash?: boolean;
  /** The devices that share each prompt's tokens, where there are several. */
  prefill_shards?: number;
  /** The engine refuses to start where the nodes of a group have different ladders. */
  ranks_compare_ladders?: boolean;
  /** Graphs for each captured size and mode, such as 2 with LoRA. */
  variants: number;
  /** What a ladder must respect to come out as it was given. Sizes are in tokens. */
  ladder_rules: {
    /** The option that holds the sizes, and what it counts. */
    path: OptionPath;
    unit: "tokens" | "requests";
    multiple: number;
    max_size: number;
    /** The engine thins a longer ladder: the stream budget, or A5's four sizes. */
    max_count?: number;
    /** Sizes that the engine adds whatever is asked for. */
    forced: number[];
    /** The engine replaces every list with `forced`. */
    fixed: boolean;
    /** The rule from which on the ladder is no longer a list that could be asked for. */
    final_form_from?: string;
    /** A given largest size switches off sizes that the default ladder has beside its grid. */
    cap_drops_sizes?: boolean;
    /** Set where decode steps and prefills have a ladder and options each, in place of `path`. */
    sides?: Record<Axis, LadderSide>;
  };
  /** Ascend, mixture of experts: the method for a batch within the MC2 capacity. */
  moe?: { fitting: MoeComm; hierarchy: boolean; fused_level: number };
}

/** One of two ladders. In a mode without graphs of their own, decode steps have the prefill side. */
export interface LadderSide {
  /** In tokens. */
  sizes: number[];
  list: OptionPath;
  cap: OptionPath;
  tokens_per_entry: number;
  /** No entry of the list can be larger. */
  max_entry: number;
  /** What must be written with either option, to keep a default of the other side that it would switch off. */
  keeps: Edit[];
}

/** The value in force for an option, for the form's greyed defaults and rewrites. */
export interface EffectiveValue {
  value: Json;
  /** The rule that set it last. */
  rule: string;
}

interface PlanBase {
  deployment: Deployment;
  trace: TraceEntry[];
  unmodelled: Unmodelled[];
  /** Where the engine does something other than was asked, in the order of its rules. */
  notices: Notice[];
  facts: Facts;
  effective: Partial<Record<OptionPath, EffectiveValue>>;
}

export interface FailedPlan extends PlanBase {
  starts: false;
  error: FindingCode;
  failure: Notice;
}

export interface StartedPlan extends PlanBase {
  starts: true;
  mode: GraphMode;
  /** The final capture sizes in tokens, ascending. */
  ladder: number[];
  /** Where the release has two ladders, and `ladder` is only their union: in tokens, and in requests. */
  prefill_sizes?: number[];
  decode_request_sizes?: number[];
  /** The sizes really captured for the target model. */
  graphs: Partial<Record<Exclude<RuntimeMode, "NONE">, number[]>>;
  graph_count: number;
  draft_graph_count?: number;
  max_num_seqs: number;
  max_num_batched_tokens: number;
  runner?: "v1" | "v2";
  attention_backend?: string;
  attention_support?: AttentionSupport;
  mc2_tokens_capacity?: number;
  max_num_reqs?: number;
  size_budget?: number;
  /** TorchAir: the list as stored, its logged compile-time estimate, and `mc2-mask-short` and `mc2-over-limit`. */
  ladder_raw?: number[];
  startup_minutes?: [low: number, high: number];
  flags?: string[];
  /** The engine's own state, for `runStep`. Plain data, and no part of the public surface. */
  state: unknown;
}

export type Plan = FailedPlan | StartedPlan;

/** One rank's batch. No decodes and no prefills is an idle rank. */
export interface Batch {
  decodes: number;
  /** Prompt chunk lengths. */
  prefills: number[];
  /** Distinct LoRA adapters in the batch. */
  loras?: number;
}

/** Equal ranks behave alike, so a step may list each kind of rank once. */
export interface Step {
  ranks: Batch[];
}

export interface DraftPass {
  mode: RuntimeMode;
  num_tokens: number;
  /** Drafting passes that this one replay covers; 1 if absent. */
  passes?: number;
}

export interface RankResult {
  mode: RuntimeMode;
  num_tokens: number;
  num_reqs?: number;
  num_tokens_for_attn?: number;
  moe_comm?: MoeComm;
  /** With dual batch overlap: the step is split in two. */
  micro_batched?: boolean;
  draft?: DraftPass[];
}

export type StepResult = { ranks: RankResult[] } | { error: string };

/** A rank's result, and how it got there. */
export interface RankDetail {
  result: RankResult;
  idle: boolean;
  /** The batch's own tokens; on an idle rank, those of its dummy batch. */
  tokens: number;
  /** After padding for sequence parallelism. */
  aligned_tokens: number;
  /** What it would have run alone, before the ranks agreed. */
  local: { mode: RuntimeMode; num_tokens: number };
}

export interface StepCrash {
  error: FindingCode;
  /** The index of the rank that raises. */
  rank: number;
  /** What happens and why, with the step's numbers. */
  message: string;
}

export type StepDetail = { ranks: RankDetail[] } | StepCrash;

/** `decode` counts decoding requests; `mixed` counts the tokens of a step that holds a prefill. */
export type Axis = "decode" | "mixed";

/** A run of batch sizes, both ends included, that behave alike when every rank has that batch. */
export interface Segment {
  from: number;
  to: number;
  mode: RuntimeMode | "CRASH";
  /** The tokens that the whole run is padded to. Absent where each batch runs its own size: see `tokensRun`. */
  size?: number;
  /** The step is dispatched and padded as `mode`, but no graph was captured, so nothing is replayed. */
  hollow?: boolean;
  error?: FindingCode;
}

export interface Sweep {
  axis: Axis;
  /** Real tokens for each unit of the axis. */
  tokens_per_unit: number;
  step_multiple: number;
  /** They cover 1 to `max_decodes` or the token budget, without gaps. */
  segments: Segment[];
}

/** Padding as a share, from 0 to 1, of the tokens that run. */
export interface PaddingSummary {
  worst: { batch: number; real_tokens: number; num_tokens: number; share: number };
  /** The mean of the shares, with every batch size that runs on a graph counted once. */
  mean_share: number;
}
