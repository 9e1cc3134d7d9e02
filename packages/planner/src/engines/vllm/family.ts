import { reported } from "../core/capture-cost.ts";
import { defineFamily } from "../core/family.ts";
import { detectDowngrade, detectLostDecodes, detectLostMixed } from "./detectors/lost-graphs.ts";
import { detectDraftDisagreement, detectIdleDraftDrag, detectPrefillDrag } from "./detectors/ranks.ts";
import { VLLM_FINDINGS } from "./findings/index.ts";
import { tokenBudgetLimit } from "./limits.ts";
import { vllmRelease } from "./release.ts";
import { VLLM_0_13 } from "./releases/0.13.0.ts";
import { VLLM_0_18 } from "./releases/0.18.0.ts";
import { VLLM_0_23 } from "./releases/0.23.0.ts";
import { VLLM_0_26 } from "./releases/0.26.0.ts";
import { VLLM_2F41C89 } from "./releases/2f41c89.ts";
import { VLLM_7127E49 } from "./releases/7127e49.ts";

const DEVICES_A_NODE = 8;
/** The first graphs cost more than the later ones, which share their warm-up and their memory pool. */
const SECONDS = { fixed: 2, each: [0.01, 0.1], across_nodes: [0.1, 1.25], first: { graphs: 35, extra: 0.3 } } as const;
const MIB = { each: [6, 28], first: { graphs: 9, extra: 62 } } as const;

export const VLLM = defineFamily({
  id: "vllm",
  label: "vLLM on NVIDIA",
  releases: [VLLM_0_26, VLLM_0_23, VLLM_0_18, VLLM_0_13, VLLM_2F41C89, VLLM_7127E49].map(vllmRelease),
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
