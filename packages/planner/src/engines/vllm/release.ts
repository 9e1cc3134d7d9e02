import { DEVICES } from "../../deployment/index.ts";
import { minorOf } from "../../versions.ts";
import type { Gap } from "../core/gaps.ts";
import { defineRelease, type Release } from "../core/release.ts";
import { onlyWhere, type Rule } from "../core/rule.ts";
import type { StepRule } from "../core/step.ts";
import { newerArchitecture, VLLM_GAPS } from "./gaps.ts";
import type { BackendChoice } from "./rules/backends.ts";
import type { Speculator } from "./rules/drafter.ts";
import { withLog } from "./rules/logged.ts";
import { epNeedsExperts } from "./rules/parallel.ts";
import { architectureRemoved, optionsLackedBy, releaseArguments } from "./rules/release-contents.ts";
import { onV1, onV2 } from "./rules/runner-choice.ts";
import { type CaptureState, captureEngine } from "./state.ts";

export interface Runner {
  startUp: readonly Rule<CaptureState>[];
  step: readonly StepRule<CaptureState>[];
}

export interface VllmRelease {
  /** The table that its rules choose attention backends from. */
  backends: BackendChoice;
  /** How its V2 runner drafts. */
  speculator: Speculator;
  version: string;
  /** Only for a build named by a commit. */
  build?: { commit: string; base: string; has_contents_of: number; purpose: string };
  configuration: readonly Rule<CaptureState>[];
  v1?: Runner;
  v2?: Runner;
  gaps: readonly Gap<CaptureState>[];
}

export function vllmRelease({ version, build, configuration, v1, v2, gaps }: VllmRelease): Release {
  // A build of the main branch is ahead of the release that it is filed under.
  const minor = build?.has_contents_of ?? minorOf(version);
  return defineRelease<CaptureState>({
    info: {
      id: `vllm@${version}`,
      family: "vllm",
      platform: "cuda",
      label: `vLLM ${version}`,
      vllm_version: build?.base ?? version,
      purpose: build?.purpose,
      devices: [...DEVICES.cuda, ...DEVICES.rocm],
      lacks: optionsLackedBy(minor),
    },
    refs: { vllm: build?.commit ?? `v${version}` },
    engine: captureEngine,
    rules: [
      releaseArguments(minor),
      architectureRemoved(minor),
      epNeedsExperts,
      ...configuration,
      ...onlyWhere(onV1, withLog(v1?.startUp ?? [])),
      ...onlyWhere(onV2, withLog(v2?.startUp ?? [])),
    ],
    step: (state) => (onV2(state) ? v2 : v1)?.step ?? [],
    gaps: [newerArchitecture(minor), ...gaps, ...VLLM_GAPS],
  });
}
