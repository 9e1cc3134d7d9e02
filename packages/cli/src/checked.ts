import { type Checked, type Report, whyUnplanned } from "@rungs/formats/check";
import type { Plan } from "@rungs/planner/engines";

export function planOf(report: Report, { files }: Checked): Plan {
  if (report.plan) return report.plan;
  throw whyUnplanned(report, files.text);
}
