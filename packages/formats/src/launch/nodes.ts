import { type Json, publicName, valueAt } from "@rungs/planner/deployment";
import { isUnknown } from "../text/unknown.ts";
import type { Imported } from "./import-invocation.ts";
import type { Launch } from "./types.ts";

const SPREADS_RANKS = ["address", "size_local", "rank", "start_rank"].map((name) => `data_parallel_${name}`);

function roleOf({ imported }: Imported): string | undefined {
  const role = valueAt(imported.args, ["kv_transfer_config", "kv_role"]);
  return role === "kv_producer" ? "prefill" : role === "kv_consumer" ? "decode" : undefined;
}

/** The first rank that a launch runs, or undefined where that cannot be read. */
function firstRank({ imported: { args }, parsed: { uses } }: Imported): Json | undefined {
  const name = ["data_parallel_rank", "data_parallel_start_rank"].find((option) => uses.has(option));
  return name ? args[name] : args.headless ? undefined : 0;
}

/** Nodes share a model, a role and a size. A rank that is already taken starts another group. */
function groupsOf(launches: readonly Imported[]): Imported[][] {
  const groups: Imported[][] = [];
  const open = new Map<string, { members: Imported[]; ranks: Set<Json | undefined> }>();
  for (const launch of launches) {
    const { imported, parsed } = launch;
    const size = imported.args.data_parallel_size;
    if (size === undefined || size === 1 || !SPREADS_RANKS.some((name) => parsed.uses.has(name))) continue;
    const key = JSON.stringify([imported.model_name, size, roleOf(launch)]);
    const rank = firstRank(launch);
    let group = open.get(key);
    if (!group || (rank !== undefined && group.ranks.has(rank))) {
      group = { members: [], ranks: new Set() };
      open.set(key, group);
      groups.push(group.members);
    }
    group.members.push(launch);
    group.ranks.add(rank);
  }
  return groups.filter((group) => group.length > 1);
}

/** Tells the launches of one text apart, and says which are nodes of one data-parallel group. */
export function nameNodes(launches: readonly Imported[]): Pick<Launch, "label" | "group">[] {
  if (launches.length < 2) return launches.map(() => ({}));
  const groups = new Map(groupsOf(launches).flatMap((members, group) => members.map((member) => [member, group])));
  const named = launches.map((launch) => {
    const group = groups.get(launch) ?? -1;
    const rank = firstRank(launch);
    const node = group < 0 ? undefined : rank === undefined ? "worker" : `rank ${rank}`;
    const given = launch.invocation.label;
    const model = publicName(launch.imported.model_name ?? "");
    const label =
      (given && !isUnknown(given) ? given : [roleOf(launch), node].filter(Boolean).join(", ")) || model || "server";
    const told = launch.imported.node;
    return { label: told?.label ?? label, group: told?.group ?? (group < 0 ? undefined : group + 1) };
  });
  const totals = new Map<string, number>();
  const ordinals = named.map(({ label }) => totals.set(label, (totals.get(label) ?? 0) + 1).get(label));
  return named.map((node, index) =>
    totals.get(node.label) === 1 ? node : { ...node, label: `${node.label} (${ordinals[index]})` },
  );
}
