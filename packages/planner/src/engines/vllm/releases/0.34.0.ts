import { derive, without } from "../derive.ts";
import type { VllmRelease } from "../release.ts";
import { modelLength } from "../rules/arguments.ts";
import { keysOfTwoLadders } from "../rules/capture.ts";
import { currentBackends } from "../rules/current-backends.ts";
import { capMatchesList } from "../rules/ladder.ts";
import { breakableGraphs, startingWith } from "../rules/mode.ts";
import { onlyV2, v1Removed, v2GapsOf } from "../rules/runner-choice.ts";
import { splitting } from "../rules/splitting.ts";
import { splitSizes } from "../rules/two-ladders.ts";
import { UNCOMPILED_0_29 } from "./0.29.0.ts";
import { BREAKABLE_0_33, VLLM_0_33 } from "./0.33.0.ts";

export const BREAKABLE_0_34 = `${BREAKABLE_0_33}|MistralLarge4|Qwen3_5`;

export const VLLM_0_34: VllmRelease = derive(VLLM_0_33, "0.34.0", {
  backends: currentBackends(34),
  runnerChoice: onlyV2(v2GapsOf(34)),
  configuration: {
    "model-length": [v1Removed, modelLength],
    ...without("gpt-oss-cap", "dynamic-draft-mode"),
    "breakable-graphs": [
      breakableGraphs({
        byDefault: startingWith(BREAKABLE_0_34),
        onAmd: /^(?:DeepseekV41|HYV4For)/,
        uncompiled: UNCOMPILED_0_29,
      }),
    ],
    "cap-matches-list": [capMatchesList, splitSizes],
    splitting: [splitting(34)],
  },
  speculator: { eagerDraftModel: false },
  v1: null,
  v2: { keys: [keysOfTwoLadders()], ...without("empty-ladder") },
});
