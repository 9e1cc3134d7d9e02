export { DEVICES, type Device, type Platform, platformOfDevice } from "../devices/index.ts";
export { applyEdits, type Edit } from "./edit.ts";
export { wholeNumber } from "./fields.ts";
export { InputError, unlessInvalid } from "./input-error.ts";
export { INPUT_LIMITS } from "./input-limits.ts";
export { isJsonObject, type Json, type JsonObject, valueAt, withoutValueAt, withValueAt } from "./json.ts";
export {
  cachedAttention,
  type EstimableFact,
  knownFact,
  kvHeads,
  type Model,
  modelSchema,
  stateBuilder,
  traitsOf,
} from "./model.ts";
export { type Observed, observedSchema } from "./observed.ts";
export type { FamilyId, Option, OptionGroup } from "./options/option.ts";
export {
  checkOption,
  givenValue,
  isOptionPath,
  locate,
  OPTION_PATHS,
  OPTIONS,
  type OptionPath,
  type Options,
  readOptions,
} from "./options/table.ts";
export type { ValueType } from "./options/value-types.ts";
export { publicName, publicPath } from "./public-path.ts";
export {
  type Deployment,
  parseDeployment,
  parseInput,
  type Settings,
  versionSchema,
} from "./schema.ts";
export { firstSpeculation, SPECULATION_PATHS, speculativeMethod } from "./speculation.ts";
export { count, formatNumber, formatRange, formatSizes, LIST, withoutFullStop } from "./words.ts";
