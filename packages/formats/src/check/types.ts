import type { Deployment, Edit } from "@rungs/planner/deployment";
import type { Plan } from "@rungs/planner/engines";
import type { Finding, Verdict } from "@rungs/planner/findings";
import type { LinkedNode } from "@rungs/planner/link";
import type { Message } from "../arguments/report.ts";
import type { Beside } from "../launch/beside.ts";
import type { ImportedDeployment, Launch, Observed, ReadOptions, RewriteTogether } from "../launch/types.ts";
import type { Comparison } from "../logs/startup/compare.ts";
import type { Assumption, Candidate, Candidates, Choices, Question } from "../resolve/types.ts";
import type { Span } from "../text/span.ts";

export interface LogBeside extends Pick<Launch, "imported" | "stoppedBy"> {
  /** The launch that it is of, and the text at that time. After an edit it tells only the release and the device. */
  launch: number;
  text: string;
}

/** What is checked. */
export interface Files extends Pick<ReadOptions, "isPython"> {
  text: string;
  /** Files that the text refers to, such as that of `--config`, by name. */
  files?: Record<string, string>;
  /** Finds those files where the text lies in a tree. It takes the place of `files`. */
  beside?: Beside;
  /** A start-up log that came beside the text. */
  log?: LogBeside;
  /** Where the text began as a link's commands: that first text, and the facts that a command cannot hold. */
  linked?: { text: string; nodes: LinkedNode[] };
}

/** What the operator says beside the text. It wins over the text. */
export interface CheckChoices extends Choices {
  /** Values that the text does not hold. */
  values?: Edit[];
  /** What holds only where the text does not say otherwise. */
  defaults?: Pick<Choices, "engine" | "device" | "model"> & { values?: Edit[] };
  /** The codes of findings to leave out. The verdict still knows of them. */
  ignore?: readonly string[];
}

export interface Remark extends Message {
  /** The option path or deployment field at fault. */
  field?: string;
}

/** A finding of the planner, or one about the text itself, which has a place of its own. */
export interface ReportedFinding extends Finding {
  span?: Span;
}

export interface ReportedVerdict extends Omit<Verdict, "status"> {
  /** `unknown` where there is no plan to judge. */
  status: Verdict["status"] | "unknown";
}

/** One way to settle what the text leaves open, and what then happens. */
export interface Answer extends Candidate {
  outcome: Verdict;
  isShown: boolean;
}

/** Something that was assumed, and on which the outcome depends. */
export interface Doubt {
  field: keyof Candidates;
  question: string;
  answers: Answer[];
  /** Another answer has an error or a warning that the one shown lacks. */
  matters: boolean;
}

/** All that Rungs says of one launch. */
export interface Judgement extends Pick<ImportedDeployment, "problems"> {
  assumptions: Assumption[];
  /** All that is assumed, in words: those, and what the device limits take for true. */
  assumed: string[];
  /** What must be answered before there can be a plan. */
  questions: Question[];
  remarks: Remark[];
  deployment?: Deployment;
  plan?: Plan;
  /** What else the device and the model may be. */
  candidates: Candidates;
  /** The one question that settles most. */
  doubt?: Doubt;
  observed?: Observed;
  /** Why the engine's own parser refuses the command. */
  refusal?: string;
  /** The prediction beside what the log shows. */
  comparisons?: Comparison[];
  /** The worst first. */
  findings: ReportedFinding[];
  verdict: ReportedVerdict;
}

export interface Report extends Judgement {
  launch: Launch;
  /** The plans of its data-parallel group, its own among them. */
  group: readonly Plan[];
  /** The codes that were left out of its findings. */
  ignored: readonly string[];
  /** Its place among the text's launches. */
  index: number;
  line: number;
}

export interface Checked {
  files: Files;
  choices: CheckChoices;
  /** What was recognised, for the operator: "Kubernetes manifest". */
  format: string;
  launches: Launch[];
  /** A launch is judged when it is first asked for, so a keystroke in a long file judges only the one shown. */
  reportOf(index: number): Report;
  /** The places of the nodes of a launch's data-parallel group. A launch that stands alone is its own group. */
  groupOf(index: number): readonly number[];
  rewriteTogether: RewriteTogether;
}
