import * as option from "../../common/paths.ts";
import * as fix from "../../common/remedies/index.ts";
import { defineFinding } from "../../core/finding.ts";

const DECODE_CONTEXT = "decode_context_parallel_size";
const PREFILL_CONTEXT = "prefill_context_parallel_size";
const noDecodeContext = fix.remove(DECODE_CONTEXT);

/** Data, pipeline and context parallelism. */
// biome-ignore format: a table reads best with a few lines a row
export const PARALLELISM_FINDINGS = [
  defineFinding({ code: "dense-external-dp", severity: "error", rank: "refusal", title: "A dense model cannot run as separately started data-parallel ranks",
    cause: "A dense model with `data_parallel_rank` or an external load balancer.", advice: "Start independent servers, without the data-parallel options.",
    paths: ["data_parallel_size", "data_parallel_external_lb", "data_parallel_rank"] }),
  defineFinding({ code: "pcp-with-dp", severity: "error", rank: "refusal", title: "Prefill context parallelism does not go with data parallelism",
    cause: "Both sizes are above 1.", advice: "Use one of the two.",
    paths: ["data_parallel_size", PREFILL_CONTEXT], remedies: [fix.remove(PREFILL_CONTEXT)] }),
  defineFinding({ code: "dcp-size", severity: "error", rank: "refusal", title: "The decode context parallel size does not fit the other sizes",
    cause: "It must divide the tensor parallel size, or match the prefill context group.", advice: "Choose a size that fits, or remove it.",
    paths: ["tensor_parallel_size", DECODE_CONTEXT], remedies: [noDecodeContext] }),
  defineFinding({ code: "dcp-heads", severity: "error", rank: "refusal", title: "The model's heads do not allow this decode context parallel size",
    cause: "Without MLA, each KV head must lie on that many devices, and its query heads must split evenly.", advice: "Raise the tensor parallel size, or remove decode context parallelism.",
    paths: ["tensor_parallel_size", DECODE_CONTEXT], remedies: [noDecodeContext] }),
  defineFinding({ code: "dcp-sliding-window", severity: "error", rank: "refusal", title: "Decode context parallelism does not support sliding windows",
    cause: "Some of the model's layers use a window.", advice: "Remove decode context parallelism.",
    paths: [DECODE_CONTEXT], remedies: [noDecodeContext] }),
  defineFinding({ code: "dspark-block", severity: "error", rank: "refusal", title: "The draft is shorter than the drafter's block",
    cause: "A model's own `dspark` drafter works in whole blocks.", advice: "Draft at least one block of tokens.",
    paths: [option.DRAFT_TOKENS], remedies: [fix.set(option.DRAFT_TOKENS, ({ plan }) => plan.deployment.model.dspark_block_size)] }),
];
