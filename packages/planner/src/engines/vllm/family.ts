import { reported } from "../core/capture-cost.ts";
import { defineFamily } from "../core/family.ts";
import { detectDowngrade, detectLostDecodes, detectLostMixed } from "./detectors/lost-graphs.ts";
import { detectDraftDisagreement, detectIdleDraftDrag, detectPrefillDrag } from "./detectors/ranks.ts";
import { VLLM_FINDINGS } from "./findings/index.ts";
import { tokenBudgetLimit } from "./limits.ts";
import { vllmRelease } from "./release.ts";
import { VLLM_0_13 } from "./releases/0.13.0.ts";
import { VLLM_0_18 } from "./releases/0.18.0.ts";
import { VLLM_0_19 } from "./releases/0.19.0.ts";
import { VLLM_0_20 } from "./releases/0.20.0.ts";
import { VLLM_0_21 } from "./releases/0.21.0.ts";
import { VLLM_0_22 } from "./releases/0.22.0.ts";
import { VLLM_0_23 } from "./releases/0.23.0.ts";
import { VLLM_0_24 } from "./releases/0.24.0.ts";
import { VLLM_0_25 } from "./releases/0.25.0.ts";
import { VLLM_0_26 } from "./releases/0.26.0.ts";
import { VLLM_0_27 } from "./releases/0.27.0.ts";
import { VLLM_0_28 } from "./releases/0.28.0.ts";
import { VLLM_0_29 } from "./releases/0.29.0.ts";
import { VLLM_0_30 } from "./releases/0.30.0.ts";
import { VLLM_0_31 } from "./releases/0.31.0.ts";
import { VLLM_0_32 } from "./releases/0.32.0.ts";
import { VLLM_0_33 } from "./releases/0.33.0.ts";
import { VLLM_0_34 } from "./releases/0.34.0.ts";
import { VLLM_0_35 } from "./releases/0.35.0.ts";
import { VLLM_0_36 } from "./releases/0.36.0.ts";
import { VLLM_2F41C89 } from "./releases/2f41c89.ts";
import { VLLM_7127E49 } from "./releases/7127e49.ts";

const DEVICES_A_NODE = 8;
/** The first graphs cost more than the later ones, which share their warm-up and their memory pool. */
const SECONDS = { fixed: 2, each: [0.01, 0.1], across_nodes: [0.1, 1.25], first: { graphs: 35, extra: 0.3 } } as const;
const MIB = { each: [6, 28], first: { graphs: 9, extra: 62 } } as const;

export const VLLM = defineFamily({
  id: "vllm",
  graphs: "CUDA graph",
  label: "vLLM on GPUs",
  releases: [
    ...[VLLM_0_36, VLLM_0_35, VLLM_0_34, VLLM_0_33, VLLM_0_32, VLLM_0_31, VLLM_0_30, VLLM_0_29, VLLM_0_28, VLLM_0_27],
    ...[VLLM_0_26, VLLM_0_25, VLLM_0_24, VLLM_0_23, VLLM_0_22, VLLM_0_21, VLLM_0_20, VLLM_0_19, VLLM_0_18, VLLM_0_13],
    ...[VLLM_2F41C89, VLLM_7127E49],
  ].map(vllmRelease),
  sourceUrl: (file, refs) => `https://github.com/vllm-project/vllm/blob/${refs.vllm}/${file}`,
  findings: VLLM_FINDINGS,
  detectors: {
    errors: [],
    lesser: [
      detectLostDecodes,
      detectLostMixed,
      detectDowngrade,
      detectPrefillDrag,
      detectDraftDisagreement,
      detectIdleDraftDrag,
    ],
  },
  limits: (plan) => [tokenBudgetLimit(plan)],
  captureCost: ({ graph_count, facts }) => ({
    seconds: reported(
      [Math.min(graph_count, 1), [SECONDS.fixed, SECONDS.fixed]],
      [graph_count, facts.tensor_parallel_size > DEVICES_A_NODE ? SECONDS.across_nodes : SECONDS.each],
      [Math.min(graph_count, SECONDS.first.graphs), [0, SECONDS.first.extra]],
    ),
    mib: reported([graph_count, MIB.each], [Math.min(graph_count, MIB.first.graphs), [0, MIB.first.extra]]),
  }),
});
