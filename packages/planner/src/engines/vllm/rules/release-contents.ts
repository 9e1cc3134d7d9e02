import type { OptionPath } from "../../../deployment/options/table.ts";
import { isWithin } from "../../../versions.ts";
import { DECODE_BUDGET, DECODE_CAP, DECODE_LIST, PREFILL_CAP, PREFILL_LIST } from "../../common/paths.ts";
import { check, fail, type Rule, sourceIf } from "../../core/rule.ts";
import type { BaseState } from "../../core/state.ts";
import { ARG_UTILS } from "./arguments.ts";

/** The first and the last minor release that have an option, where some release from 0.13 on lacks it. */
const OPTION_SPANS: Partial<Record<OptionPath, readonly [first: number, last?: number]>> = {
  performance_mode: [17],
  specialize_active_lora: [16],
  "compilation_config.pass_config.enable_sp": [0, 31],
  "compilation_config.pass_config.fuse_gemm_comms": [0, 31],
  "compilation_config.pass_config.sp_min_token_num": [0, 31],
  [PREFILL_LIST]: [34],
  [PREFILL_CAP]: [34],
  [DECODE_LIST]: [34],
  [DECODE_CAP]: [34],
  [DECODE_BUDGET]: [34],
};

export const OPTIONS_OF_SOME_RELEASES = Object.keys(OPTION_SPANS) as OptionPath[];

/** The options that rules read and this release of vLLM refuses. */
export function optionsLackedBy(minor: number): OptionPath[] {
  return OPTIONS_OF_SOME_RELEASES.filter((path) => !isWithin(minor, OPTION_SPANS[path] ?? []));
}

export function releaseArguments(minor: number): Rule<BaseState> {
  const lacked = optionsLackedBy(minor);
  return check("release-arguments", ARG_UTILS, ({ options }) => {
    const path = lacked.find((each) => options[each] !== undefined);
    if (path === undefined) return undefined;
    const [first = 0, last] = OPTION_SPANS[path] ?? [];
    const name = path.includes(".") ? `the key ${path}` : `--${path.replaceAll("_", "-")}`;
    const when = minor < first ? `It came in 0.${first}` : `The last release that has it is 0.${last}`;
    return fail("unknown-argument", `This release does not have ${name}, so it stops with a usage error. ${when}.`);
  });
}

export const draftModelUnsupported: Rule<BaseState> = check("draft-model", ARG_UTILS, ({ method }) =>
  method === "draft_model"
    ? fail("draft-model-unsupported", "This release cannot speculate with a separate draft model.")
    : undefined,
);

/** The architectures that the engine refuses by name, under the last minor release that had them. */
const LAST_HAD: Record<number, RegExp> = {
  22: /^JAISLMHead/,
  23: /^(?:Bai[cC]huan|Bamba|Dots1|Ernie|InternLM|InternLM2VE|MiniMax(?:M1|Text01|VL01)?|QwenVL|Xverse|Tarsier2)(?:For|Model)|^QWenLMHead/,
  24: /^(?:Aquila|AyaVision|Grok1|Mantis|MusicFlamingo|Tarsier)(?:For|Model)/,
  25: /^(?:Fuyu|Persimmon|TeleChat)For/,
  26: /^(?:Ouro|Plamo2)For/,
  28: /^(?:Arctic|Chameleon|Cheers|Fairseq2Llama|FireRedLID|HCXVision|MPT|Mpt|RW|StableLMEpoch)For|^(?:GritLM|Cheers)$/,
  33: /^Keye(?:VL1_5)?For/,
  34: /^(?:TeleChat[23]|TeleFLM|FalconMamba|Jamba|Mamba|Dbrx)For/,
};

export function architectureRemoved(minor: number): Rule<BaseState> {
  const gone = Object.entries(LAST_HAD).filter(([last]) => Number(last) < minor);
  return check("architecture-removed", "vllm/model_executor/models/registry.py", ({ model: { architecture } }) => {
    const [last] = gone.find(([, names]) => names.test(architecture)) ?? [];
    if (last === undefined) return undefined;
    const certainty = sourceIf(architecture !== "MiniMaxText01ForCausalLM");
    return fail("architecture-removed", `${architecture} was removed from vLLM after 0.${last}.`, certainty);
  });
}
