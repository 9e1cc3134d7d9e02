import { type Signature, signature } from "./signature.ts";

const CAPTURE_FRAME =
  /, in (?:capture(?:_model|_begin|_end)?|_capture_\w+|profile_cudagraph_memory|build_for_cudagraph_capture)\b/;
const REPLAY_FRAME = /, in (?:replay|run_fullgraph|run_pw_graph)\b|\bgraph\w*(?:\[\w+\])?\.replay\(/;
const ANY_EXCEPTION = /\b[A-Z]\w{0,40}(?:Error|Exception)(?::|$)/;
const NARROW_IT =
  "Try cudagraph_mode PIECEWISE, then enforce_eager. If the frames are the drafter's, speculative_config.enforce_eager keeps the target's graphs.";

/** What any model's code can do wrong inside a graph, on CUDA, ROCm and Ascend. No rule predicts these. */
// biome-ignore format: a table reads best with one cell a line
export const CAPTURE_SIGNATURES: Signature[] = [
  signature("capture-host-copy", /Cannot copy between CPU and CUDA tensors during CUDA graph capture/,
    "The model's code copied a tensor between the host and the device while a graph was being captured, which a graph cannot record.",
    NARROW_IT),
  signature("capture-synchronised", /operation not permitted when stream is capturing|(?:cuda|hip)ErrorStreamCaptureUnsupported|Not allow to synchronize captured-stream|error code is 1070(?:27|30)/,
    "The model's code waited for the device, or read a value back from it, while a graph was being captured. A graph cannot record that.",
    NARROW_IT),
  signature("replay-illegal-address", /illegal memory access|Memory access fault by GPU|DDR address of the MTE instruction is out of range/,
    "A kernel used a bad address while a graph replayed. A graph keeps the addresses and sizes of its capture, so a buffer that moved or grew since then is the usual cause.",
    NARROW_IT, { after: REPLAY_FRAME }),
  signature("piecewise-not-compiled", /piecewise CUDA graphs \(.{0,60}\) unavailable, model is not torch-compiled/,
    "This build refuses piecewise graphs for a model that is neither compiled nor run with breakable graphs.",
    "Use cudagraph_mode FULL_DECODE_ONLY, or set VLLM_USE_BREAKABLE_CUDAGRAPH=1."),
  signature("option-given-twice", /(attention_backend) and (attention_config\.backend) are mutually exclusive/,
    (first, second) => `${first} and ${second} set the same thing, and the engine refuses both at once.`,
    "Remove one of the two."),
  signature("error-in-replay", ANY_EXCEPTION,
    "Rungs does not know this error, but its frames show that it arose while a graph replayed.",
    NARROW_IT, { after: REPLAY_FRAME, lastResort: true }),
  signature("error-in-capture", ANY_EXCEPTION,
    "Rungs does not know this error, but its frames show that it arose while graphs were being captured.",
    NARROW_IT, { after: CAPTURE_FRAME, lastResort: true }),
];
