export { readConfigWords } from "./config.ts";
