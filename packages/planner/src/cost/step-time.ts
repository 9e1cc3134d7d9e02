import { type Deployment, type Device, type Model, platformOfDevice } from "../deployment/index.ts";
import { deviceFacts } from "../devices/index.ts";
import type { RuntimeMode } from "../engines/index.ts";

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
  dense_large: { weights: 14.8, per_token: 0.058, experts: 0 },
  moe: { weights: 2.2, per_token: 0.009, experts: 18.5 },
} satisfies Record<string, Curve>;

/** Layers × hidden size², between a 32B and a 70B model. */
const LARGE_MODEL = 3e9;
const USUAL_EXPERTS_A_TOKEN = 8;
const FIXED_MS = 1;
const CONTEXT_MS_A_TOKEN = 0.042 / 1024;
/** The host launches every kernel that no graph holds, which puts a floor under the step. */
const HOST_MS_A_LAYER = { piecewise: 0.13, eager_dense: 0.3, eager_moe: 0.7, eager_ascend: 3 };

function nearestCurve(model: Model, device: Device): Curve {
  if (model.num_experts > 0) return CURVES.moe;
  if (model.num_hidden_layers * model.hidden_size ** 2 > LARGE_MODEL) return CURVES.dense_large;
  return deviceFacts(device).curve === "fast" ? CURVES.dense : CURVES.dense_slow_device;
}

function shareOfExpertsWoken(model: Model, tokens: number): number {
  if (model.num_experts === 0) return 0;
  const picked = Math.min(1, (model.num_experts_per_tok || USUAL_EXPERTS_A_TOKEN) / model.num_experts);
  return 1 - (1 - picked) ** tokens;
}

function hostTimeALayer(model: Model, device: Device, mode: RuntimeMode): number {
  if (mode === "PIECEWISE") return HOST_MS_A_LAYER.piecewise;
  if (mode !== "NONE") return 0;
  if (platformOfDevice(device) === "ascend") return HOST_MS_A_LAYER.eager_ascend;
  return model.num_experts > 0 ? HOST_MS_A_LAYER.eager_moe : HOST_MS_A_LAYER.eager_dense;
}

/**
 * Estimated milliseconds for one step of a plan's `deployment`, or of any `{ model, device }`.
 * Good for pacing a replay and for the ratio between two ladders; never to be shown as a latency.
 */
export function stepTime({ model, device }: Pick<Deployment, "model" | "device">, work: StepWork): number {
  const { tokens, num_tokens = tokens, mode = "FULL", context_tokens = 0 } = work;
  const curve = nearestCurve(model, device);
  const layers = Math.sqrt(curve.weights ** 2 + (curve.per_token * num_tokens) ** 2);
  const experts = curve.experts * shareOfExpertsWoken(model, num_tokens);
  const onDevice = FIXED_MS + layers + experts + CONTEXT_MS_A_TOKEN * context_tokens;
  return Math.max(onDevice, hostTimeALayer(model, device, mode) * model.num_hidden_layers);
}
