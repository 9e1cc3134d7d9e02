import { lineAt } from "@rungs/formats";
import { type Report, spanOfFinding } from "@rungs/formats/check";
import { knownFact } from "@rungs/planner/deployment";
import type { StartedPlan } from "@rungs/planner/engines";
import type { Finding } from "@rungs/planner/findings";
import type { Visit } from "./survey.ts";

export type LocatedFinding = Pick<Finding, "code" | "severity" | "title" | "detail" | "fix" | "certainty" | "also"> & {
  line: number;
};

/** A report as `rungs check` prints it. */
export interface LaunchReport
  extends Pick<Report, "line" | "verdict">,
    Partial<Pick<StartedPlan, "ladder" | "prefill_sizes" | "decode_request_sizes">> {
  file: string;
  label?: string;
  engine?: string;
  device?: string;
  model?: string;
  /** Null where it is not known. */
  architecture: string | null;

  findings: LocatedFinding[];
  assumed: string[];
  unmodelled: string[];
  /** The files beside its own that were read. */
  read: string[];
  /** From a start-up log: the prediction beside what the server did. */
  observed?: Report["comparisons"];
}

export function launchReport({ file, checked, alsoRead }: Visit, report: Report): LaunchReport {
  const { text } = checked.files;
  const { launch, line, plan, deployment, verdict } = report;
  const architecture = (deployment && knownFact(deployment.model, "architecture")) ?? null;
  return {
    file,
    line,
    label: launch.label,
    engine: deployment?.engine,
    device: deployment?.device,
    model: deployment?.model.name ?? architecture ?? undefined,
    architecture,
    ...(plan?.starts && {
      ladder: plan.ladder,
      prefill_sizes: plan.prefill_sizes,
      decode_request_sizes: plan.decode_request_sizes,
    }),
    verdict,
    findings: report.findings.map((finding) => {
      const { code, severity, title, detail, fix, certainty, also } = finding;
      return {
        code,
        severity,
        title,
        detail,
        fix,
        certainty,
        also,
        line: lineAt(text, spanOfFinding(launch, finding).from),
      };
    }),
    assumed: report.assumed,
    unmodelled: plan?.unmodelled.map(({ message }) => message) ?? [],
    read: alsoRead(),
    observed: report.comparisons,
  };
}
