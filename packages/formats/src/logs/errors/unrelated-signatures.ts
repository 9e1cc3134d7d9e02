import { OUT_OF_MEMORY, type Signature, signature } from "./signature.ts";

/** Errors that are easily blamed on graphs. Each yields to the graph failures that print the same words. */
// biome-ignore format: a table reads best with one cell a line
export const UNRELATED_SIGNATURES: Signature[] = [
  signature(null, OUT_OF_MEMORY,
    "The weights do not fit on the device. Capture has not begun.",
    "Use more devices, or a quantised checkpoint.", { after: /in load_(?:model|weights)\b|Failed to load model/ }),
  signature(null, OUT_OF_MEMORY,
    "The device ran out of memory, and nothing before this line shows that graphs were being captured.",
    "Lower gpu_memory_utilization or max_num_batched_tokens.", { yieldsTo: ["graph-memory"] }),
  signature(null, /Free memory on device.{0,20}?\(([\d.]+)\/([\d.]+) GiB\) on startup is less than/,
    (free, total) => `Only ${free} of the device's ${total} GiB were free at start-up: another process holds the rest.`,
    "Stop that process, or lower gpu_memory_utilization."),
  signature(null, /No available memory for the cache blocks|larger than the available KV cache memory/,
    "After the weights, too little memory is left for the KV cache.",
    "Raise gpu_memory_utilization, lower max_model_len, or use more devices."),
  signature(null, /[Ss]tream synchronize failed, error code: ?(5070\d\d)/,
    (code) => `A kernel faulted (code ${code}), and the fault surfaced when its stream was waited on. Streams did not run out.`,
    "Find the failing operator in the device's own log.", { yieldsTo: ["streams", "hccl-buffer", "mc2"] }),
  signature(null, /No space left on device/,
    "A disk, or shared memory, really is full.",
    "Free space, move the cache, or raise the container's shared memory."),
];
