import type { ValueType } from "./value-types.ts";

export type FamilyId = "vllm" | "ascend-aclgraph" | "ascend-torchair";

/** The form's sections. A `rare` option is listed only once it is set or searched for. */
export type OptionGroup = "batching" | "parallelism" | "graphs" | "speculation" | "more" | "rare";

export interface Option<Value = unknown> {
  type: ValueType<Value>;
  group: OptionGroup;
  families: readonly FamilyId[];
  label: string;
  help: string | undefined;
}

export const VLLM: readonly FamilyId[] = ["vllm"];
export const ACL: readonly FamilyId[] = ["ascend-aclgraph"];
export const TORCHAIR: readonly FamilyId[] = ["ascend-torchair"];
export const ASCEND: readonly FamilyId[] = [...ACL, ...TORCHAIR];
export const CAPTURING: readonly FamilyId[] = [...VLLM, ...ACL];
export const ALL: readonly FamilyId[] = [...VLLM, ...ASCEND];

export function option<Value>(
  type: ValueType<Value>,
  group: OptionGroup,
  families: readonly FamilyId[],
  label: string,
  help?: string,
): Option<Value> {
  return { type, group, families, label, help };
}
