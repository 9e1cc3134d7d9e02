const MISALIGNED = ["mc2-mask-short", "sizes-hidden", "slots-rewritten"];
const ROUNDED = ["top-rounded-away", "sizes-rounded"];
const SHORT_LADDER = [...ROUNDED, "cap-truncated", "mamba-capped", "mc2-capacity-exceeded", "dp-skip-lost"];

/** For a finding, the lesser ones that are its cause or its consequence wherever both occur. The most telling first. */
export const SHARED_CAUSES: Partial<Record<string, readonly string[]>> = {
  "batch-above-ladder": ["sizes-dropped", "mc2-over-limit", "negative-request-padding", ...MISALIGNED],
  "graph-above-last": MISALIGNED,
  "mc2-over-limit": ["slots-rewritten", "hccl-buffer", "negative-request-padding"],
  mc2: ["hccl-buffer"],
  "mc2-mask-short": MISALIGNED,
  "draft-above-rounded-top": [...ROUNDED, "decode-gap", ...SHORT_LADDER],
  "dp-repad-mismatch": ["base-model-eager"],
  "base-model-eager": ["drafter-eager"],
  "no-graphs": [...SHORT_LADDER, "sizes-unused", "drafter-eager"],
  "compile-off": ["drafter-eager"],
  "deepep-eager": ["drafter-eager"],
  "hollow-keys": ["mode-downgraded"],
  "decode-gap": [...SHORT_LADDER, "sizes-unused"],
  "decode-shadowed": ["mixed-shadowed"],
  "mc2-capacity-exceeded": ["dp-skip-lost"],
  "moe-comm-split": ["draft-passes-differ"],
  "top-rounded-away": ROUNDED,
  "ladder-thinned": ["budget-overcharged"],
};
