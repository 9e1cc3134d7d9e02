import { DEVICES } from "../../../deployment/index.ts";
import { batchDefaults, schedulerChecks } from "../../vllm/rules/arguments.ts";
import { epNeedsExperts } from "../../vllm/rules/parallel.ts";
import type { TorchairRelease } from "../release.ts";
import {
  flashcommAlwaysFails,
  kvLayout,
  kvOwnSection,
  modeChecks,
  optionChecks,
  qwenMoePureDp,
  specMethod,
} from "../rules/configuration.ts";
import { aboveLast, lmHeadOnGraph, lmHeadWhenEager, rankChecks, requestPadding } from "../steps.ts";

/** The last commit that has TorchAir. */
export const TORCHAIR_0_12: TorchairRelease = {
  version: "0.12-dev",
  vllm_version: "0.12.0",
  ref: "0b65ac6c4b",
  devices: DEVICES.ascend,
  configuration: [
    batchDefaults(),
    specMethod("vllm/config/speculative.py", { infersMtp: false }),
    schedulerChecks,
    epNeedsExperts,
    optionChecks({ text: "enforce_eager off", holds: (state) => !state.enforce_eager }),
    kvOwnSection,
    kvLayout,
    modeChecks,
    qwenMoePureDp,
    flashcommAlwaysFails,
  ],
  rankChecks: rankChecks(requestPadding({ mlaSurvives: true }), aboveLast, lmHeadWhenEager, lmHeadOnGraph),
};
