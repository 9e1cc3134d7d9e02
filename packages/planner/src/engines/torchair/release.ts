import type { Device } from "../../deployment/index.ts";
import { methodGap, TEXT_MODEL_ONLY_GAPS } from "../common/gaps.ts";
import { TORCHAIR as ENABLED } from "../common/paths.ts";
import { type Gap, gap, optionGaps } from "../core/gaps.ts";
import { defineRelease, type Release } from "../core/release.ts";
import { onlyWhere, type Rule } from "../core/rule.ts";
import type { StepRule } from "../core/step.ts";
import { dpCoupling } from "../vllm/rules/worker.ts";
import { compileLoop, eagerDrafter, epDevice, startupTime } from "./rules/compilation.ts";
import {
  alignToTp,
  fiaPadding,
  mc2Capacity,
  mlaWorkspace,
  requestSlots,
  schedulerVisibility,
  seedSizes,
  toTokens,
  updateSizes,
} from "./rules/ladder.ts";
import { type TorchairState, torchairEngine, torchairMoeComm } from "./state.ts";
import { dpSync, drafter, moeComm } from "./steps.ts";

const usesRunner = (state: TorchairState): boolean => state.uses_runner;
const usesGraphs = (state: TorchairState): boolean => state.mode === "TORCHAIR";

/** From the runner's construction on, every TorchAir release is the same. */
const RUNNER_RULES: Rule<TorchairState>[] = [
  dpCoupling({ onlyMoe: false }),
  ...onlyWhere(usesRunner, [requestSlots, fiaPadding, mc2Capacity, mlaWorkspace]),
  ...onlyWhere(usesGraphs, [seedSizes, updateSizes, toTokens, alignToTp, schedulerVisibility]),
  epDevice,
  ...onlyWhere(usesGraphs, [mlaWorkspace, compileLoop, startupTime]),
  eagerDrafter,
];

const MISSPELT_SIZES = "additional_config.torchair_graph_config.graph_batch_size";

const GAPS: Gap<TorchairState>[] = [
  ...TEXT_MODEL_ONLY_GAPS,
  gap(
    ENABLED,
    (state) => !state.options[ENABLED] && !state.enforce_eager,
    "TorchAir is off, so this release runs ACL graphs, which are modelled from vLLM Ascend 0.13.0 on. Choose that release, or turn TorchAir on.",
  ),
  gap(
    MISSPELT_SIZES,
    ({ options }) => options[MISSPELT_SIZES] !== undefined,
    "graph_batch_size is no option, and the engine ignores it without a word. The list is called graph_batch_sizes.",
  ),
  methodGap("ngram", "mtp"),
  ...optionGaps(
    "the graphs and start-up",
    "enable_lora",
    "async_scheduling",
    "enable_eplb",
    "additional_config.dynamic_eplb",
    "env.VLLM_ASCEND_FLASHCOMM2_PARALLEL_SIZE",
  ),
  ...optionGaps(
    "start-up checks",
    "cuda_graph_sizes",
    "compilation_config.compile_sizes",
    "compilation_config.pass_config.enable_sp",
  ),
  gap(
    "block_size",
    ({ options }) => (options.block_size ?? 128) !== 128,
    "Only a cache block size of 128 is modelled on TorchAir.",
  ),
  gap(
    "distributed_executor_backend",
    ({ options }) => options.distributed_executor_backend === "ray",
    "Ray is not modelled on TorchAir.",
  ),
  gap(
    "model",
    ({ model, options }) => model.attention === "hybrid" || options.runner === "pooling",
    "Hybrid and pooling models are not modelled on TorchAir.",
  ),
  gap(
    "enable_expert_parallel",
    (state) => usesGraphs(state) && torchairMoeComm(state, true) === "ALLTOALL",
    "With experts on fewer than 16 devices, TorchAir uses all-to-all, which upstream says does not work inside a graph. Its Python does not check.",
  ),
];

export interface TorchairRelease {
  version: string;
  vllm_version: string;
  ref: string;
  devices: readonly Device[];
  configuration: readonly Rule<TorchairState>[];
  rankChecks: StepRule<TorchairState>;
}

export function torchairRelease({
  version,
  vllm_version,
  ref,
  devices,
  configuration,
  rankChecks,
}: TorchairRelease): Release {
  const step = [dpSync, rankChecks, moeComm, drafter];
  return defineRelease({
    info: {
      id: `ascend-torchair@${version}`,
      family: "ascend-torchair",
      platform: "ascend",
      label: `vLLM Ascend ${version} (TorchAir)`,
      vllm_version,
      devices,
    },
    refs: { vllm: `v${vllm_version}`, ascend: ref },
    engine: torchairEngine,
    rules: [...configuration, ...RUNNER_RULES],
    step: () => step,
    gaps: [
      gap("engine", ({ device }) => !devices.includes(device), "This release does not support this device."),
      ...GAPS,
    ],
  });
}
