export { MODELS } from "./catalogue.ts";
export { nearestModels } from "./nearest.ts";
export { modelsOfShape, recogniseModel } from "./recognise.ts";
