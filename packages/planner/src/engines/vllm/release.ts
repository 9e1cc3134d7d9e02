import { DEVICES } from "../../deployment/index.ts";
import type { Gap } from "../core/gaps.ts";
import { defineRelease, type Release } from "../core/release.ts";
import { onlyWhere, type Rule } from "../core/rule.ts";
import type { StepRule } from "../core/step.ts";
import { NEWER_ARCHITECTURE, VLLM_GAPS } from "./gaps.ts";
import { withLog } from "./rules/logged.ts";
import { onV1, onV2 } from "./rules/runner-choice.ts";
import { type CaptureState, captureEngine } from "./state.ts";

export interface Runner {
  startUp: readonly Rule<CaptureState>[];
  step: readonly StepRule<CaptureState>[];
}

export interface VllmRelease {
  version: string;
  /** Only for a build named by a commit. */
  build?: { commit: string; base: string; purpose: string };
  configuration: readonly Rule<CaptureState>[];
  v1: Runner;
  v2?: Runner;
  gaps: readonly Gap<CaptureState>[];
}

export function vllmRelease({ version, build, configuration, v1, v2, gaps }: VllmRelease): Release {
  return defineRelease({
    info: {
      id: `vllm@${version}`,
      family: "vllm",
      platform: "cuda",
      label: `vLLM ${version}`,
      vllm_version: build?.base ?? version,
      purpose: build?.purpose,
      devices: [...DEVICES.cuda, ...DEVICES.rocm],
    },
    refs: { vllm: build?.commit ?? `v${version}` },
    engine: captureEngine,
    rules: [...configuration, ...onlyWhere(onV1, withLog(v1.startUp)), ...onlyWhere(onV2, withLog(v2?.startUp ?? []))],
    step: (state) => (v2 && onV2(state) ? v2.step : v1.step),
    gaps: [...(build ? [] : [NEWER_ARCHITECTURE]), ...gaps, ...VLLM_GAPS],
  });
}
