import { isEagle } from "../../../deployment/speculation.ts";
import { isMla } from "../../common/traits.ts";
import { gap } from "../../core/gaps.ts";
import { amend } from "../../core/rule.ts";
import { stepOnlyWhere } from "../../core/step.ts";
import { ladder } from "../../vllm/rules/ladder.ts";
import type { AclRelease } from "../release.ts";
import { anyWhileAsync, drafterGraphs, draftGraphSets, EAGLE_PROPOSER } from "../rules/drafter.ts";
import { dpSkip } from "../rules/experts.ts";
import type { AclState } from "../state.ts";
import { draftPerPass } from "../steps/drafter-per-pass.ts";
import { chooseOwnMoeComm, idleFull, padThenDispatch } from "../steps/target.ts";
import { ACL_0_13, DRAFTER_0_13, skipPeak } from "./0.13.0.ts";

const LEFT_OUT: [what: string, holds: (state: AclState) => boolean | undefined][] = [
  ["MTP", ({ method }) => method === "mtp"],
  ["A drafter on an MLA model", (state) => isEagle(state) && isMla(state)],
  ["disable_padded_drafter_batch", ({ options }) => options["speculative_config.disable_padded_drafter_batch"]],
  ["FlashComm1 or sequence parallelism", ({ flashcomm }) => flashcomm],
  ["Fused MC2", ({ fused_level }) => fused_level > 0],
  ["LoRA", ({ options }) => options.enable_lora],
  ["A sparse or hybrid model", ({ model }) => model.attention === "sparse-mla" || model.attention === "hybrid"],
  ["This device", ({ device }) => device === "A5" || device === "310P"],
  [
    "Qwen3 MoE with data but no tensor parallelism",
    (state) =>
      state.model.architecture === "Qwen3MoeForCausalLM" &&
      state.tensor_parallel_size === 1 &&
      state.data_parallel_size > 1,
  ],
];

export const ACL_3E67E82: AclRelease = {
  version: "3e67e82",
  build: {
    commit: "3e67e8276c",
    base: "0.13.0",
    purpose:
      "EAGLE in full graphs as it was first merged, before 0.13.0: a graph for each pass, later passes on a smaller one.",
  },
  rules: amend(ACL_0_13.rules, {
    ladder: [ladder({ headroom: 2 })],
    "drafter-graphs": [drafterGraphs(EAGLE_PROPOSER, [anyWhileAsync], { ignoresEagerOnV32: true })],
    "eagle-profile": [],
    "draft-graph-sets": [{ ...draftGraphSets(EAGLE_PROPOSER, () => false), certainty: "exact" }],
    "dp-skip": [dpSkip(skipPeak)],
  }),
  step: [
    padThenDispatch,
    idleFull,
    chooseOwnMoeComm,
    stepOnlyWhere<AclState>(isEagle, draftPerPass),
    ...DRAFTER_0_13.map((rule) => stepOnlyWhere(({ method }) => method === "mtp", rule)),
  ],
  gaps: [
    ...LEFT_OUT.map(([what, holds]) =>
      gap<AclState>(
        "engine",
        (state) => Boolean(holds(state)),
        `${what} is not modelled on this build. Choose vLLM Ascend 0.13.0 for it.`,
      ),
    ),
    ...ACL_0_13.gaps,
  ],
};
