import { isAmd } from "../../../devices/lookup.ts";
import { isDeepseekV4 } from "../../common/traits.ts";
import { derive } from "../derive.ts";
import type { VllmRelease } from "../release.ts";
import { batchDefaults, draftSlots, gpuDefaults } from "../rules/arguments.ts";
import { blockSize, dcpBackend } from "../rules/backend-checks.ts";
import { currentBackends } from "../rules/current-backends.ts";
import { fusesOn } from "../rules/drafter.ts";
import { ladder } from "../rules/ladder.ts";
import { hybridPrefixCache, itemBudget } from "../rules/model-kinds.ts";
import { denseOr, needsV2, runnerChoice, splitsPrefill, v2GapsOf } from "../rules/runner-choice.ts";
import { splitting } from "../rules/splitting.ts";
import { warmUpBudget } from "../rules/warm-up.ts";
import type { CaptureState } from "../state.ts";
import { shorterDrafts } from "../steps/batch-shapes.ts";
import { prefillIsNotUniform } from "../steps/v2.ts";
import { VLLM_0_27 } from "./0.27.0.ts";

const preferred = denseOr(/^(?:DeepseekV[24]|Qwen2Moe|GraniteMoe|LongcatFlashNgram|Inkling|KimiK3)For/);

function prefersV2(state: CaptureState): boolean {
  return splitsPrefill(state) || (isAmd(state.device) && isDeepseekV4(state) ? needsV2(state) : preferred(state));
}

export const VLLM_0_28: VllmRelease = derive(VLLM_0_27, "0.28.0", {
  backends: currentBackends(28),
  runnerChoice: runnerChoice(prefersV2, v2GapsOf(28)),
  configuration: {
    "dspark-block": [],
    "batch-defaults": [
      batchDefaults({
        itemBudget: "unless text-only",
        defaultsOn: gpuDefaults({ hugeBudget: 16_384 }),
        lowLatencyBudget: true,
      }),
    ],
    "hybrid-prefix-cache": [hybridPrefixCache({ isDefault: true })],
    "draft-slots": [draftSlots({ reserves: "for running requests" })],
    ladder: [ladder({ headroom: 2, blackwellCeiling: 1024, endsAt: "budget" })],
    splitting: [splitting(28)],
  },
  workers: {
    "dcp-backend": [dcpBackend({ sparseTakesFp8: true })],
    "block-size": [blockSize({})],
  },

  speculator: { fuses: fusesOn("FLASH_ATTN", "TRITON_MLA"), blocksOnRtx: true },
  v2: { "mm-item-budget": [warmUpBudget, itemBudget] },
  v2Steps: { "dynamic-drafts": [prefillIsNotUniform, shorterDrafts] },
});
