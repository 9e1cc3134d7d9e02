import type { Deployment, Device, Model } from "../deployment/index.ts";
import { deviceFacts } from "../devices/index.ts";
import type { Plan, RuntimeMode } from "../engines/index.ts";

/** The work of one step. */
export interface StepWork {
  /** Real tokens. */
  tokens: number;
  /** The tokens that run, padding included; `tokens` if absent. */
  num_tokens?: number;
  /** `NONE` is eager. A full graph if absent. */
  mode?: RuntimeMode;
  /** Cached tokens that attention reads, summed over the requests. Padding reads none. */
  context_tokens?: number;
}

/** The most that a missed graph costs in any public report. This model leaves out communication, and can give more. */
export const MOST_SLOWDOWN = 8;

/** Milliseconds in the layers that work a token at a time, fitted to published kernel timings. */
interface Curve {
  /** Reading the weights, which sets the time of a small batch. */
  weights: number;
  per_token: number;
  /** Reading every expert once. */
  experts: number;
}

const CURVES = {
  dense: { weights: 5.5, per_token: 0.017, experts: 0 },
  dense_slow_device: { weights: 10.3, per_token: 0.072, experts: 0 },

  moe: { weights: 2.2, per_token: 0.009, experts: 18.5 },
} satisfies Record<string, Curve>;

/** Layers × hidden size² of the models that the curves were fitted on, each on one device: an 8B, and a 30B with 128 experts. */
const FITTED_BULK = { dense: 32 * 4096 ** 2, moe: 48 * 2048 ** 2 };
const FITTED_EXPERTS = 128;
/** A device holds about this many times the weights of the 8B model. */
const FULL_DEVICE = 5;
const USUAL_EXPERTS_A_TOKEN = 8;
const FIXED_MS = 1;
const CONTEXT_MS_A_TOKEN = 0.042 / 1024;
/** The host launches every kernel that no graph holds, which puts a floor under the step. */
const HOST_MS_A_LAYER = { piecewise: 0.13, eager_dense: 0.3, eager_moe: 0.7 };

/** What a step runs on. */
export interface Machine extends Pick<Deployment, "model" | "device"> {
  /** Both are 1 if absent. */
  tensor_parallel_size?: number;
  /** The ranks that share the experts. */
  data_parallel_size?: number;
}

export function machineOf({ deployment: { model, device }, facts }: Plan): Machine {
  return {
    model,
    device,
    tensor_parallel_size: facts.tensor_parallel_size,
    data_parallel_size: facts.data_parallel_size,
  };
}

/** The nearest curve, scaled by how much of the model each device holds. */
function curveOf({ model, device, tensor_parallel_size = 1, data_parallel_size = 1 }: Machine): Curve {
  const isMoe = model.num_experts > 0;
  const dense = deviceFacts(device).curve === "fast" ? CURVES.dense : CURVES.dense_slow_device;
  const { weights, per_token, experts } = isMoe ? CURVES.moe : dense;
  const bulk = (model.num_hidden_layers * model.hidden_size ** 2) / FITTED_BULK[isMoe ? "moe" : "dense"];
  const share = bulk / tensor_parallel_size;
  const expertShare = (share * model.num_experts) / FITTED_EXPERTS / data_parallel_size;
  // A model that would not fit is quantised, or spread further than the command shows.
  const fit = Math.min(1, (FULL_DEVICE * dense.weights) / (weights * share + experts * expertShare));
  return { weights: weights * share * fit, per_token: per_token * share * fit, experts: experts * expertShare * fit };
}

function shareOfExpertsWoken(model: Model, tokens: number): number {
  if (model.num_experts === 0) return 0;
  const picked = Math.min(1, (model.num_experts_per_tok || USUAL_EXPERTS_A_TOKEN) / model.num_experts);
  return 1 - (1 - picked) ** tokens;
}

function hostTimeALayer(model: Model, device: Device, mode: RuntimeMode): number {
  if (mode === "PIECEWISE") return HOST_MS_A_LAYER.piecewise;
  if (mode !== "NONE") return 0;
  const usual = model.num_experts > 0 ? HOST_MS_A_LAYER.eager_moe : HOST_MS_A_LAYER.eager_dense;
  return deviceFacts(device).eager_ms_a_layer ?? usual;
}

/**
 * Estimated milliseconds for one step.
 * Good for pacing a replay and for the ratio between two ladders; never to be shown as a latency.
 */
export function stepTime(machine: Machine, work: StepWork): number {
  const { model, device } = machine;
  const { tokens, num_tokens = tokens, mode = "FULL", context_tokens = 0 } = work;
  const curve = curveOf(machine);
  const layers = Math.sqrt(curve.weights ** 2 + (curve.per_token * num_tokens) ** 2);
  const experts = curve.experts * shareOfExpertsWoken(model, num_tokens);
  const onDevice = FIXED_MS + layers + experts + CONTEXT_MS_A_TOKEN * context_tokens;
  return Math.max(onDevice, hostTimeALayer(model, device, mode) * model.num_hidden_layers);
}
