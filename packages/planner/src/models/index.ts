export { MODELS } from "./catalogue.ts";
export { extremesOf } from "./extremes.ts";
export { nearestModels } from "./nearest.ts";
export { recogniseModel } from "./recognise.ts";
