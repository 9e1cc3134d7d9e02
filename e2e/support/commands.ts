import { sample } from "./page.ts";

/** Launch commands that name their release and device, for the tests of the limits, step and compare panels. */
export function torchAirCommand(requests: number, more = ""): string {
  return `# vllm-ascend 0.11.0 on Atlas 800 A3
vllm serve deepseek-ai/DeepSeek-V3 --tensor-parallel-size 16 --enable-expert-parallel --max-num-seqs ${requests} ${more} \\
  --speculative-config '{"method": "deepseek_mtp", "num_speculative_tokens": 2}' \\
  --additional-config '{"torchair_graph_config": {"enabled": true}}'`;
}

export function aclGraphCommand(model: string, options: string): string {
  return `# vllm-ascend 0.23.0 on Atlas 800 A3\nvllm serve ${model} ${options}`;
}

export const DECODE_ONLY = `--compilation-config '{"cudagraph_mode": "FULL_DECODE_ONLY"}'`;

export const NVIDIA_EAGLE = `# vLLM 0.23.0 on H100
vllm serve Qwen/Qwen3-8B --max-num-seqs 64 \\
  --speculative-config '{"method": "eagle3", "model": "RedHatAI/Qwen3-8B-speculator.eagle3", "num_speculative_tokens": 2}'`;

/** On this release the default ladder stops short of the script's 20 requests. */
export const ASCEND_CLIFF = sample("02-ascend-exports.sh").concat("# vllm-ascend 0.26.0\n");
