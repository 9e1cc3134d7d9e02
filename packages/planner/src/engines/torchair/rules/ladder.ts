import { formatSizes } from "../../../deployment/index.ts";
import { largest } from "../../../sizes.ts";
import { RUNNER as BASE_RUNNER } from "../../ascend/rules/worker.ts";
import { DOUBLING_SIZES } from "../../common/paths.ts";
import { isConsumer, isMla } from "../../common/traits.ts";
import { check, fail, noticeIf, type Rule } from "../../core/rule.ts";
import { align, alignsSizes, givenSizes, hasOneFixedSize, type TorchairState } from "../state.ts";

export const RUNNER = "vllm_ascend/torchair/torchair_model_runner.py";

export const requestSlots: Rule<TorchairState> = {
  id: "request-slots",
  file: BASE_RUNNER,
  summary: "The runner has a slot for each request that can be running.",
  apply({ max_num_seqs, decode_max_num_seqs }) {
    const slots = Math.max(max_num_seqs, decode_max_num_seqs);
    return {
      max_num_reqs: slots,
      unaligned_slots: slots,
      worker_max_num_seqs: max_num_seqs,
      drafter_max_num_seqs: max_num_seqs,
    };
  },
};

const padsSlots = (state: TorchairState): boolean => isConsumer(state) && state.draft_tokens > 0;

export const fiaPadding: Rule<TorchairState> = {
  id: "fia-padding",
  file: RUNNER,
  summary:
    "A decode node with speculation gets spare slots, because the attention kernel takes at most 16 tokens a slot.",
  apply(state) {
    if (!padsSlots(state)) return undefined;
    const { unaligned_slots: slots, tokens_per_request } = state;
    const padded = slots + Math.ceil(slots / 16) + Math.ceil((slots * tokens_per_request) / 256);
    const message = `A decode node with speculation gets spare slots: ${slots} requests become ${padded}, which is ${padded * tokens_per_request} tokens.`;
    return { max_num_reqs: padded, unaligned_slots: padded, notices: [{ code: "slots-rewritten", message }] };
  },
};

/** The most tokens that the engine expects MC2 to take. */
export const MC2_TOKEN_LIMITS: Partial<Record<TorchairState["device"], number>> = { A2: 256, A3: 512 };

function describeAlignment({ draft_tokens, tensor_parallel_size }: TorchairState): string {
  return `${draft_tokens >= 2 ? "its least common multiple with" : "a multiple of"} the tensor parallel size, ${tensor_parallel_size}`;
}

export const mc2Capacity: Rule<TorchairState> = {
  id: "mc2-capacity",
  file: RUNNER,
  summary: (state) =>
    `MC2 is sized for the fullest batch of ${state.unaligned_slots * state.tokens_per_request} tokens, raised to ${describeAlignment(state)}.`,
  apply(state) {
    const fullest = state.unaligned_slots * state.tokens_per_request;
    const capacity = align(state, fullest);
    const limit = MC2_TOKEN_LIMITS[state.device] ?? Infinity;
    if (capacity <= limit) return { mc2_tokens_capacity: capacity };
    const raised = capacity > fullest ? `, which is raised to ${capacity} (${describeAlignment(state)})` : "";
    const message = `The fullest batch is ${fullest} tokens${raised}. MC2 takes at most ${limit} on ${state.device}.`;
    return { mc2_tokens_capacity: capacity, flags: ["mc2-over-limit"], notices: [{ code: "mc2-over-limit", message }] };
  },
};

/** The engine checks this twice: before and after it aligns the sizes. */
export const mlaWorkspace: Rule<TorchairState> = check(
  "mla-workspace",
  "vllm_ascend/torchair/torchair_mla.py",
  (state) => {
    const { worker_max_num_seqs: requests, drafter_max_num_seqs: asked } = state;
    if (!isMla(state) || !state.chunked_prefill || requests <= 1024) return undefined;
    const origin = requests === asked ? `there are ${requests}` : `aligning the sizes raised ${asked} to ${requests}`;
    return fail("mla-workspace", `MLA's workspace for chunked prefill holds at most 1024 requests, and ${origin}.`);
  },
);

export const seedSizes: Rule<TorchairState> = {
  id: "seed-sizes",
  file: RUNNER,
  summary: ({ options }) =>
    options[DOUBLING_SIZES]
      ? "The sizes start at 4 requests, or the tensor parallel size, and double."
      : "Your own sizes, which count requests.",
  apply(state) {
    if (!state.options[DOUBLING_SIZES]) return { ladder: givenSizes(state) };
    const ladder: number[] = [];
    for (let size = Math.max(4, state.tensor_parallel_size); size <= state.unaligned_slots; size *= 2)
      ladder.push(size);
    return { ladder };
  },
};

