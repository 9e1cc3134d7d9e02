import { count, formatNumber, type OptionPath, type Options } from "../../../deployment/index.ts";
import { deviceFacts } from "../../../devices/index.ts";
import { type DeviceLimit, settle } from "../../core/limit.ts";
import type { StartedPlan } from "../../core/types.ts";

/** The first driver (HDK) that binds hardware queues only while a graph replays. */
const NEW_DRIVER = "25.5.1";

const NEAR_SHARE = 0.9;

/** Graphs × layers on 310P with tensor parallelism: servers died under load at the first, in capture at the second. */
const EVENTS = { risky: 120, failing: 200 };

function isNewDriver(driver: string): boolean {
  // A release candidate, such as 25.5.rc1, comes before every numbered patch.
  const parts = driver.split(".").map((part) => Number.parseInt(part, 10) || 0);
  const differences = NEW_DRIVER.split(".").map((part, index) => (parts[index] ?? 0) - Number(part));
  return (differences.find((difference) => difference !== 0) ?? 0) >= 0;
}

function piecesPerSize({ deployment: { model }, facts: { drafter } }: StartedPlan): number {
  const pieces = model.num_hidden_layers + 1;
  if (!drafter?.graphed) return pieces;
  return pieces + ((drafter.method === "mtp" ? model.mtp_layers : model.draft_layers) || 1) + 1;
}

function graphPaths(plan: StartedPlan): OptionPath[] {
  return [plan.facts.ladder_rules.path, "compilation_config.cudagraph_mode"];
}

/** One limit where the driver is known, else one for each pool. */
export function streamLimits(plan: StartedPlan, options: Options): DeviceLimit[] {
  const { deployment, facts, graphs } = plan;
  const { device, driver } = deployment;
  const { pools } = deviceFacts(device);
  if (!pools || plan.graph_count === 0) return [];
  const piecewise = (graphs.PIECEWISE?.length ?? 0) * facts.variants;
  const full = (graphs.FULL?.length ?? 0) * facts.variants;
  const pieces = piecesPerSize(plan);
  const groups =
    Number(facts.tensor_parallel_size > 1) + Number(deployment.model.num_experts > 0 && facts.data_parallel_size > 1);
  const lacksAiv = device === "A3" && groups > 0 && options["env.HCCL_OP_EXPANSION_MODE"] !== "AIV";
  const streamsEach = 1 + groups * (lacksAiv ? 3 : 1);
  const used = streamsEach * (piecewise * pieces + full);
  const holders = [
    piecewise > 0 && `${count(piecewise, "piecewise graph")} of ${pieces} pieces`,
    full > 0 && count(full, "full graph"),
  ].filter(Boolean);

  const limit = (age: "old" | "new"): DeviceLimit => {
    const allowed = pools[age];
    const drivers = age === "old" ? `before ${NEW_DRIVER}` : `from ${NEW_DRIVER}`;
    const awaited = age === "new" && pools.lifted_by === "a later driver";
    const reliable = awaited && driver !== undefined ? pools.old : allowed;
    const near = used > reliable * NEAR_SHARE;
    const isSuperseded =
      age === "old" && driver === undefined && facts.requires_new_driver && pools.lifted_by === "the new driver";
    const sentences = [
      `An estimated ${count(used, "stream")} go to ${holders.join(" and ")}, at ${streamsEach} each.`,
      `${device} has ${formatNumber(allowed)} with a driver ${drivers}.`,
      awaited && `The driver that lifts ${device} above ${formatNumber(pools.old)} may be a later one.`,
      near && isSuperseded && `This needs driver ${NEW_DRIVER} or later, which the release requires anyway.`,
      used > allowed &&
        !isSuperseded &&
        "Expect capture to fail with error 207008, or with 207005, which wrongly blames memory.",
      used <= allowed && "Kernels and other processes take streams too, so it may still run out.",
    ];
    const cures = [
      "Capture fewer sizes",
      piecewise > 0 && "use FULL_DECODE_ONLY",
      lacksAiv && "set HCCL_OP_EXPANSION_MODE=AIV",
      age === "old" && pools.lifted_by === "the new driver" && `move to driver ${NEW_DRIVER} with CANN 8.5.0`,
    ];
    return settle({
      id: `streams-${age}-driver`,
      label: `Streams, driver ${drivers}`,
      unit: "streams",
      used,
      allowed,
      status: near ? (isSuperseded ? "note" : "caution") : "ok",
      certainty: "estimate",
      message: sentences.filter(Boolean).join(" "),
      advice: `${cures.filter(Boolean).join(", or ")}.`,
      ...(!isSuperseded && { code: "streams" as const }),
      assumes:
        near && isSuperseded
          ? `The driver is taken to be ${NEW_DRIVER} or later, as the release requires. An older one may run out of streams.`
          : undefined,
      paths: graphPaths(plan),
    });
  };
  return driver === undefined ? [limit("old"), limit("new")] : [limit(isNewDriver(driver) ? "new" : "old")];
}

export function eventLimit(plan: StartedPlan): DeviceLimit | undefined {
  const { deployment, facts, graph_count } = plan;
  if (deployment.device !== "310P" || facts.tensor_parallel_size === 1 || graph_count === 0) return undefined;
  const layers = deployment.model.num_hidden_layers;
  const used = graph_count * layers;
  return settle({
    id: "events",
    label: "Device events",
    unit: "graphs × layers",
    used,
    allowed: EVENTS.failing,
    status: used >= EVENTS.risky ? "caution" : "ok",
    certainty: "estimate",
    message: `With tensor parallelism every captured layer holds some of a 310P's events, and ${count(graph_count, "graph")} of ${layers} layers make ${formatNumber(used)}. In reports they ran out (error 207007) under load at ${EVENTS.risky}, and during capture at ${EVENTS.failing}.`,
    advice: "Capture one or two sizes.",
    code: "streams",
    paths: graphPaths(plan),
  });
}
