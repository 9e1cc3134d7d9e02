import { DEVICES } from "../../deployment/index.ts";
import { minorOf } from "../../versions.ts";
import type { Gap } from "../core/gaps.ts";
import { defineRelease, type Release } from "../core/release.ts";
import type { Rule } from "../core/rule.ts";
import type { StepRule } from "../core/step.ts";
import { withLog } from "../vllm/rules/logged.ts";
import { epNeedsExperts } from "../vllm/rules/parallel.ts";
import { optionsLackedBy, releaseArguments } from "../vllm/rules/release-contents.ts";
import { ACL_GAPS } from "./gaps.ts";
import { type AclState, aclEngine } from "./state.ts";

export interface AclRelease {
  version: string;
  /** Only for a build named by a commit. */
  build?: { commit: string; base: string; purpose: string };
  /** Where its source is, if it has no tag. */
  ref?: string;
  rules: readonly Rule<AclState>[];
  step: readonly StepRule<AclState>[];
  gaps: readonly Gap<AclState>[];
}

export function aclRelease({ version, build, ref, rules, step, gaps }: AclRelease): Release {
  const vllm_version = build?.base ?? version;
  return defineRelease<AclState>({
    info: {
      id: `ascend-aclgraph@${version}`,
      family: "ascend-aclgraph",
      platform: "ascend",
      label: `vLLM Ascend ${version}`,
      vllm_version,
      purpose: build?.purpose,
      devices: DEVICES.ascend,
      lacks: optionsLackedBy(minorOf(vllm_version)),
    },
    refs: { vllm: `v${vllm_version}`, ascend: build?.commit ?? ref ?? `v${version}` },
    engine: aclEngine,
    rules: [releaseArguments(minorOf(vllm_version)), epNeedsExperts, ...(withLog(rules) as Rule<AclState>[])],
    step: () => step,
    gaps: [...gaps, ...ACL_GAPS],
  });
}
