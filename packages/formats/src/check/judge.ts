import { InputError } from "@rungs/planner/deployment";
import { assumedByLimits, findRelease, followingLog, type Plan } from "@rungs/planner/engines";
import { asUnproven, definitionOf, type Finding, makeFinding, SEVERITY_RANK, verdict } from "@rungs/planner/findings";
import type { Message } from "../arguments/report.ts";
import type { ImportedDeployment, Launch } from "../launch/types.ts";
import { compareObserved } from "../logs/startup/compare.ts";
import { verdictWithLog } from "../logs/startup/verdict.ts";
import type { Assumption, Resolution } from "../resolve/types.ts";
import { doubtOf, firstThatStarts, NO_CANDIDATES, proven } from "./candidates.ts";
import { type Diagnoser, findingsWithFixes, findingsWithoutFixes, planIfValid, planOf } from "./planned.ts";
import type { Doubt, Judgement, Remark, ReportedFinding, ReportedVerdict } from "./types.ts";

/** All that is known of a launch before it is planned. It is plain data, so a worker can judge it. */
export interface Evidence
  extends Resolution,
    Pick<Launch, "stoppedBy">,
    Pick<ImportedDeployment, "observed" | "problems" | "out_of_scope"> {
  refusal?: string;
  remarks: Remark[];
}

const AGREEMENTS = {
  device: "The verdict is the same on every device of this platform.",
  model: "The verdict is the same for every kind of model that it may be.",
};

const REFUTED = {
  subject: "release",
  message: "Your log shows that the server got through capture, so this rule does not hold for its build.",
} as const;

function aboutText({ severity, text, span }: Message): ReportedFinding {
  return { ...makeFinding({ code: "input", severity, title: text, message: "" }), span };
}

function failureInLog({ observed, stoppedBy }: Evidence): ReportedFinding[] {
  if (observed?.failure === undefined) return [];
  const message = stoppedBy?.text ?? `Its code is ${observed.failure}.`;
  return [{ ...makeFinding({ code: "logged-failure", message }), span: stoppedBy?.span }];
}

function unplanned(evidence: Evidence, headline: ReportedVerdict, findings: ReportedFinding[] = []): Judgement {
  const { assumptions, questions, remarks, deployment, candidates, observed, refusal } = evidence;
  const all = [
    ...failureInLog(evidence),
    ...findings,
    ...remarks.filter(({ severity }) => severity !== "error").map(aboutText),
  ];
  const died: ReportedVerdict = { status: "fails", headline: "Your server failed to start", figures: headline.figures };
  const told = observed?.failure === undefined ? headline : died;
  const assumed = assumptions.map(({ text }) => text);
  return {
    assumptions,
    assumed,
    questions,
    remarks,
    deployment,
    candidates,
    observed,
    refusal,
    findings: all,
    verdict: told,
  };
}

function refused(evidence: Evidence, reason: string): Judgement {
  const own = evidence.remarks.find(({ severity }) => severity === "error");
  const remarks: Remark[] = own ? evidence.remarks : [{ severity: "error", text: reason }, ...evidence.remarks];
  const finding = {
    ...makeFinding({ code: "command-rejected", title: reason, message: "", advice: "" }),
    span: own?.span,
  };
  const headline = "Does not start: vLLM refuses the command";
  return unplanned({ ...evidence, remarks }, { status: "fails", headline, figures: [reason] }, [finding]);
}

function outOfScope(evidence: Evidence, build: string): Judgement {
  const finding = makeFinding({ code: "out-of-scope", message: `This is a ${build} build of vLLM.` });
  const headline = `Out of scope: a ${build} build has no ladder`;
  const nothing = { ...evidence, deployment: undefined, assumptions: [], questions: [], candidates: NO_CANDIDATES };
  return unplanned(nothing, { status: "unknown", headline, figures: [finding.detail] }, [finding]);
}

export function unreadable(remark: Remark): ReportedVerdict {
  return { status: "unknown", headline: "The command cannot be read as it stands", figures: [remark.text] };
}

/** The worst first. */
export const STATUS_ORDER: readonly ReportedVerdict["status"][] = [
  "fails",
  "crashes",
  "degraded",
  "unknown",
  "healthy",
];

/** The server gets options that the text does not show. */
export function isPartial({ problems = [] }: Pick<Evidence, "problems">): boolean {
  return problems.includes("options-unread") || problems.includes("command-ends-early");
}

