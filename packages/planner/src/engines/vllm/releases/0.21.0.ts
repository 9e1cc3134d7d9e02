import { derive, without } from "../derive.ts";
import type { VllmRelease } from "../release.ts";
import { batchDefaults, gpuDefaults } from "../rules/arguments.ts";
import { capture } from "../rules/capture.ts";
import { currentBackends } from "../rules/current-backends.ts";
import { runnerChoice, v2GapsOf } from "../rules/runner-choice.ts";
import { splitting } from "../rules/splitting.ts";
import { loraWarmUpGraph } from "../rules/worker.ts";
import { VLLM_0_22 } from "./0.22.0.ts";

export const VLLM_0_21: VllmRelease = derive(VLLM_0_22, "0.21.0", {
  backends: currentBackends(21),
  runnerChoice: runnerChoice(() => false, v2GapsOf(21)),
  configuration: {
    "batch-defaults": [batchDefaults({ defaultsOn: gpuDefaults(), lowLatencyBudget: true })],
    "breakable-graphs": [],
    splitting: [splitting(21)],
  },
  workers: without("flex-blocks"),
  v2: { capture: [capture({ fullNeedsWrapper: false, breaks: false }), loraWarmUpGraph] },
});
