import { formatNumber } from "@rungs/planner/deployment";
import { capitalise, countReplays, type GroupRun, nameRanks } from "@rungs/planner/step";
import type { ReactElement } from "react";
import { MODES, modeOf } from "../../charts/modes.ts";
import { type Column, DataTable } from "../../ui/index.ts";
import { TOKEN_KINDS } from "./token-kinds.ts";

function figure(header: string, value: (run: GroupRun) => number | undefined): Column<GroupRun> {
  const cell = (run: GroupRun): string | undefined => {
    const amount = value(run);
    return amount === undefined ? undefined : formatNumber(amount);
  };
  return { header, numeric: true, cell };
}

const COLUMNS: Column<GroupRun>[] = [
  { header: "Ranks", cell: (run) => capitalise(nameRanks(run)) },
  { header: "Mode", cell: ({ passes: [target] }) => (target ? MODES[modeOf(target)].label : "Idle") },
  { header: "MoE method", cell: ({ result }) => result.moe_comm },
  ...TOKEN_KINDS.map(({ kind, label }) => figure(label, ({ split }) => split[kind])),
  figure("Tokens run", ({ result }) => result.num_tokens),
  figure("In attention", ({ result }) => result.num_tokens_for_attn),
  figure("Replays", ({ passes }) => countReplays(passes).replays),
];

export function StepTable({ runs }: { runs: GroupRun[] }): ReactElement {
  const columns = COLUMNS.filter(({ cell }) => runs.some((run) => cell(run) !== undefined));
  return <DataTable caption="Tokens on each rank" columns={columns} rows={runs} />;
}
