import type { OptionPath } from "../../deployment/index.ts";
import { BATCH_SIZES, BUDGET, DRAFT_TOKENS, EXPERT_PARALLEL, FLASHCOMM, METHOD, REQUESTS, TORCHAIR } from "../paths.ts";
import {
  budgetForFullBatch,
  budgetForLargestGraph,
  evenRequestCounts,
  neighbouringRequestCounts,
  requestsWithinBudget,
  setRequests,
} from "../remedies/batching.ts";
import { evenRungs } from "../remedies/ladder.ts";
import {
  aclGraphs,
  noFlashComm,
  noSpeculation,
  type Remedy,
  remove,
  removeEach,
  set,
  together,
  when,
} from "../remedies/options.ts";
import { type Entries, error } from "./entry.ts";

const DOUBLING = "additional_config.torchair_graph_config.graph_batch_sizes_init";
const CACHE = "additional_config.torchair_graph_config.use_cached_graph";
const CACHED_SIZE = "additional_config.torchair_graph_config.use_cached_kv_cache_bytes";
const SUPER_KERNEL = "additional_config.torchair_graph_config.enable_super_kernel";
const DEPENDENT: OptionPath[] = [
  SUPER_KERNEL,
  "additional_config.oproj_tensor_parallel_size",
  "additional_config.lmhead_tensor_parallel_size",
];
const CONNECTOR = "kv_transfer_config.kv_connector_extra_config";

const sizesAsList: Remedy = ({ options }) => {
  const given = options[BATCH_SIZES];
  if (given === undefined || Array.isArray(given)) return undefined;
  const value = (String(given).match(/\d+/g) ?? []).map(Number);
  return { summary: "Write graph_batch_sizes as a list", edits: [{ path: BATCH_SIZES, value }] };
};

function describeThisServer(section: "prefill" | "decode", otherRole: string): Remedy {
  return when(
    ({ options }) => options["kv_transfer_config.kv_role"] !== otherRole,
    together(
      ...(["tp_size", "dp_size"] as const).map((key) => {
        const path = `${CONNECTOR}.${section}.${key}` as const;
        const fact = key === "tp_size" ? "tensor_parallel_size" : "data_parallel_size";
        return set(path, ({ plan, isGiven }) => (isGiven(path) ? plan.facts[fact] : undefined));
      }),
    ),
  );
}

/** What stops TorchAir graph mode at start-up. */
// biome-ignore format: a table reads best with one row a line
export const TORCHAIR_FAILURES: Entries = {
  "spec-unsupported": error("This speculative method does not work on this model", "Name the method. MTP needs DeepSeek-V3 or V3.2.", [METHOD], set(METHOD, "mtp"), noSpeculation),
  "ep-on-dense": error("A dense model has no experts to spread", "Remove enable_expert_parallel.", [EXPERT_PARALLEL], remove(EXPERT_PARALLEL)),
  "batch-sizes-invalid": error("TorchAir refuses these batch sizes", "Give either a list or graph_batch_sizes_init.", [DOUBLING, BATCH_SIZES], sizesAsList, removeEach(DOUBLING, BATCH_SIZES)),
  "option-prerequisite": error("An option lacks another that it needs", "Add what it needs, or remove it.", [DEPENDENT, CACHED_SIZE, TORCHAIR], set(TORCHAIR, true), when(({ options }) => options[CACHED_SIZE], set(CACHE, true)), when(({ options }) => options[SUPER_KERNEL], set("additional_config.multistream_overlap_shared_expert", true)), removeEach(...DEPENDENT), remove(...DEPENDENT), aclGraphs),
  "kv-parallel-mismatch": error("The KV connector's parallel sizes do not match", "Correct the connector's prefill and decode sizes on every node.", [`${CONNECTOR}.prefill.tp_size`, `${CONNECTOR}.prefill.dp_size`, `${CONNECTOR}.decode.tp_size`, `${CONNECTOR}.decode.dp_size`], together(describeThisServer("prefill", "kv_consumer"), describeThisServer("decode", "kv_producer"))),
  "torchair-with-eager": error("TorchAir conflicts with enforce_eager", "Remove one of them.", [TORCHAIR, "enforce_eager"], remove("enforce_eager")),
  "model-unsupported": error("TorchAir does not support this model", "Use ACL graphs: remove torchair_graph_config.", [TORCHAIR], aclGraphs),
  "dense-model": error("TorchAir cannot compile a dense model", "Use ACL graphs: remove torchair_graph_config.", [TORCHAIR], aclGraphs),
  "qwen-moe-pure-dp": error("Qwen3 MoE needs tensor parallelism beside data parallelism", "Use a tensor parallel size of 2 or more, or ACL graphs.", ["tensor_parallel_size", "data_parallel_size"], when(({ plan }) => plan.facts.data_parallel_size % 2 === 0, together(set("tensor_parallel_size", 2), set("data_parallel_size", ({ plan }) => plan.facts.data_parallel_size / 2))), aclGraphs),
  "flashcomm-conflict": error("FlashComm1 conflicts with TorchAir", "Unset VLLM_ASCEND_ENABLE_FLASHCOMM1.", [FLASHCOMM], remove("env.VLLM_ASCEND_ENABLE_FLASHCOMM1"), noFlashComm),
  "spec-needs-mla": error("TorchAir can only speculate on MLA models", "Remove speculation, or use ACL graphs.", [METHOD], noSpeculation),
  "mla-workspace": error("There are too many request slots for MLA's workspace", "Keep max_num_seqs within 1,024, and its tokens a multiple of the tensor parallel size.", [DRAFT_TOKENS, REQUESTS], evenRequestCounts, setRequests((facts) => Math.min(facts.max_num_seqs, 1024)), evenRungs),
  "ladder-empty": error("Every aligned size is above the token budget", "Choose a max_num_seqs whose slots hold a multiple of the tensor parallel size, or raise max_num_batched_tokens.", [BUDGET, DRAFT_TOKENS, REQUESTS], neighbouringRequestCounts, budgetForFullBatch, budgetForLargestGraph, requestsWithinBudget),
  "graph-over-budget": error("The largest graph is above the token budget", "Raise max_num_batched_tokens to the largest size, or lower max_num_seqs.", [REQUESTS, DRAFT_TOKENS, BUDGET], budgetForFullBatch, budgetForLargestGraph, requestsWithinBudget),
  "ladder-mismatch": error("The ranks of one group have different ladders", "Launch every node with the same sizes, max_num_seqs, token budget and draft length.", [BUDGET, DRAFT_TOKENS, BATCH_SIZES, REQUESTS]),
};
