import { isWithin } from "../../../versions.ts";
import { isMoe } from "../../common/traits.ts";
import { hasPiecewise } from "../../core/modes.ts";
import { check, fail, noticeIf, type Rule } from "../../core/rule.ts";
import type { CaptureState } from "../state.ts";
import { CONFIG, downgrade } from "./mode.ts";

export const COMPILATION = "vllm/config/compilation.py";

/** The operators that a release splits at, with the first and the last minor release that has each. */
const ATTENTION_OPERATORS: [names: string, first: number, last?: number][] = [
  ["unified_attention_with_output unified_mla_attention_with_output mamba_mixer2", 0],
  ["short_conv linear_attention sparse_attn_indexer", 0],
  ["unified_attention unified_mla_attention", 0, 19],
  ["gdn_attention_core", 0, 21],
  ["plamo2_mamba_mixer kda_attention", 0, 26],
  ["mamba_mixer", 0, 34],
  ["olmo_hybrid_gdn_full_forward rocm_aiter_sparse_attn_indexer", 18],
  ["deepseek_v4_attention gdn_attention_core_xpu", 20],
  ["qwen_gdn_attention_core", 22],
  ["hpc_rope_norm_forward", 25],
  ["qwen_gdn_attention_core_fused_norm_packed", 28],
  ["qwen4_exp_compute_ple_ngram_ids", 29, 29],
  ["qwen4_exp_ple_short_conv qwen4_exp_qsa_with_output", 29, 35],
  ["qwen4_exp_qsa_prepare_with_output", 32, 35],
  ["step5_csa_attention zaya_cca", 34],
  ["nemotron_shortcut_gdp nemotron_shortcut_sdsa_indexer qwen_gdn_attention_core_fused_norm_rocm", 35],
  ["zaya_ar_decode_attention zaya_single_forward_attend zaya_single_forward_attention", 36],
];

function fusesAttention({ options }: CaptureState): boolean {
  return (
    Boolean(options["compilation_config.pass_config.fuse_attn_quant"]) &&
    !options["compilation_config.use_inductor_graph_partition"]
  );
}

export function splitting(minor: number): Rule<CaptureState> {
  const operators = ATTENTION_OPERATORS.filter(([, ...span]) => isWithin(minor, span)).flatMap(([names]) =>
    names.split(" ").map((name) => `vllm::${name}`),
  );
  return {
    id: "splitting",
    file: COMPILATION,
    summary: "The compiled model is not cut at its attention operators, so it can have no piecewise graphs.",
    apply(state) {
      const { options, mode } = state;
      if (state.compile_mode !== 3) return undefined;
      const listed = options["compilation_config.splitting_ops"];
      const complete = listed !== undefined && operators.every((operator) => listed.includes(operator));
      if (fusesAttention(state)) {
        if (complete)
          return fail(
            "attn-fusion-split",
            "fuse_attn_quant needs attention inside the compiled graph, but splitting_ops cuts the model at every attention operator.",
          );
        return listed === undefined && hasPiecewise(mode)
          ? downgrade(state, "FULL", "fuse_attn_quant leaves the model in one piece")
          : undefined;
      }
      const partitioned = Boolean(options["compilation_config.use_inductor_graph_partition"]);
      if (listed?.length !== 0) return { partitioned, split: listed === undefined || complete };
      if (!hasPiecewise(mode)) return { partitioned };
      return {
        partitioned,
        ...downgrade(
          state,
          mode === "PIECEWISE" ? "NONE" : "FULL",
          "an empty splitting_ops leaves the model in one piece",
        ),
      };
    },
  };
}

export const spUnsplits: Rule<CaptureState> = {
  id: "sp-unsplits",
  file: COMPILATION,
  summary: "Sequence parallelism needs the model in one piece, so piecewise graphs give way to full ones.",
  apply(state) {
    const wouldSplit =
      state.compile_mode === 3 &&
      !fusesAttention(state) &&
      state.options["compilation_config.splitting_ops"]?.length !== 0;
    if (!state.sequence_parallel || state.partitioned || !wouldSplit) return undefined;
    return {
      split: false,
      ...(hasPiecewise(state.mode) && downgrade(state, "FULL", "sequence parallelism needs the model in one piece")),
    };
  },
};

export function deepepHighThroughput({ onlyMoe = true, readsVariable = false } = {}): Rule<CaptureState> {
  return {
    id: "deepep-high-throughput",
    file: COMPILATION,
    summary: "DeepEP's high-throughput kernels cannot run in a graph.",
    apply(state) {
      const { options, mode } = state;
      const backend = options.all2all_backend ?? (readsVariable ? options["env.VLLM_ALL2ALL_BACKEND"] : undefined);
      const inUse = backend === "deepep_high_throughput" && state.data_parallel_size > 1 && (isMoe(state) || !onlyMoe);
      if (!inUse || state.compile_mode !== 3 || mode === "NONE") return undefined;
      const message = `deepep_high_throughput on ${state.data_parallel_size} data-parallel ranks turns ${mode} into NONE, so every step runs eagerly.`;
      return { mode: "NONE", notices: [{ code: "deepep-eager", message }] };
    },
  };
}

/** Only the V1 dispatcher also checks that the compiled model was really split. */
export function piecewiseCheck({ needsSplit }: { needsSplit: boolean }): Rule<CaptureState> {
  return check("piecewise-check", CONFIG, ({ mode, compile_mode, split, breakable }) => {
    if (!hasPiecewise(mode) || breakable) return undefined;
    if (compile_mode !== 3)
      return fail(
        "piecewise-without-split",
        `The mode was forced to ${mode}, which needs compile mode 3 and has ${compile_mode}.`,
      );
    const unsplit = `${mode} needs the model cut at every attention operator, and splitting_ops does not do that.`;
    if (needsSplit && !split) return fail("piecewise-without-split", unsplit);
    const message = (): string =>
      `${unsplit} The V2 runner does not check, and freezes attention into its graphs, so wrong output is likely.`;
    return { notices: noticeIf(!split, "piecewise-unsplit", message, "source") };
  });
}
