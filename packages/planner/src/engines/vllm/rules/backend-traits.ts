import { isWithin } from "../../../versions.ts";

/** What the attention backends do in some releases only, with the first and the last minor release that each holds in. */
const TRAITS = {
  // FlashAttention
  flashSinksOnBlackwell: [20],
  flashTakesPrefix: [24],
  flashFp8OnBlackwell: [27],
  flashFourTakesHead256: [27],
  flashFourLostHead256: [28, 28],
  flashFourHead256NeedsWideBlocks: [29, 34],
  flashFourAlways: [33],
  flashFourFp8OnHopper: [31],
  flashFourFp8ForNarrowHeads: [36],
  // FlashInfer
  flashInferOnTuring: [0, 23],
  flashInferTakesPrefix: [35],
  xqaOnRtx: [28],
  xqaOnHopper: [30],
  flashInferBatchBelowHopper: [33],
  // Others, for ordinary attention
  nonCausalEverywhere: [24],
  nonCausalPrefersFlash: [26],
  flexAlways: [20],
  turboQuant: [20],
  composites: [30],
  compositesTakeFp8: [33],
  compositesOnFlashThree: [36],
  rocmAvoidsConnectors: [23],
  rocmServesEncoderDecoder: [0, 25],
  rocmTakesPrefix: [0, 31],
  aiterFlashTakesSinks: [23],
  // MLA
  tokenspeed: [21],
  tritonMlaNever: [0, 21],
  tritonMlaSingle: [26, 30],
  flashInferMlaAlways: [31],
  // Sparse MLA
  sparseOnRtx: [24],
  flashSparse: [25],
  flashSparseFour: [33],
  flashInferSparseAlways: [29, 31],
  aiterSparseSingle: [0, 25],
  indexerAlwaysOnBlackwell: [28],
  indexerFlattens: [29],
  v4HasOneBackend: [0, 22],
  v4RefusesOthers: [24],
  v4FlashMlaAlways: [28],
  v4FlashInferAlways: [30],
  v4DefaultsToFp8: [30],
  v4RefusesE4m3OnAmd: [35],
  // Models and drafters
  glmDefaultsToFp8: [32],
  gemma3LosesPrefix: [20, 24],
  gemma4AlwaysOnTriton: [0, 23],
  gemma4FlashThreeWithFp8: [31, 35],
  gemma4PrefixOnlyInWindows: [36],
  drafterFollowsOnV1: [0, 19],
  dflashTargetIsNonCausal: [20, 20],
  obeysDrafterOption: [30],
} satisfies Record<string, [first: number, last?: number]>;

export type BackendTraits = Partial<Record<keyof typeof TRAITS, boolean>>;

export function backendTraitsOf(minor: number): BackendTraits {
  return Object.fromEntries(Object.entries(TRAITS).map(([trait, span]) => [trait, isWithin(minor, span)]));
}
