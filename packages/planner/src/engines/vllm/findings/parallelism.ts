import * as option from "../../common/paths.ts";
import * as fix from "../../common/remedies/index.ts";
import { defineFinding } from "../../core/finding.ts";

const DECODE_CONTEXT = "decode_context_parallel_size";
const PREFILL_CONTEXT = "prefill_context_parallel_size";
const noDecodeContext = fix.remove(DECODE_CONTEXT);

/** Data, pipeline and context parallelism. */
// biome-ignore format: a table reads best with a few lines a row
export const PARALLELISM_FINDINGS = [
  defineFinding({ code: "ep-on-dense", severity: "error", rank: "refusal", title: "A dense model has no experts to spread",
    cause: "`enable_expert_parallel` on a dense model.", advice: "Remove enable_expert_parallel.",
    paths: [option.EXPERT_PARALLEL], remedies: [fix.remove(option.EXPERT_PARALLEL)] }),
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
  defineFinding({ code: "dcp-backend", severity: "error", rank: "refusal", title: "The attention backend does not support decode context parallelism",
    cause: "Triton's, AMD's and most sparse backends lack it.", advice: "Use another backend, or remove decode context parallelism.",
    paths: [option.BACKEND, DECODE_CONTEXT], remedies: [fix.defaultBackend, noDecodeContext] }),
  defineFinding({ code: "pcp-unsupported", severity: "error", rank: "refusal", title: "Prefill context parallelism does not support this configuration",
    cause: "It works only for MLA, without full graphs, speculation or a pipeline.", advice: "Use the V2 runner with cudagraph_mode PIECEWISE, or remove it.",
    paths: [option.MODE, PREFILL_CONTEXT], remedies: [fix.piecewise, fix.remove(PREFILL_CONTEXT)] }),
  defineFinding({ code: "dbo-backend", severity: "error", rank: "refusal", title: "Dual batch overlap needs another all-to-all backend",
    cause: "Only DeepEP and NIXL support it.", advice: "Use deepep_low_latency, or remove it.", paths: ["all2all_backend", "ubatch_size", "enable_dbo"], remedies: [fix.remove("enable_dbo", "ubatch_size")] }),
  defineFinding({ code: "mori-needs-aiter", severity: "error", rank: "refusal", title: "MoRI needs AITER",
    cause: "A `mori_…` all-to-all backend without AITER's expert kernels.", advice: "Set VLLM_ROCM_USE_AITER=1.",
    paths: ["all2all_backend"], remedies: [fix.set("env.VLLM_ROCM_USE_AITER", "1")] }),
  defineFinding({ code: "dense-drafter-ep", severity: "error", rank: "refusal", title: "Expert parallelism is applied to a drafter without experts",
    cause: "vLLM 0.30 hands `enable_expert_parallel` on to the drafter, and refuses it there if the drafter is dense.",
    advice: "Turn expert parallelism off, or use another release.",
    paths: [option.METHOD, option.EXPERT_PARALLEL], remedies: [fix.remove(option.EXPERT_PARALLEL), fix.noSpeculation] }),
  defineFinding({ code: "block-drafter-dp", severity: "error", rank: "refusal", title: "The drafter fails an assertion with data parallelism",
    cause: "In vLLM 0.29 a `dflash` drafter is given the target's token count for all ranks, and its own is another.",
    advice: "Use another release, or another method.",
    paths: ["data_parallel_size", option.METHOD], remedies: [fix.noSpeculation] }),
  defineFinding({ code: "drafter-pipeline", severity: "error", rank: "refusal", title: "Speculation does not work with pipeline parallelism",
    cause: "Only the last stage has the drafter.", advice: "Remove one of the two.", paths: ["pipeline_parallel_size", option.METHOD], remedies: [fix.noSpeculation] }),
  defineFinding({ code: "dynamic-draft-crash", severity: "error", rank: "refusal", title: "A changing draft length crashes the capture",
    cause: "On the V2 runner, a schedule with a length below `num_speculative_tokens`, in a mode with full graphs.", advice: "Use cudagraph_mode PIECEWISE.",
    paths: [option.MODE, "speculative_config.num_speculative_tokens_per_batch_size"], remedies: [fix.piecewise] }),
  defineFinding({ code: "draft-length-missing", severity: "error", rank: "refusal", title: "The draft length is missing",
    cause: "A speculative method without a draft model has no length of its own.", advice: "Give num_speculative_tokens.",
    paths: [option.METHOD], remedies: [fix.set(option.DRAFT_TOKENS, () => 1)] }),
  defineFinding({ code: "dspark-block", severity: "error", rank: "refusal", title: "The draft is shorter than the drafter's block",
    cause: "A model's own `dspark` drafter works in whole blocks.", advice: "Draft at least one block of tokens.",
    paths: [option.DRAFT_TOKENS], remedies: [fix.set(option.DRAFT_TOKENS, ({ plan }) => plan.deployment.model.dspark_block_size)] }),
];