export const updateSizes: Rule<TorchairState> = {
  id: "update-sizes",
  file: RUNNER,
  summary(after, before) {
    const slots = after.unaligned_slots;
    if (hasOneFixedSize(after))
      return `A decode node with MTP gets one size, ${slots} requests, whatever was asked for.`;
    if (before.ladder.every((size) => size > slots))
      return `With no usable size given, there are two: 1 request and ${slots}.`;
    return `The list must end at the ${slots} request slots. Larger sizes are dropped.`;
  },
  apply(state) {
    const { unaligned_slots: slots, ladder } = state;
    const given = givenSizes(state);
    const replaced = (sizes: number[], why: string): ReturnType<Rule<TorchairState>["apply"]> => ({
      ladder: sizes,
      notices: noticeIf(
        given.length > 0 && given.join() !== sizes.join(),
        "sizes-replaced",
        () => `Your sizes (${formatSizes(given)}) are replaced by ${sizes.join(" and ")} requests, because ${why}.`,
      ),
    });
    if (hasOneFixedSize(state)) return replaced([slots], "a decode node with MTP always runs its full size");
    const usable = ladder.filter((size) => size <= slots).sort((left, right) => left - right);
    if (usable.length === 0) return replaced([1, slots], `they count requests, and all are above the ${slots} slots`);
    const above = ladder.filter((size) => size > slots);
    return {
      ladder: usable.at(-1) === slots ? usable : [...usable, slots],
      notices: noticeIf(
        above.length > 0,
        "sizes-dropped",
        () =>
          `TorchAir's sizes count requests, not tokens. Those above the ${slots} slots are dropped: ${formatSizes(above)}.`,
      ),
    };
  },
};

export const toTokens: Rule<TorchairState> = {
  id: "to-tokens",
  file: RUNNER,
  summary: ({ tokens_per_request }) => `Requests become tokens: each decodes ${tokens_per_request}.`,
  moves: (size, { tokens_per_request }) => size * tokens_per_request,
  apply: ({ ladder, tokens_per_request }) =>
    tokens_per_request > 1 ? { ladder: ladder.map((size) => size * tokens_per_request) } : undefined,
};

export const alignToTp: Rule<TorchairState> = {
  id: "align-to-tp",
  file: RUNNER,
  summary: (state) =>
    `On A3 with expert parallelism each size is raised to ${describeAlignment(state)}. One that passes the token budget of ${state.max_num_batched_tokens} is dropped.`,
  moves: (size, state) => align(state, size),
  apply(state) {
    if (!alignsSizes(state)) return undefined;
    const { max_num_batched_tokens: budget, unaligned_slots: slots } = state;
    // The engine does not sort again, and a least common multiple does not grow with its argument.
    const aligned = [...new Set(state.ladder.map((size) => align(state, size)))];
    const ladder = aligned.filter((size) => size <= budget);
    const above = aligned.filter((size) => size > budget);
    if (ladder.length === 0) {
      return fail(
        "ladder-empty",
        `Each size is raised to ${describeAlignment(state)}. That gives ${formatSizes(above)}, above the token budget of ${budget}, so no size is left.`,
      );
    }
    const max_num_reqs = Math.ceil(largest(ladder, Number) / state.tokens_per_request);
    const notices = [
      ...noticeIf(
        above.length > 0,
        "sizes-dropped",
        () =>
          `Each size is raised to ${describeAlignment(state)}. That puts ${formatSizes(above)} above the token budget of ${budget}, where it is dropped.`,
      ),
      ...noticeIf(
        max_num_reqs !== slots,
        "slots-rewritten",
        () =>
          `The largest size ends as ${largest(ladder, Number)} tokens, so the runner's ${slots} request slots become ${max_num_reqs}.`,
      ),
    ];
    return {
      ladder,
      max_num_reqs,
      notices,
      ...(max_num_reqs !== slots && !padsSlots(state) && { worker_max_num_seqs: max_num_reqs }),
    };
  },
};

export const schedulerVisibility: Rule<TorchairState> = {
  id: "scheduler-visibility",
  file: "vllm/config/parallel.py",
  summary: "The scheduler shares a process with the worker, so it sees the worker's rewritten limit.",
  apply: ({ tensor_parallel_size, options, worker_max_num_seqs }) =>
    tensor_parallel_size === 1 && (options.distributed_executor_backend ?? "uni") === "uni"
      ? { max_num_seqs: worker_max_num_seqs }
      : undefined,
};
