import { expect, test } from "vitest";
import { ALL_DEVICES, deviceLabel, deviceSpelt, recogniseHardware } from "../../src/devices/index.ts";

test("every device is read back from its id and its label, in any letter case", () => {
  expect(ALL_DEVICES.map(deviceSpelt)).toEqual(ALL_DEVICES);
  expect(ALL_DEVICES.map((device) => deviceSpelt(deviceLabel(device).toLowerCase()))).toEqual(ALL_DEVICES);
});

test.each([
  ["910B", "A2"],
  ["ascend910b3", "A2"],
  ["Atlas 800I A3", "A3"],
  ["Ascend 950", "A5"],
  ["300I Duo", "310P"],
  ["h100-80gb", "H100"],
  ["4090", "RTX4090"],
  ["NVIDIA A2", undefined],
  ["H100 or H200", undefined],
  ["910", undefined],
])("the name %s is %s", (text, device) => {
  expect(deviceSpelt(text)).toBe(device);
});

test.each([
  ["|   0  Tesla T4    Off |", "cuda", "T4"],
  ["GPU 0: NVIDIA A100-SXM4-80GB", "cuda", "A100"],
  ["NVIDIA A800-SXM4-40GB", "cuda", "A800-40GB"],
  ["NVIDIA RTX A4000", "cuda", "A4000"],
  ["NVIDIA GH200 480GB", "cuda", "GH200"],
  ["NVIDIA H20-3e", "cuda", "H20"],
  ["NVIDIA RTX PRO 6000 Blackwell Server Edition", "cuda", "RTXPRO6000"],
  ["nvidia.com/gpu.product: NVIDIA-GeForce-RTX-5060-Ti", "cuda", "RTX5060Ti"],
  ["cloud.google.com/gke-accelerator: nvidia-l4", "cuda", "L4"],
  ["#SBATCH --gres=gpu:a40:2", "cuda", "A40"],
  ["node.kubernetes.io/instance-type: g6e.12xlarge", "cuda", "L40S"],
  ["ml.p5en.48xlarge", "cuda", "H200"],
  ["p6e-gb200.36xlarge", "cuda", "GB200"],
  ["--machine-type a3-highgpu-8g", "cuda", "H100"],
  ["Standard_NC4as_T4_v3", "cuda", "T4"],
  ["# 8xH100", "cuda", "H100"],
  ["# L20x4", "cuda", "L20"],
  ["# 2x3090", "cuda", "RTX3090"],
  ["# DGX Spark", "cuda", "GB10"],
  ["amd.com/gpu.product-name: AMD_Instinct_MI325_OAM", "rocm", "MI325X"],
  ["Standard_ND96isr_MI300X_v5", "rocm", "MI300X"],
  ["CUDA_VISIBLE_DEVICES=0 VLLM_ROCM_USE_AITER=1", "rocm", undefined],
  ["docker run rocm/vllm-dev:nightly", "rocm", undefined],
  ["# on H200\nVLLM_ROCM_USE_AITER=1", "cuda", "H200"],
  ["# Ascend 950DT", "ascend", "A5"],
  ["cross-encoder/ms-marco-MiniLM-L4-v2 Qwen3.5-122B-A10B", undefined, undefined],
  ["see serve.py#L20-L40, T4=1, $L4, --port 4090, g5", undefined, undefined],
])("%s tells the platform %s and the device %s", (text, platform, device) => {
  expect(recogniseHardware(text)).toEqual({ platform, devices: device ? [device] : [] });
});

test.each([
  ["docker run vllm/vllm-openai-cpu:v0.26.0", "CPU"],
  ["VLLM_CPU_KVCACHE_SPACE=40 vllm serve m", "CPU"],
  ["image: vllm/vllm-tpu:nightly", "TPU"],
  ["docker run intel/vllm:latest", "XPU"],
  ["VLLM_CPU_KVCACHE_SPACE=40 vllm serve m # on an H100", undefined],
  ["vllm serve m --cpu-offload-gb 10", undefined],
])("%s is out of scope as %s", (text, build) => {
  expect(recogniseHardware(text).out_of_scope).toBe(build);
});
