import { deviceFacts, isAmd } from "../../../devices/index.ts";
import { hasFull, hasPiecewise } from "../../core/modes.ts";
import { noticeIf, type Outcome, type Rule } from "../../core/rule.ts";
import { isOn, isPooling } from "../../core/state.ts";
import type { GraphMode } from "../../core/types.ts";
import type { CaptureState } from "../state.ts";
import { dataType } from "./layers.ts";

export const CONFIG = "vllm/config/vllm.py";

/** Changes the mode, and notices where that is not the mode that was in force. */
export function downgrade(
  state: CaptureState,
  mode: GraphMode,
  because: string,
): Pick<CaptureState, "mode"> & Outcome<CaptureState> {
  return {
    mode,
    notices: noticeIf(
      mode !== state.mode,
      "mode-downgraded",
      () => `${state.mode} becomes ${mode}, because ${because}.`,
    ),
  };
}

export const optimizationLevel: Rule<CaptureState> = {
  id: "optimization-level",
  file: CONFIG,
  defaults: true,
  summary: ({ options }) =>
    `Optimisation level ${options.optimization_level ?? 2} fills in the modes that were not given.`,
  apply({ options }) {
    const level = options.optimization_level ?? 2;
    const mode = (["NONE", "PIECEWISE"] as const)[level] ?? "FULL_AND_PIECEWISE";
    return {
      ...(options["compilation_config.cudagraph_mode"] === undefined && { mode }),
      ...(options["compilation_config.mode"] === undefined && { compile_mode: level === 0 ? 0 : 3 }),
    };
  },
};

export function enforceEager({ keepsGivenCompileMode = false } = {}): Rule<CaptureState> {
  return {
    id: "enforce-eager",
    file: CONFIG,
    summary: ({ model }) =>
      model.forces_eager
        ? "This checkpoint's quantisation cannot run in a graph, so the engine turns every graph off."
        : "enforce_eager turns every graph off, whatever else was asked for.",
    apply({ enforce_eager, options }) {
      if (!enforce_eager) return undefined;
      return { mode: "NONE", compile_mode: keepsGivenCompileMode ? (options["compilation_config.mode"] ?? 0) : 0 };
    },
  };
}

export const compileDisabled: Rule<CaptureState> = {
  id: "compile-disabled",
  file: CONFIG,
  summary: "TORCH_COMPILE_DISABLE=1 turns compilation off.",
  apply: ({ options }) => (options["env.TORCH_COMPILE_DISABLE"] === "1" ? { compile_mode: 0 } : undefined),
};

/** The patterns name the architectures that have them by default. */
export function breakableGraphs({
  recorded,
  fromSource,
}: {
  recorded?: RegExp;
  fromSource: RegExp;
}): Rule<CaptureState> {
  return {
    id: "breakable-graphs",
    file: CONFIG,
    summary: "Breakable graphs are cut at run time, so the model is not compiled.",
    apply({ options, model, device }) {
      const variable = options["env.VLLM_USE_BREAKABLE_CUDAGRAPH"];
      const on = { breakable: true, compile_mode: 0 };
      if (variable !== undefined)
        return isOn(variable) ? on : { never_compiled: /^(?:DeepseekV4|MiniMaxM3|KimiK3)/.test(model.architecture) };
      if (model.architecture === "DeepseekV32ForCausalLM" && isAmd(device)) return undefined;
      if (recorded?.test(model.architecture)) return on;
      return fromSource.test(model.architecture) ? { ...on, certainty: "source" } : undefined;
    },
  };
}

export const piecewiseNeedsCompile: Rule<CaptureState> = {
  id: "piecewise-needs-compile",
  file: CONFIG,
  summary: "Piecewise graphs need compile mode 3. Without it the whole mode is dropped.",
  apply({ mode, compile_mode, breakable }) {
    if (!hasPiecewise(mode) || compile_mode === 3 || breakable) return undefined;
    const message = `${mode} needs compile mode 3 and has ${compile_mode}, so no graph is captured, not even a full one.`;
    return { mode: "NONE", notices: [{ code: "compile-off", message }] };
  },
};

/** The tokens in so many MiB of activations. */
export function tokensIn(mebibytes: number, state: CaptureState): number {
  return Math.floor((mebibytes * 2 ** 20) / ((dataType(state) === "float32" ? 4 : 2) * state.model.hidden_size));
}

export function sequenceParallelOn({ tensor_parallel_size }: CaptureState): Partial<CaptureState> {
  return { sequence_parallel: true, step_multiple: tensor_parallel_size };
}

export const SP_SUMMARY = ({ step_multiple }: CaptureState): string =>
  `Sequence parallelism pads every step to a multiple of ${step_multiple}.`;

/** `thresholds` gives the MiB a device above which the pass applies, by major compute capability. Without it, the release needs no threshold. */
export function spGate(thresholds?: Partial<Record<number, number>>): Rule<CaptureState> {
  return {
    id: "sp-gate",
    file: CONFIG,
    summary: SP_SUMMARY,
    apply(state) {
      const { options, model, device, tensor_parallel_size } = state;
      if (
        !options["compilation_config.pass_config.enable_sp"] &&
        !options["compilation_config.pass_config.fuse_gemm_comms"]
      )
        return undefined;
      const disabled = (why: string): Outcome<CaptureState> => ({
        notices: [{ code: "sp-disabled", message: `Sequence parallelism was asked for and is off: ${why}.` }],
      });
      if (tensor_parallel_size === 1) return thresholds && disabled("it needs a tensor parallel size above 1");
      if (thresholds === undefined) return sequenceParallelOn(state);
      const mebibytes = model.hidden_size >= 8192 ? thresholds[Math.floor(deviceFacts(device).capability)] : undefined;
      const sp_threshold =
        options["compilation_config.pass_config.sp_min_token_num"] ??
        (mebibytes && tokensIn(mebibytes * tensor_parallel_size, state));
      if (sp_threshold === undefined)
        return disabled(`the engine has no threshold for hidden size ${model.hidden_size} on ${device}`);
      return { ...sequenceParallelOn(state), sp_threshold };
    },
  };
}

export const poolingPiecewise: Rule<CaptureState> = {
  id: "pooling-piecewise",
  file: CONFIG,
  summary: "A pooling model cannot use full graphs.",
  apply: (state) =>
    isPooling(state) && hasFull(state.mode)
      ? downgrade(state, "PIECEWISE", "a pooling model cannot use full graphs")
      : undefined,
};

/** The workers change only their own copy of the configuration, and some later rules read the original. */
export const configured: Rule<CaptureState> = {
  id: "configured",
  file: CONFIG,
  summary: "",
  apply: ({ mode, ladder }) => ({ configured_mode: mode, configured_ladder: ladder }),
};
