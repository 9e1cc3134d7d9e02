import type { Deployment } from "@rungs/planner/deployment";
import { findRelease, minorOf, type Plan, RELEASES, trialPlan } from "@rungs/planner/engines";
import { asUnproven, type Finding, harmsOf, makeFinding, verdictOf } from "@rungs/planner/findings";
import { extremesOf } from "@rungs/planner/models";
import type { Candidate, Candidates } from "../resolve/types.ts";
import { findingsWithoutFixes, planIfValid } from "./planned.ts";
import type { Answer, Doubt } from "./types.ts";

type Field = keyof Candidates;

export const NO_CANDIDATES: Candidates = { device: [], model: [] };
const QUESTIONS: Record<Field, string> = { device: "Which device is this?", model: "What kind of model is this?" };
const ANY = new Intl.ListFormat("en-GB", { type: "disjunction" });

function isChosen({ choice }: Candidate, { device, model }: Deployment): boolean {
  if (choice.device) return choice.device === device;
  return choice.model?.architecture === model.architecture && JSON.stringify(choice.model) === JSON.stringify(model);
}

/** Every deployment that this may be, the likeliest first. */
export function possibleDeployments(deployment: Deployment, candidates: Candidates): Deployment[] {
  const choicesOf = (field: Field): Candidate["choice"][] => [{}, ...candidates[field].map(({ choice }) => choice)];
  return choicesOf("model").flatMap((model) =>
    choicesOf("device").map((device) => ({ ...deployment, ...model, ...device })),
  );
}

/** Where the likeliest does not start, the operator more likely runs one that does. */
export function firstThatStarts(likeliest: Plan, candidates: Candidates): Plan {
  if (likeliest.starts) return likeliest;
  for (const deployment of possibleDeployments(likeliest.deployment, candidates).flatMap(withExtremes)) {
    const planned = planIfValid(deployment);
    if (planned?.starts) return planned;
  }
  return likeliest;
}

function withExtremes(deployment: Deployment): Deployment[] {
  return [deployment.model, ...extremesOf(deployment.model)].map((model) => ({ ...deployment, model }));
}

/** What an error rests on, where another device, kind or size of model is spared it. */
function assumptionBehind(error: Finding, { deployment }: Plan, candidates: Candidates): Field | undefined {
  const isSpared = (other: Deployment): boolean => {
    const planned = planIfValid(other);
    const findings = planned ? findingsWithoutFixes(planned) : [];
    // One that stops for another reason is no better off.
    return (
      planned?.starts === true && !findings.some(({ code, severity }) => code === error.code && severity === "error")
    );
  };
  if (possibleDeployments(deployment, { ...candidates, model: [] }).some(isSpared)) return "device";
  return possibleDeployments(deployment, candidates).flatMap(withExtremes).some(isSpared) ? "model" : undefined;
}

/** A release that is not modelled has an error for certain only if the modelled ones on both sides of it have. */
function isCarriedOver(error: Finding, { deployment }: Plan): boolean {
  const { family, vllm_version } = findRelease(deployment.engine);
  const [named, modelled] = [minorOf(deployment.reported_release ?? ""), minorOf(vllm_version)];
  if (Number.isNaN(named) || named === modelled) return false;
  const releases = RELEASES.filter((release) => release.family === family && !release.purpose);
  const other =
    named > modelled
      ? releases.findLast((release) => minorOf(release.vllm_version) > named)
      : releases.find((release) => minorOf(release.vllm_version) < named);
  const planned = other && planIfValid({ ...deployment, engine: other.id });
  return !planned || !findingsWithoutFixes(planned).some(({ code }) => code === error.code);
}

/** An error never rests on an assumption: such a one becomes the warning that says what it rests on. */
export function proven(finding: Finding, plan: Plan, candidates: Candidates): Finding {
  if (finding.severity !== "error") return finding;
  if (plan.unmodelled.some(({ subject }) => subject === "model.first_release"))
    return asUnproven(finding, {
      subject: "release",
      message: "This holds on a release that does not yet have this model.",
    });
  if (isCarriedOver(finding, plan)) {
    const { engine, reported_release } = plan.deployment;
    const message = `This holds on ${findRelease(engine).label}, and is not verified for ${reported_release}.`;
    return asUnproven(finding, { subject: "release", message });
  }
  const subject = assumptionBehind(finding, plan, candidates);
  if (!subject) return finding;
  const message =
    subject === "device"
      ? `This holds if the device is ${plan.deployment.device}, which is only assumed.`
      : "This holds for the kind and size of model that is assumed, and not for every one that it may be.";
  return asUnproven(finding, { subject, message });
}

/** The flag that settles a doubt in a terminal. */
export function flagFor(field: Field): string {
  return field === "device" ? "--device NAME" : "--model with its config.json, or with a model of the same shape";
}

interface Weighed {
  doubt: Doubt;
  /** The answers with a harm that the one shown lacks. */
  worse: Answer[];
  outcomes: number;
}

function weigh(field: Field, shown: Plan, candidates: readonly Candidate[]): Weighed {
  const known = new Set(harmsOf(shown));
  const worse: Answer[] = [];
  const answers = candidates.flatMap((candidate) => {
    const isShown = isChosen(candidate, shown.deployment);
    const planned = isShown ? shown : trialPlan(shown, candidate.choice);
    if (!planned) return [];
    const answer = { ...candidate, outcome: verdictOf(planned), isShown };
    if (harmsOf(planned).some((code) => !known.has(code))) worse.push(answer);
    return answer;
  });
  const outcomes = new Set(answers.map(({ outcome }) => outcome.headline)).size;
  return { doubt: { field, question: QUESTIONS[field], answers, matters: worse.length > 0 }, worse, outcomes };
}

function whyItMatters({ doubt, worse }: Weighed): Finding {
  const byHeadline = new Map<string, string[]>();
  for (const { outcome, label } of worse)
    byHeadline.set(outcome.headline, [...(byHeadline.get(outcome.headline) ?? []), label]);
  return makeFinding({
    code: "assumption-matters",
    title: doubt.field === "device" ? "The answer depends on the device" : "The answer depends on the kind of model",
    message: [...byHeadline]
      .map(([headline, labels]) => `If the ${doubt.field} is ${ANY.format(labels)}: “${headline}”.`)
      .join(" "),
    advice: `Choose it in the page, or pass ${flagFor(doubt.field)}.`,
  });
}

/** The one question that settles most, and the fields on which all candidates agree. */
export function doubtOf(shown: Plan, candidates: Candidates): { doubt?: Doubt; finding?: Finding; agreed: Field[] } {
  const weighed = (["model", "device"] as const)
    .filter((field) => candidates[field].length > 1)
    .map((field) => weigh(field, shown, candidates[field]));
  const isOpen = ({ outcomes, worse }: Weighed): boolean => outcomes > 1 || worse.length > 0;
  const [most] = weighed
    .filter(isOpen)
    .sort((one, other) => other.worse.length - one.worse.length || other.outcomes - one.outcomes);
  const agreed = weighed.filter((each) => !isOpen(each)).map(({ doubt }) => doubt.field);
  return { doubt: most?.doubt, finding: most?.doubt.matters ? whyItMatters(most) : undefined, agreed };
}
