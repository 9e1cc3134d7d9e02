import type { ValueType } from "./value-types.ts";

export type Family = "vllm" | "ascend-aclgraph" | "ascend-torchair";

/** The form's sections. A `rare` option is listed only once it is set or searched for. */
export type OptionGroup = "batching" | "parallelism" | "graphs" | "speculation" | "more" | "rare";

export interface Option<Value = unknown> {
  type: ValueType<Value>;
  group: OptionGroup;
  families: readonly Family[];
  label: string;
  help: string | undefined;
}

export const VLLM: readonly Family[] = ["vllm"];
export const ACL: readonly Family[] = ["ascend-aclgraph"];
export const TORCHAIR: readonly Family[] = ["ascend-torchair"];
export const ASCEND: readonly Family[] = [...ACL, ...TORCHAIR];
export const CAPTURING: readonly Family[] = [...VLLM, ...ACL];
export const ALL: readonly Family[] = [...VLLM, ...ASCEND];

export function option<Value>(
  type: ValueType<Value>,
  group: OptionGroup,
  families: readonly Family[],
  label: string,
  help?: string,
): Option<Value> {
  return { type, group, families, label, help };
}
