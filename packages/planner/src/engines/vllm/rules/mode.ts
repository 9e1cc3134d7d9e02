import { deviceFacts, isAmd } from "../../../devices/index.ts";
import { isOn, isPooling } from "../../common/traits.ts";
import { hasFull, hasPiecewise } from "../../core/modes.ts";
import { noticeIf, type Outcome, type Rule, sourceIf } from "../../core/rule.ts";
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

export function startingWith(...alternatives: string[]): RegExp {
  return new RegExp(`^(?:${alternatives.join("|")})`);
}

const RECORDED_BREAKABLE = /^(?:DeepseekV32|DeepseekV4For|GlmMoeDsa|KimiK3For|KimiLinear|MiniMaxM3|Qwen3_5)/;

interface BreakableModels {
  /** The architectures that have breakable graphs by default, and those that have on AMD where that differs. */
  byDefault?: RegExp;
  onAmd?: RegExp;
  uncompiledOnAmd?: RegExp;
  /** Those that have no compiled form. */
  uncompiled?: RegExp;
}

export function breakableGraphs(models: BreakableModels): Rule<CaptureState> {
  const { byDefault, onAmd = byDefault, uncompiled, uncompiledOnAmd = uncompiled } = models;
  return {
    id: "breakable-graphs",
    file: CONFIG,
    summary: "Breakable graphs are cut at run time, so the model is not compiled.",
    apply({ options, model: { architecture }, device }) {
      const variable = options["env.VLLM_USE_BREAKABLE_CUDAGRAPH"];
      const breakable =
        variable === undefined ? (isAmd(device) ? onAmd : byDefault)?.test(architecture) : isOn(variable);
      const certainty = sourceIf(variable === undefined && !RECORDED_BREAKABLE.test(architecture));
      if (breakable) return { breakable, compile_mode: 0, certainty };
      return { never_compiled: (isAmd(device) ? uncompiledOnAmd : uncompiled)?.test(architecture) };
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

function dropPiecewise(state: CaptureState, because: string): Outcome<CaptureState> {
  const mode = state.mode === "PIECEWISE" ? "NONE" : "FULL_DECODE_ONLY";
  const left = mode === "NONE" ? "no graph is captured" : "only decode steps get graphs";
  const message = `${state.mode} needs ${because}, so it becomes ${mode} and ${left}.`;
  return { mode, ...(mode === "NONE" && { ladder: [] }), notices: [{ code: "compile-off", message }] };
}

/** From 0.30 the decode graphs survive. The engine checks twice, as rules in between can force `PIECEWISE`. */
export function piecewiseFallsBack(id: string): Rule<CaptureState> {
  return {
    id,
    file: CONFIG,
    summary: "Piecewise graphs need compile mode 3. Without it they are dropped.",
    apply: (state) =>
      hasPiecewise(state.mode) && state.compile_mode !== 3 && !state.breakable
        ? dropPiecewise(state, `compile mode 3 and has ${state.compile_mode}`)
        : undefined,
  };
}

export const uncompiledFallsBack: Rule<CaptureState> = {
  id: "uncompiled-model",
  file: "vllm/config/compilation.py",
  summary: "This model has no compiled form, so without breakable graphs it has no piecewise ones.",
  apply: (state) =>
    hasPiecewise(state.mode) && state.never_compiled
      ? dropPiecewise(state, "breakable graphs on this model")
      : undefined,
};

export const stockCompileIsEager: Rule<CaptureState> = {
  id: "stock-compile",
  file: CONFIG,
  summary: "The V2 runner captures no graph in compile mode 1.",
  apply({ runner, compile_mode, mode }) {
    if (runner !== "v2" || compile_mode !== 1 || mode === "NONE") return undefined;
    const message = `Compile mode 1 turns ${mode} into NONE on the V2 runner, so every step runs eagerly.`;
    return { mode: "NONE", ladder: [], certainty: "source", notices: [{ code: "compile-off", message }] };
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
