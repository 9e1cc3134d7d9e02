import type { stateBuilder } from "../../../deployment/index.ts";
import { isBlackwell, isHopper } from "../../../devices/index.ts";
import type { Remark } from "../../core/rule.ts";
import type { AttentionSupport } from "../../core/types.ts";
import type { BackendTraits } from "./backend-traits.ts";
import type { Layers } from "./layers.ts";

export interface Backend {
  kind: Layers["kind"];
  valid: (layers: Layers) => boolean;
  support: (layers: Layers) => AttentionSupport;
  /** Its cache blocks are multiples of this many tokens. */
  unit?: number;
  /** No recorded case shows that it serves these layers. */
  fromSource?: (layers: Layers) => boolean;
}

export interface BackendTable {
  backends: Record<string, Backend>;
  /** The order of preference. A backend that is not in it must be named. */
  order: (layers: Layers) => readonly string[];
  /** The support of a sparse model's indexer, and of each kind of state layer. */
  indexer: (state: Layers["state"]) => AttentionSupport;
  stateLayers: Record<ReturnType<typeof stateBuilder>, AttentionSupport>;
}

export type Chosen =
  | { name: string; support: AttentionSupport; unit?: number; fromSource?: boolean; others?: string[] }
  | { failure: Remark };

/** All that a release chooses its backends by. */
export interface BackendChoice {
  table: BackendTable;
  has: BackendTraits;
  readsVariable?: boolean;
  /** A model that has backends of its own, in place of the table's. */
  own?: (state: Layers["state"], named: string | undefined) => Chosen | undefined;
}

export const SINGLE = "UNIFORM_SINGLE_TOKEN_DECODE";
export const BATCH = "UNIFORM_BATCH";

const onHopper = ({ device }: Layers): boolean => isHopper(device);
const onB200 = ({ device }: Layers): boolean => isBlackwell(device);
const hasSinks = ({ architecture }: Layers): boolean => architecture === "GptOssForCausalLM";
export const hasWideHeads = ({ architecture }: Layers): boolean =>
  ["Glm4MoeLiteForCausalLM", "GlmMoeDsaForCausalLM"].includes(architecture);
const always = (): boolean => true;

function backend(kind: Layers["kind"], valid: Backend["valid"], support: AttentionSupport): Backend {
  return { kind, valid, support: () => support };
}

function flashAttention(validOffHopper: Backend["valid"]): Backend {
  return {
    kind: "gqa",
    valid: (layers) => onHopper(layers) || validOffHopper(layers),
    support: ({ device }) => (isHopper(device) ? "ALWAYS" : BATCH),
  };
}

function changed(
  table: BackendTable,
  backends: BackendTable["backends"],
  rest: Partial<BackendTable> = {},
): BackendTable {
  return { ...table, ...rest, backends: { ...table.backends, ...backends } };
}

const ORDER = [
  "FLASH_ATTN",
  "FLASHINFER",
  "TRITON_ATTN",
  "FLASH_ATTN_MLA",
  "FLASHMLA",
  "FLASHINFER_MLA",
  "CUTLASS_MLA",
  "TRITON_MLA",

  "FLASHMLA_SPARSE",
];

/** The order of preference, with these first on a B200. */
function orderWith(...first: string[]): BackendTable["order"] {
  return (layers) => (onB200(layers) ? ["FLASHINFER", ...first, ...ORDER] : ORDER);
}

const flexAttention = (support: AttentionSupport): Backend =>
  backend("gqa", (layers) => !layers.fp8 && !hasSinks(layers), support);

export const BACKENDS_0_13: BackendTable = {
  backends: {
    FLASH_ATTN: flashAttention((layers) => !layers.fp8 && !hasSinks(layers)),
    FLASHINFER: {
      kind: "gqa",
      valid: (layers) => onB200(layers) || !hasSinks(layers),
      support: ({ device }) => (isBlackwell(device) ? BATCH : SINGLE),
    },
    TRITON_ATTN: backend("gqa", always, "ALWAYS"),
    FLEX_ATTENTION: flexAttention("NEVER"),
    FLASH_ATTN_MLA: backend("mla", (layers) => onHopper(layers) && !layers.fp8, BATCH),
    FLASHMLA: backend("mla", onHopper, BATCH),
    FLASHINFER_MLA: backend("mla", onB200, BATCH),
    CUTLASS_MLA: backend("mla", onB200, SINGLE),
    TRITON_MLA: backend("mla", (layers) => !layers.fp8, "NEVER"),
    FLASHMLA_SPARSE: backend("sparse-mla", (layers) => onHopper(layers) || onB200(layers), BATCH),
  },
  order: orderWith("CUTLASS_MLA"),
  indexer: () => SINGLE,
  stateLayers: { gdn: BATCH, mamba: SINGLE, linear: SINGLE },
};

const narrowOnB200 = (layers: Layers): boolean => onB200(layers) && !hasWideHeads(layers);

export const BACKENDS_7127E49: BackendTable = changed(
  BACKENDS_0_13,
  {
    FLASHINFER_MLA: backend("mla", narrowOnB200, BATCH),
    FLASHINFER_MLA_SPARSE: backend("sparse-mla", narrowOnB200, BATCH),
  },
  { order: orderWith(), indexer: () => BATCH, stateLayers: { gdn: BATCH, mamba: BATCH, linear: SINGLE } },
);

export const BACKENDS_0_18: BackendTable = changed(BACKENDS_7127E49, { TRITON_MLA: backend("mla", always, "NEVER") });