/** Neither “all fine” nor a cure is claimed for more than is known. */
function qualified(plain: ReportedVerdict, evidence: Evidence, doubt: Doubt | undefined): ReportedVerdict {
  if (plain.status !== "healthy") return plain;
  const shown = doubt?.matters && doubt.answers.find(({ isShown }) => isShown);
  if (shown)
    return { ...plain, status: "degraded", headline: `${plain.headline}, if the ${doubt.field} is ${shown.label}` };
  return isPartial(evidence) ? { ...plain, headline: `${plain.headline}, as far as the text shows` } : plain;
}

function afterWeighing(assumption: Assumption, likeliest: Plan, shown: Plan, agreed: readonly string[]): Assumption {
  const { field, text } = assumption;
  if (field === "engine") return assumption;
  if (field === "device" && shown.deployment.device !== likeliest.deployment.device) {
    const [first, now] = [likeliest, shown].map(({ deployment }) => deployment.device);
    return { field, text: `The text names no device. The command does not start on ${first}, so this is ${now}.` };
  }
  return agreed.includes(field) ? { field, text: `${text} ${AGREEMENTS[field]}` } : assumption;
}

function unlessForAnotherRelease(finding: Finding, { deployment }: Plan, { assumptions }: Evidence): Finding {
  const isUnnamed = assumptions.some(({ unnamed }) => unnamed);
  if (!isUnnamed || finding.severity !== "error" || !definitionOf(finding.code).tellsRelease) return finding;
  const message = `This holds on ${findRelease(deployment.engine).label}, which is only assumed. The command suits an earlier release: name yours.`;
  // Its fix would take away something that works there.
  return asUnproven({ ...finding, fix: undefined }, { subject: "release", message });
}

function judgePlan(evidence: Evidence, likeliest: Plan, ofGroup: readonly Finding[], diagnose: Diagnoser): Judgement {
  const { observed, remarks } = evidence;
  const { candidates } = evidence;
  const predictedPlan = firstThatStarts(likeliest, candidates);
  const comparisons = observed && compareObserved(predictedPlan, observed);
  const differs = observed && comparisons?.some(({ agrees }) => !agrees);
  const followed = differs ? planIfValid(followingLog(predictedPlan.deployment, observed)) : undefined;
  const plan = followed?.starts ? followed : predictedPlan;
  // Its fix was tried on another device or model than the one shown.
  const avoided =
    predictedPlan === likeliest
      ? []
      : findingsWithoutFixes(likeliest).map((each) => proven(each, likeliest, candidates));
  // What a server did needs no guess at what else it may be.
  const { doubt, finding, agreed } = doubtOf(plan, observed ? NO_CANDIDATES : candidates);
  const isRefuted = !plan.starts && observed?.capture_seconds !== undefined && observed.failure === undefined;
  const own = diagnose(plan).map((each) =>
    isRefuted ? asUnproven(each, REFUTED) : proven(unlessForAnotherRelease(each, plan, evidence), plan, candidates),
  );
  const findings = [...(observed ? [] : avoided), ...own, ...ofGroup].sort(
    (one, other) => SEVERITY_RANK[one.severity] - SEVERITY_RANK[other.severity],
  );
  const predicted = verdict(plan, findings);
  const firstNote = findings.findIndex(({ severity }) => severity === "note");
  if (finding && avoided.length === 0) findings.splice(firstNote < 0 ? findings.length : firstNote, 0, finding);
  const assumptions = evidence.assumptions.map((each) => afterWeighing(each, likeliest, plan, agreed));
  return {
    assumptions,
    assumed: [...assumptions.map(({ text }) => text), ...assumedByLimits(plan)],
    questions: [],
    remarks,
    deployment: predictedPlan.deployment,
    plan,
    candidates,
    doubt,
    observed,
    comparisons,
    problems: evidence.problems,
    findings: [...failureInLog(evidence), ...findings, ...remarks.map(aboutText)],
    verdict: observed ? verdictWithLog(predicted, plan, observed) : qualified(predicted, evidence, doubt),
  };
}

/** The only place where findings are ranked and a verdict is given. */
export function judge(evidence: Evidence, ofGroup: readonly Finding[] = [], diagnose = findingsWithFixes): Judgement {
  const { refusal, out_of_scope, deployment, questions } = evidence;
  if (out_of_scope) return outOfScope(evidence, out_of_scope);
  if (refusal !== undefined) return refused(evidence, refusal);
  if (deployment === undefined) {
    const figures = questions.slice(0, 1).map(({ text }) => text);
    return unplanned(evidence, { status: "unknown", headline: "A value is missing", figures });
  }
  try {
    return judgePlan(evidence, planOf(deployment), ofGroup, diagnose);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const remark: Remark = { severity: "error", text: error.message, field: error.field };
    return unplanned({ ...evidence, remarks: [remark, ...evidence.remarks] }, unreadable(remark));
  }
}
