import { ACL, ALL, ASCEND, CAPTURING, option, TORCHAIR, VLLM } from "./option.ts";
import { name } from "./value-types.ts";

const offOrOn = name("0", "1");

// biome-ignore format: a table reads best with one row a line
export const ENVIRONMENT_OPTIONS = {
  "env.VLLM_USE_V2_MODEL_RUNNER": option(offOrOn, "more", VLLM, "V2 model runner", "1 forces the V2 runner and 0 the V1 runner. Unset, the engine chooses."),
  "env.VLLM_USE_BREAKABLE_CUDAGRAPH": option(offOrOn, "rare", VLLM, "Breakable graphs"),
  "env.VLLM_ATTENTION_BACKEND": option(name(), "rare", VLLM, "Attention backend (variable)"),
  "env.VLLM_ALL2ALL_BACKEND": option(name(), "rare", VLLM, "All-to-all backend (variable)"),
  "env.VLLM_ROCM_USE_AITER": option(offOrOn, "rare", VLLM, "AITER kernels (AMD)"),
  "env.VLLM_ROCM_USE_AITER_MHA": option(offOrOn, "rare", VLLM, "AITER attention"),
  "env.VLLM_ROCM_USE_AITER_TRITON_SPARSE_MLA": option(offOrOn, "rare", VLLM, "AITER's Triton kernel for sparse MLA"),
  "env.VLLM_ROCM_USE_AITER_MLA": option(offOrOn, "rare", VLLM, "AITER MLA"),
  "env.VLLM_ROCM_USE_AITER_MOE": option(offOrOn, "rare", VLLM, "AITER experts"),
  "env.VLLM_ALLOW_LONG_MAX_MODEL_LEN": option(offOrOn, "rare", ALL, "Allow a context above the model's"),
  "env.VLLM_BATCH_INVARIANT": option(offOrOn, "rare", VLLM, "Batch invariance"),
  "env.TORCH_COMPILE_DISABLE": option(offOrOn, "rare", CAPTURING, "Disable torch.compile"),
  "env.HCCL_OP_EXPANSION_MODE": option(name("AIV"), "more", ASCEND, "HCCL expansion mode", "AIV takes fewer streams a graph."),
  "env.HCCL_BUFFSIZE": option(name(), "more", ASCEND, "HCCL buffer, MiB", "MC2 must fit its largest batch in it."),
  "env.HCCL_INTRA_PCIE_ENABLE": option(offOrOn, "rare", ASCEND, "HCCL over PCIe"),
  "env.HCCL_INTRA_ROCE_ENABLE": option(offOrOn, "rare", ASCEND, "HCCL over RoCE"),
  "env.ASCEND_LAUNCH_BLOCKING": option(offOrOn, "rare", ACL, "Blocking launches"),
  "env.VLLM_ASCEND_ENABLE_FLASHCOMM1": option(offOrOn, "more", ASCEND, "FlashComm1", "Keeps only sizes that the tensor parallel size divides."),
  "env.VLLM_ASCEND_ENABLE_FLASHCOMM": option(offOrOn, "rare", ACL, "FlashComm1 (old name)"),
  "env.VLLM_ASCEND_FLASHCOMM2_PARALLEL_SIZE": option(name(), "rare", ASCEND, "FlashComm2"),
  "env.VLLM_ASCEND_ENABLE_FUSED_MC2": option(name("0", "1", "2"), "rare", ACL, "Fused MC2"),
  "env.VLLM_ASCEND_BALANCE_SCHEDULING": option(offOrOn, "rare", ACL, "Balance scheduling (variable)"),
  "env.VLLM_ENABLE_FUSED_EXPERTS_ALLGATHER_EP": option(offOrOn, "rare", TORCHAIR, "All-gather experts"),
};
