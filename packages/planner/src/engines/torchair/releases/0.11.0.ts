import { schedulerChecks } from "../../vllm/rules/arguments.ts";
import { epNeedsExperts } from "../../vllm/rules/parallel.ts";
import type { TorchairRelease } from "../release.ts";
import {
  ascendScheduler,
  flashcommNeedsAclSize,
  kvLayout,
  modeChecks,
  optionChecks,
  plainDefaults,
  sharedExpertDp,
  specMethod,
  TORCHAIR_ON,
} from "../rules/configuration.ts";
import { aboveLast, drafterSlots, lmHeadWhenEager, rankChecks, requestPadding, sharedExpertDrafter } from "../steps.ts";

export const TORCHAIR_0_11: TorchairRelease = {
  version: "0.11.0",
  vllm_version: "0.11.0",
  ref: "v0.11.0",
  devices: ["A2", "A3", "310P"],
  configuration: [
    plainDefaults,
    specMethod("vllm_ascend/patch/platform/patch_config.py", { infersMtp: true }),
    schedulerChecks,
    epNeedsExperts,
    optionChecks(TORCHAIR_ON),
    kvLayout,
    modeChecks,
    sharedExpertDp,
    flashcommNeedsAclSize,
    ascendScheduler,
  ],
  rankChecks: rankChecks(
    requestPadding({ mlaSurvives: false }),
    aboveLast,
    lmHeadWhenEager,
    drafterSlots,
    sharedExpertDrafter,
  ),
};
