import type { Observed } from "@rungs/formats";
import { COST_BASES, type CostRange, memoryFigure, secondsFigure, startupCost } from "@rungs/planner/cost";
import { type Device, formatNumber } from "@rungs/planner/deployment";
import { type DeviceLimit, type DeviceReport, LIMIT_IDS, type LimitStatus } from "@rungs/planner/engines";
import type { Tone } from "../../ui/index.ts";

export const LIMIT_STATUSES: Record<LimitStatus, { tone: Tone; word: string; harm: number }> = {
  ok: { tone: "neutral", word: "within the limit", harm: 0 },
  note: { tone: "note", word: "as the engine expects", harm: 1 },
  caution: { tone: "warning", word: "caution", harm: 2 },
  broken: { tone: "error", word: "over the limit", harm: 3 },
};

export interface LimitRow {
  /** The current device's limit, or else the first device's that has it. */
  sample: DeviceLimit;
  /** One for each device. */
  cells: (DeviceLimit | undefined)[];
}

export interface FactRow {
  label: string;
  note?: string;
  cells: (string | undefined)[];
}

export function limitRows(reports: readonly DeviceReport[], current: Device): LimitRow[] {
  const column = reports.findIndex(({ device }) => device === current);
  return LIMIT_IDS.flatMap((id) => {
    const cells = reports.map(({ limits }) => limits.find((limit) => limit.id === id));
    const shown = cells.find((limit) => limit && (limit.status !== "ok" || !limit.isMinor));
    return shown ? [{ sample: cells[column] ?? shown, cells }] : [];
  });
}

/** What the label leaves unsaid. */
export function captionOf({ id, label, unit, certainty }: DeviceLimit): string {
  if (id === "graph-reach") return `${unit} on a graph`;
  const isImplied = label.toLowerCase().includes(unit.replace(/s$/, ""));
  return [!isImplied && unit, certainty === "estimate" && "estimate"].filter(Boolean).join(", ");
}

/** Graph reach reads as the verdict has it: the requests on a graph, of all those admitted. */
export function fractionOf({ id, used, allowed }: DeviceLimit): [part: number, whole: number] {
  return id === "graph-reach" ? [allowed, used] : [used, allowed];
}

/** Engine constants are too wide for a column in capitals, and cannot wrap at an underscore. */
function soften(constant: string | undefined): string | undefined {
  return constant?.toLowerCase().replaceAll("_", " ");
}

function isLogged({ basis }: CostRange): boolean {
  return basis === "log" || basis === "scaled-log";
}

/** `sharesUnit`: a unit that every cell has goes beside the label, as a column has no room for it. */
function costRow(
  label: string,
  ranges: (CostRange | undefined)[],
  figureOf: typeof secondsFigure,
  sharesUnit = false,
): FactRow {
  const given = ranges.filter((range) => range !== undefined);
  const [unit, other] = new Set(given.map((range) => figureOf(range).unit));
  const shared = sharesUnit && other === undefined && !given.some(isLogged) ? unit : undefined;
  const estimated = given.find((range) => !isLogged(range));
  const cellOf = (range: CostRange): string => {
    const figure = figureOf(range);
    const basis = isLogged(range) && `(${COST_BASES[range.basis]})`;
    return [figure.ends.join("–"), !shared && figure.unit, basis].filter(Boolean).join(" ");
  };
  const note = [shared, estimated && COST_BASES[estimated.basis]].filter(Boolean).join(", ");
  return { label, note, cells: ranges.map((range) => range && cellOf(range)) };
}

/** What has no limit, but differs by device or is paid for. The operator's log speaks only for their own device. */
export function factRows(reports: readonly DeviceReport[], current: Device, observed?: Observed): FactRow[] {
  const plans = reports.map(({ plan }) => (plan?.starts ? plan : undefined));
  const costs = plans.map((plan) =>
    plan?.graph_count ? startupCost(plan, plan.deployment.device === current ? observed : undefined) : undefined,
  );

  return [
    { label: "Graphs", cells: plans.map((plan) => plan && formatNumber(plan.graph_count)) },
    { label: "Attention backend", cells: plans.map((plan) => soften(plan?.attention_backend)) },
    { label: "MoE method", cells: plans.map((plan) => soften(plan?.facts.moe?.fitting)?.replace("mc2", "MC2")) },
    costRow(
      "Capture time",
      costs.map((cost) => cost?.seconds),
      secondsFigure,
    ),
    costRow(
      "Graph memory",
      costs.map((cost) => cost?.mib),
      memoryFigure,
      true,
    ),
  ].filter(({ cells }) => cells.some(Boolean));
}
