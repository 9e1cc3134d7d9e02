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

/** The page opens on the first. */
export const EXAMPLES: [Example, ...Example[]] = [
  {
    title: "The busiest batches miss the ladder",
    lesson: "The default sizes stop below max_num_seqs, so the server is slowest at its peak.",
    platform: "Ascend",
    finding: "decode-gap",
    text: script(
      "vllm-ascend 0.23.0 on Atlas 800 A3",
      ["HCCL_OP_EXPANSION_MODE=AIV"],
      "Qwen/Qwen3-32B",
      "--tensor-parallel-size 4",
      "--max-num-seqs 44",
      "--max-model-len 32768",
      `--compilation-config '{\n    "cudagraph_mode": "FULL_DECODE_ONLY"\n  }'`,
    ),
  },
  {
    title: "Sizes count tokens, not requests",
    lesson: "With three draft tokens, a ladder that ends at 64 covers only 16 requests.",
    platform: "NVIDIA",
    finding: "decode-gap",
    text: script(
      "vLLM 0.23.0 on H200",
      [],
      "deepseek-ai/DeepSeek-V3.1",
      "--tensor-parallel-size 8",
      "--max-num-seqs 64",
      "--cudagraph-capture-sizes 4 8 16 32 64",
      `--speculative-config '{\n    "method": "mtp",\n    "num_speculative_tokens": 3\n  }'`,
    ),
  },
  {
    title: "A ceiling that is not a rung",
    lesson: "A largest size of 100 becomes 96, and the last four requests run without a graph.",
    platform: "NVIDIA",
    finding: "cap-truncated",
    text: script(
      "vLLM 0.18.0 on H100",
      [],
      "meta-llama/Llama-3.3-70B-Instruct",
      "--tensor-parallel-size 4",
      "--max-num-seqs 100",
      "--max-cudagraph-capture-size 100",
    ),
  },
  {
    title: "An fp8 cache costs the full graphs",
    lesson: "It changes the attention backend to one that has no full graphs under speculation.",
    platform: "NVIDIA",
    finding: "mode-downgraded",
    text: script(
      "vLLM 0.18.0 on A100",
      [],
      "Qwen/Qwen3-8B",
      "--max-num-seqs 32",
      "--kv-cache-dtype fp8",
      "-cc.cudagraph_mode=FULL_AND_PIECEWISE",
      `--speculative-config '{\n    "method": "ngram",\n    "num_speculative_tokens": 3,\n    "prompt_lookup_max": 4\n  }'`,
    ),
  },
  {
    title: "The stream budget thins the ladder",
    lesson: "A deep model leaves room for few piecewise sizes, so the engine drops some of those you list.",
    platform: "Ascend",
    finding: "ladder-thinned",
    text: script(
      "vllm-ascend 0.18.0 on Atlas 800 A3",
      ["HCCL_OP_EXPANSION_MODE=AIV"],
      "Qwen/Qwen2.5-72B",
      "--tensor-parallel-size 8",
      "--max-num-seqs 256",
      "--max-model-len 32768",
      "--cudagraph-capture-sizes 1 2 4 8 16 24 \\\n    32 48 64 80 96 128 160 192 224 256",
    ),
  },
  {
    title: "Speculation against FlashComm1",
    lesson: "Three tokens a request and TP 8 share no size. It fails after the weights have loaded.",
    platform: "Ascend",
    finding: "spec-sp-conflict",
    text: script(
      "vllm-ascend 0.23.0 on Atlas 800 A3",
      ["VLLM_ASCEND_ENABLE_FLASHCOMM1=1", "HCCL_BUFFSIZE=1024"],
      "deepseek-ai/DeepSeek-V3.1",
      "--tensor-parallel-size 8",
      "--data-parallel-size 2",
      "--enable-expert-parallel",
      "--max-num-seqs 16",
      "--max-model-len 16384",
      `--speculative-config '{\n    "method": "mtp",\n    "num_speculative_tokens": 2\n  }'`,
      "-cc.cudagraph_mode=FULL_DECODE_ONLY",
    ),
  },
  {
    title: "One request fewer overflows MC2",
    lesson: "16 requests fit. 15 are aligned up to 720 tokens, against a limit of 512.",
    platform: "TorchAir",
    finding: "mc2-over-limit",
    text: torchair(15),
  },
  {
    title: "It starts, then crashes under load",
    lesson: "The top size is dropped at start-up, and the 17th request finds no graph.",
    platform: "TorchAir",
    finding: "batch-above-ladder",
    text: torchair(45),
  },
];

function torchair(requests: number): string {
  return script(
    "vllm-ascend 0.11.0 on Atlas 800 A3",
    ["HCCL_BUFFSIZE=4096"],
    "deepseek-ai/DeepSeek-V3",
    "--tensor-parallel-size 16",
    "--enable-expert-parallel",
    `--max-num-seqs ${requests}`,
    `--speculative-config '{\n    "method": "deepseek_mtp",\n    "num_speculative_tokens": 2\n  }'`,
    `--additional-config '{\n    "torchair_graph_config": {"enabled": true}\n  }'`,
  );
}

export function isExample(text: string): boolean {
  return EXAMPLES.some((example) => example.text === text);
}
