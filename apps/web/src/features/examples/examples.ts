export interface Example {
  title: string;
  /** The trap, in one sentence. */
  lesson: string;
  platform: "NVIDIA" | "Ascend" | "TorchAir";
  /** The code of the finding that it shows. */
  finding: string;
  /** It names its release and device, so nothing is assumed. */
  text: string;
}

function script(heading: string, variables: string[], model: string, ...options: string[]): string {
  const command = [`vllm serve ${model}`, ...options].join(" \\\n  ");
  return [`# ${heading}`, ...variables.map((variable) => `export ${variable}`), command].join("\n");
}

function speculation(method: string, tokens: number): string {
  return `--speculative-config '{\n    "method": "${method}",\n    "num_speculative_tokens": ${tokens}\n  }'`;
}

/** The page opens on the first. */
export const EXAMPLES: [Example, ...Example[]] = [
  {
    title: "The busiest batches miss the ladder",
    lesson: "With three draft tokens the default graphs hold 128 requests, so the server is slowest at its peak.",
    platform: "NVIDIA",
    finding: "decode-gap",
    text: script(
      "vLLM 0.36.0 on H200",
      [],
      "Qwen/Qwen3.5-27B",
      "--tensor-parallel-size 2",
      "--max-num-seqs 160",
      "--max-model-len 32768",
      speculation("mtp", 3),
    ),
  },
  {
    title: "Sizes count tokens, not requests",
    lesson: "With three draft tokens, a ladder that ends at 64 covers only 16 requests.",
    platform: "NVIDIA",
    finding: "decode-gap",
    text: script(
      "vLLM 0.33.0 on H200",
      [],
      "deepseek-ai/DeepSeek-V3.2",
      "--tensor-parallel-size 8",
      "--max-num-seqs 64",
      "--cudagraph-capture-sizes 4 8 16 32 64",
      speculation("mtp", 3),
    ),
  },
  {
    title: "A ceiling that is not a rung",
    lesson: "A largest size of 100 becomes 96, and the last four requests run without a graph.",
    platform: "NVIDIA",
    finding: "cap-truncated",
    text: script(
      "vLLM 0.35.0 on B200",
      [],
      "zai-org/GLM-5.2",
      "--tensor-parallel-size 8",
      "--max-num-seqs 100",
      "--max-cudagraph-capture-size 100",
    ),
  },
  {
    title: "An fp8 cache costs the full graphs",
    lesson: "It changes the attention backend to one that has no full graphs under speculation, until 0.33.",
    platform: "NVIDIA",
    finding: "mode-downgraded",
    text: script(
      "vLLM 0.32.0 on L40S",
      [],
      "Qwen/Qwen3.5-27B",
      "--max-num-seqs 32",
      "--kv-cache-dtype fp8",
      speculation("mtp", 2),
    ),
  },
  {
    title: "An old variable stops the upgrade",
    lesson: "From 0.34 there is one model runner, and asking for the other is an error.",
    platform: "NVIDIA",
    finding: "v1-runner-removed",
    text: script("vLLM 0.36.0 on H100", ["VLLM_USE_V2_MODEL_RUNNER=0"], "Qwen/Qwen3.5-27B", "--max-num-seqs 64"),
  },
  {
    title: "FlashComm1 drops the top rung",
    lesson: "It keeps only multiples of the tensor parallel size, so the fullest batches lose their graph.",
    platform: "Ascend",
    finding: "decode-gap",
    text: script(
      "vllm-ascend 0.30.0 on Atlas 800 A3",
      ["VLLM_ASCEND_ENABLE_FLASHCOMM1=1", "HCCL_BUFFSIZE=1024"],
      "Qwen/Qwen3-235B-A22B",
      "--tensor-parallel-size 8",
      "--enable-expert-parallel",
      "--max-num-seqs 44",
      "-cc.cudagraph_mode=FULL_DECODE_ONLY",
    ),
  },
  {
    title: "Speculation against FlashComm1",
    lesson: "Three tokens a request and TP 8 share no size. It fails after the weights have loaded.",
    platform: "Ascend",
    finding: "spec-sp-conflict",
    text: script(
      "vllm-ascend 0.26.0 on Atlas 800 A3",
      ["VLLM_ASCEND_ENABLE_FLASHCOMM1=1", "HCCL_BUFFSIZE=1024"],
      "deepseek-ai/DeepSeek-V3.2",
      "--tensor-parallel-size 8",
      "--data-parallel-size 2",
      "--enable-expert-parallel",
      "--max-num-seqs 16",
      "--max-model-len 16384",
      speculation("mtp", 2),
      "-cc.cudagraph_mode=FULL_DECODE_ONLY",
    ),
  },
  {
    title: "It starts, then crashes under load",
    lesson: "The top size is dropped at start-up, and the 17th request finds no graph.",
    platform: "TorchAir",
    finding: "batch-above-ladder",
    text: script(
      "vllm-ascend 0.11.0 on Atlas 800 A3",
      ["HCCL_BUFFSIZE=4096"],
      "deepseek-ai/DeepSeek-V3",
      "--tensor-parallel-size 16",
      "--enable-expert-parallel",
      "--max-num-seqs 45",
      speculation("deepseek_mtp", 2),
      `--additional-config '{\n    "torchair_graph_config": {"enabled": true}\n  }'`,
    ),
  },
];

export function isExample(text: string): boolean {
  return EXAMPLES.some((example) => example.text === text);
}
