import { count, formatSizes } from "../../../deployment/index.ts";
import { range } from "../../../sizes.ts";
import { decodeContextSize, isMoe, prefillContextSize } from "../../common/traits.ts";
import { hasPiecewise } from "../../core/modes.ts";
import { fail, noticeIf, type Rule, sourceIf } from "../../core/rule.ts";
import type { AclState } from "../state.ts";
import { PLATFORM } from "./platform.ts";
import { UTILS } from "./switches.ts";

/** Upstream's estimate of the streams that graphs may take, of a device's 2048. */
const STREAMS = 1800;

/** Python's `round`, which sends halves to the even neighbour. */
function roundHalfEven(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 === 1 ? rounded - 1 : rounded;
}

/** Samples by position, keeping the first and the last. */
function sample(ladder: readonly number[], kept: number): number[] {
  const stride = (ladder.length - 1) / (kept - 1);
  return range(0, kept - 1).map((position) => ladder[roundHalfEven(position * stride)] as number);
}

export const a5FourSizes: Rule<AclState> = {
  id: "a5-four-sizes",
  file: PLATFORM,
  summary: "With piecewise graphs, A5 keeps four sizes, spread evenly by position.",
  apply({ device, mode, ladder }) {
    if (device !== "A5" || !hasPiecewise(mode)) return undefined;
    if (ladder.length <= 4) return { max_rungs: 4 };
    const kept = sample(ladder, 4);
    const message = `With piecewise graphs A5 keeps 4 of the ${ladder.length} sizes, picked by position: ${formatSizes(kept)}. Small batches are padded heavily.`;
    return { max_rungs: 4, ladder: kept, notices: [{ code: "a5-pruned", message }] };
  },
};

/** Whether the release charges an MTP drafter the layers that it has, or those of its target. */
type MtpCharge = "own layers" | "target's layers";

function isOvercharged({ method, model }: AclState, mtpCharge: MtpCharge): boolean {
  return (
    method === "ngram" ||
    (method === "mtp" && mtpCharge === "target's layers" && !/^(Glm4MoeFor|MiMo)/.test(model.architecture))
  );
}

function piecesASize(state: AclState, mtpCharge: MtpCharge): number {
  const { method, model } = state;
  const target = model.num_hidden_layers + 1;
  if (method === undefined) return target;
  if (isOvercharged(state, mtpCharge)) return 2 * target;
  if (method !== "mtp") return target + (model.draft_layers ?? 1) + 1;
  return target + (mtpCharge === "own layers" ? (model.mtp_layers ?? 0) : 0) + 1;
}

function sizeBudget(state: AclState, pieces: number): number {
  const { options, data_parallel_size } = state;
  const howMany = (...conditions: unknown[]): number => conditions.filter(Boolean).length;
  const groups = howMany(state.tensor_parallel_size > 1, data_parallel_size > 1);
  if (options["env.HCCL_OP_EXPANSION_MODE"] !== "AIV") {
    const contextGroups = howMany(prefillContextSize(state) > 1, decodeContextSize(state) > 1);
    return Math.floor((STREAMS - 100 * contextGroups - 40 * groups) / pieces / (1 + 2 * groups));
  }
  const factor = 1 + groups + howMany(options["additional_config.multistream_overlap_shared_expert"]);
  if (isMoe(state))
    return Math.floor(STREAMS / pieces / (factor + howMany(state.expert_parallel, data_parallel_size > 1)));
  return Math.floor((STREAMS - factor * pieces) / pieces / factor);
}

export function streamBudget(mtpCharge: MtpCharge): Rule<AclState> {
  return {
    id: "stream-budget",
    file: UTILS,
    summary: (state) =>
      `Each piecewise size is ${piecesASize(state, mtpCharge)} pieces that hold streams, so the engine's ${STREAMS} streams allow ${count(Math.max(0, state.size_budget ?? 0), "size")}.`,
    apply(state) {
      if (state.mode !== "PIECEWISE") return undefined;
      const { method, model } = state;
      const size_budget = sizeBudget(state, piecesASize(state, mtpCharge));
      const message = (): string =>
        `The stream budget charges the ${method} drafter all ${model.num_hidden_layers} layers of its target, so it allows only ${count(size_budget, "size")}, about half of what would fit.`;
      const costsRungs = isOvercharged(state, mtpCharge) && size_budget < state.ladder.length;
      return {
        size_budget,
        max_rungs: Math.max(0, size_budget),
        certainty: sourceIf(
          mtpCharge === "target's layers" && method === "mtp" && model.architecture.startsWith("MiMo"),
        ),
        notices: noticeIf(costsRungs, "budget-overcharged", message),
      };
    },
  };
}

export const thinning: Rule<AclState> = {
  id: "thinning",
  file: UTILS,
  summary: (after, before) =>
    `The ladder is thinned from ${before.ladder.length} sizes to ${after.ladder.length}, by position, so the small sizes go first.`,
  apply({ size_budget = Infinity, ladder }) {
    if (size_budget >= ladder.length) return undefined;
    if (size_budget <= 1) {
      return fail(
        "stream-budget-exhausted",
        `The stream budget allows ${count(Math.max(0, size_budget), "size")} and the ladder has ${ladder.length}. The engine cannot thin a ladder to fewer than two.`,
      );
    }
    const kept = sample(ladder, size_budget);
    const message = `The stream budget allows ${size_budget} of the ${ladder.length} sizes, and the engine picks them by position: ${formatSizes(kept)}. Small batches are padded heavily.`;
    return { ladder: kept, notices: [{ code: "ladder-thinned", message }] };
  },
};
