import { check, fail, type Rule } from "../../core/rule.ts";
import type { AclState } from "../state.ts";
import { ASCEND_CONFIG } from "./switches.ts";

const RETIRED = [
  "torchair_graph_config",
  "ascend_scheduler_config",
  "weight_prefetch_config",
  "enable_weight_nz_layout",
  "enable_sparse_c8",
  "enable_npugraph_ex",
  "enable_reduce_sample",
  "dynamic_eplb",
  "init_redundancy_expert",
  "lmhead_tensor_parallel_size",
  "oproj_tensor_parallel_size",
  "SLO_limits_for_dynamic_batch",
];

export const RETIRED_KEYS: string[] = RETIRED.map((key) => `additional_config.${key}`);

/** From 0.30 an unknown key stops start-up. These are the ones that older commands carry. */
export const retiredKeys: Rule<AclState> = check("config-keys", ASCEND_CONFIG, ({ options }) => {
  const given = Object.keys(options);
  const key = RETIRED_KEYS.find((retired) => given.some((path) => `${path}.`.startsWith(`${retired}.`)));
  return key
    ? fail("retired-config-key", `This release no longer has ${key}, and refuses a key that it does not know.`)
    : undefined;
});
