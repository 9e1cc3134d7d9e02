export { MODELS } from "./catalogue.ts";
export { modelsOfShape, recogniseModel } from "./recognise.ts";
