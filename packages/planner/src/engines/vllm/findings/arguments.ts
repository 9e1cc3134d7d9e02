import { roundUp } from "../../../sizes.ts";
import { fullDecodeTokens } from "../../common/batch-sizes.ts";
import * as option from "../../common/paths.ts";
import * as fix from "../../common/remedies/index.ts";
import { defineFinding, type Remedy } from "../../core/finding.ts";
import { longestContext } from "../../core/state.ts";
import { OPTIONS_OF_SOME_RELEASES } from "../rules/release-contents.ts";

const SHORT_FORMS = ["spec_method", "spec_model", "spec_tokens", "env.VLLM_ATTENTION_BACKEND", "attention_backend"];
const CHUNKING = "enable_chunked_prefill";
const SCHEDULER = "additional_config.ascend_scheduler_config.enabled";
const SCHEDULER_CHUNKING = "additional_config.ascend_scheduler_config.enable_chunked_prefill";

const removeLacked: Remedy = (examination) => fix.remove(...(examination.plan.facts.lacks ?? []))(examination);

/** Arguments and the scheduler's limits. */
// biome-ignore format: a table reads best with a few lines a row
export const ARGUMENTS_FINDINGS = [
  defineFinding({ code: "architecture-removed", severity: "error", tellsRelease: true, rank: "refusal", title: "This release no longer has the model",
    cause: "vLLM has removed its architecture, as 0.24 did with MiniMax-M1 and 0.35 with Jamba.", advice: "Stay on the last release that had it." }),
  defineFinding({ code: "unknown-argument", severity: "error", tellsRelease: true, rank: "refusal", title: "This release does not have an option",
    cause: "The option came in a later release, or was dropped, as sequence parallelism was in vLLM 0.32.",
    advice: "Remove it, or use a release that has it.",
    paths: [OPTIONS_OF_SOME_RELEASES], remedies: [removeLacked] }),
  defineFinding({ code: "draft-model-unsupported", severity: "error", rank: "refusal", title: "This release has no draft_model method",
    cause: "The speculative method `draft_model` on vLLM 0.13.", advice: "Use another method, or upgrade.",
    paths: [option.METHOD], remedies: [fix.noSpeculation] }),
  defineFinding({ code: "budget-below-model-len", severity: "error", rank: "refusal", title: "The token budget is below the context length",
    cause: "Without chunked prefill, a whole prompt must fit one step. Ascend's own scheduler turns chunking off.", advice: "Allow chunked prefill, raise max_num_batched_tokens or lower max_model_len.",
    paths: [CHUNKING, SCHEDULER_CHUNKING, SCHEDULER, "max_model_len", option.BUDGET], remedies: [fix.when(({ options }) => options[SCHEDULER], fix.set(SCHEDULER_CHUNKING, true)), fix.set(CHUNKING, true), fix.setBudget((facts) => facts.max_model_len)] }),
  defineFinding({ code: "budget-below-seqs", severity: "error", rank: "refusal", title: "The token budget is below max_num_seqs",
    cause: "A step must have room for one token of every request.", advice: "Raise max_num_batched_tokens, or lower max_num_seqs.",
    paths: [option.REQUESTS, option.BUDGET], remedies: [fix.budgetForFullBatch, fix.requestsWithinBudget] }),
  defineFinding({ code: "lora-spec-budget", severity: "error", rank: "refusal", title: "The token budget is too small for LoRA with speculation",
    cause: "With LoRA and speculation, a step must have room for every request and its draft.", advice: "Raise max_num_batched_tokens, or lower max_num_seqs or the draft length.",
    paths: ["enable_lora", option.REQUESTS, option.DRAFT_TOKENS, option.BUDGET], remedies: [fix.budgetForFullBatch, fix.requestsWithinBudget] }),
  defineFinding({ code: "draft-slots-exhaust-budget", severity: "error", rank: "refusal", title: "The draft model leaves no token budget",
    cause: "A draft model takes one token of the budget for each request.", advice: "Raise max_num_batched_tokens well above max_num_seqs.",
    paths: [option.METHOD, option.REQUESTS, option.BUDGET], remedies: [fix.setBudget((facts) => fullDecodeTokens(facts) + facts.max_num_seqs), fix.setBudget((facts) => 2 * fullDecodeTokens(facts)), fix.noSpeculation] }),
  defineFinding({ code: "context-too-long", severity: "error", rank: "late-failure", title: "The context is longer than the model's own",
    cause: "`max_model_len` is above the length in the checkpoint's config.", advice: "Lower it, or extend the model with RoPE scaling in hf_overrides.",
    paths: ["max_model_len"], remedies: [fix.set("max_model_len", ({ plan, options }) => longestContext(plan.deployment.model, options))] }),
  defineFinding({ code: "warm-up-budget", severity: "error", rank: "refusal", title: "The token budget is too small for the warm-up",
    cause: "The V2 runner warms up with a prompt one token longer than a request and its draft.", advice: "Raise max_num_batched_tokens.",
    paths: [option.DRAFT_TOKENS, option.BUDGET], remedies: [fix.setBudget((facts) => Math.max(fullDecodeTokens(facts), 2 * facts.tokens_per_request))] }),
  defineFinding({ code: "sp-pad-exceeds-budget", severity: "error", rank: "refusal", title: "The token budget does not split over the devices",
    cause: "Sequence parallelism or FlashComm1 pads the profiling run past the budget. The engine shows a bare assertion.", advice: "Make max_num_batched_tokens a multiple of the tensor parallel size.",
    paths: [option.SEQUENCE_PARALLEL, option.FLASHCOMM, option.BUDGET], remedies: [fix.setBudget((facts) => roundUp(facts.max_num_batched_tokens, facts.tensor_parallel_size))] }),
  defineFinding({ code: "align-needs-chunking", severity: "error", rank: "refusal", title: "Prefix caching on a hybrid model needs chunked prefill",
    cause: "Prefix caching is on by default for hybrid models, and chunked prefill is off.", advice: "Allow chunked prefill, or turn prefix caching off.",
    paths: [CHUNKING], remedies: [fix.set("enable_prefix_caching", false), fix.set(CHUNKING, true)] }),
  defineFinding({ code: "option-given-twice", severity: "error", rank: "refusal", title: "An option is given in two forms",
    cause: "A `spec_*` flag beside its key in `speculative_config`, or the attention backend named in two places.", advice: "Keep one of them.",
    paths: [option.METHOD, option.DRAFT_TOKENS, option.BACKEND], remedies: [fix.removeEach(...SHORT_FORMS), fix.remove(...SHORT_FORMS)] }),
  defineFinding({ code: "low-latency-budget", severity: "note", rank: "rewrite", title: "The all-to-all backend lowers the default token budget",
    cause: "With a low-latency all-to-all backend the budget defaults to 256.", advice: "Pass max_num_batched_tokens to choose it yourself.",
    paths: [option.ALL_TO_ALL], remedies: [fix.set(option.BUDGET, ({ plan }) => Math.max(plan.facts.max_num_batched_tokens, fullDecodeTokens(plan.facts)))] }),
];
