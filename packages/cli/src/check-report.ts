import { lineAt, type Message } from "@rungs/formats";
import { type ExplainedError, explain } from "@rungs/formats/logs/errors";
import { type Comparison, compareObserved, loggedFailure, verdictWithLog } from "@rungs/formats/logs/startup";
import { InputError } from "@rungs/planner/deployment";
import { type Plan, plan } from "@rungs/planner/engines";
import { diagnose, diagnoseGroup, type Finding, type Verdict, verdict } from "@rungs/planner/findings";
import type { Source } from "./source.ts";
import { deploymentOf, type Subject } from "./subjects.ts";

export type LocatedFinding = Pick<Finding, "severity" | "title" | "detail" | "fix" | "certainty" | "also"> & {
  code: string;
  line: number;
};

/** What `rungs check` says of one launch. */
export interface LaunchReport {
  file: string;
  line: number;
  label?: string;
  engine?: string;
  device?: string;
  model?: string;
  ladder?: number[];
  verdict: Verdict;
  findings: LocatedFinding[];
  assumed: string[];
  unmodelled: string[];
  /** From a start-up log: the prediction beside what the server did. */
  observed?: Comparison[];
}

function asFinding(code: string, { severity, text }: Message, line: number): LocatedFinding {
  return { code, severity, title: text, detail: "", certainty: "exact", line };
}

function refused({ name: file }: Source, { launch, line, assumed }: Subject, text: string): LaunchReport {
  const findings = [asFinding("command-rejected", { severity: "error", text }, line)];
  const headline = "Does not start: vLLM refuses the command";
  return {
    file,
    line,
    label: launch.label,
    verdict: { status: "fails", headline, figures: [] },
    findings,
    assumed,
    unmodelled: [],
  };
}

/** What `rungs explain` says of the error that stopped this start. */
function failureInLog({ launch, line }: Subject, errors: readonly ExplainedError[]): LocatedFinding[] {
  const failure = launch.imported.observed?.failure;
  if (failure === undefined) return [];
  const error = errors.find(({ meaning }) => loggedFailure(meaning) === failure);
  const finding = asFinding("logged-failure", { severity: "error", text: "The log ends in a failure to start" }, line);
  if (error === undefined) return [{ ...finding, detail: `Its code is ${failure}.` }];
  // An error is located where it first stands, which may be in an earlier start.
  return [{ ...finding, detail: `${error.cause} ${error.fix}`, line: Math.max(line, error.line) }];
}

function planned(
  source: Source,
  subject: Subject,
  result: Plan,
  findings: Finding[],
  errors: readonly ExplainedError[],
): LaunchReport {
  const { launch, line, assumed } = subject;
  const { engine, device, model } = result.deployment;
  const { observed } = launch.imported;
  const predicted = verdict(result, findings);
  const locate = ({ code, severity, title, detail, fix, certainty, also, paths }: Finding): LocatedFinding => {
    const span = paths.map((path) => launch.spans[path]).find(Boolean);
    return { code, severity, title, detail, fix, certainty, also, line: span ? lineAt(source.text, span.from) : line };
  };
  const remarks = launch.messages.map((message) =>
    asFinding("input", message, message.span ? lineAt(source.text, message.span.from) : line),
  );
  return {
    file: source.name,
    line,
    label: launch.label,
    engine,
    device,
    model: model.name ?? model.architecture,
    ladder: result.starts ? result.ladder : undefined,
    verdict: observed ? verdictWithLog(predicted, result, observed) : predicted,
    findings: [...failureInLog(subject, errors), ...findings.map(locate), ...remarks],
    assumed,
    unmodelled: result.unmodelled.map(({ message }) => message),
    observed: observed && compareObserved(result, observed),
  };
}

/** A report for each launch, or the error that kept it from being planned. */
export function reportLaunches(source: Source, subjects: readonly Subject[]): (LaunchReport | InputError)[] {
  const plans = subjects.map((subject): Plan | InputError => {
    try {
      return plan(deploymentOf(subject));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const span = subject.launch.spans[error.field ?? ""];
      return new InputError(error.message, { line: span ? lineAt(source.text, span.from) : subject.line });
    }
  });
  const groupFindings = ({ launch: { group } }: Subject, index: number): Finding[] => {
    const isMember = ({ launch }: Subject): boolean => launch.group === group;
    if (group === undefined || subjects.findIndex(isMember) !== index) return [];
    return diagnoseGroup(
      plans.filter(
        (each, position): each is Plan => isMember(subjects[position] as Subject) && !(each instanceof InputError),
      ),
    );
  };
  const errors = subjects.some(({ launch }) => launch.imported.observed?.failure) ? explain(source.text).errors : [];
  return subjects.map((subject, index) => {
    const { rejected } = subject.launch.imported;
    const result = plans[index] as Plan | InputError;
    if (result instanceof InputError) return rejected === undefined ? result : refused(source, subject, rejected);
    return planned(source, subject, result, [...groupFindings(subject, index), ...diagnose(result)], errors);
  });
}
