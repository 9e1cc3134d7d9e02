export { MODELS } from "./catalogue.ts";
export { extremesOf } from "./extremes.ts";
export { nearestModels } from "./nearest.ts";
export { modelsOfShape, recogniseModel } from "./recognise.ts";
