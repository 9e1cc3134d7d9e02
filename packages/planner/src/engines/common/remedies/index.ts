export * from "./batching.ts";
export * from "./ladder.ts";
export * from "./options.ts";
