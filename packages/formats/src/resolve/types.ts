import type { Deployment, Device, Model } from "@rungs/planner/deployment";

/** What the operator picked. It wins over what the text says. */
export interface Choices extends Pick<Deployment, "reported_release" | "entrypoint"> {
  /** An id, or as people write it. A bare version takes its platform from the launch. */
  engine?: string;
  device?: Device;
  model?: Model;
  driver?: string;
}

export interface Assumption {
  field: "engine" | "device" | "model";
  /** Nothing names the release. */
  unnamed?: boolean;
  text: string;
}

export interface Question {
  /** An option path. */
  field: string;
  text: string;
}

/** One thing that an unnamed device or an unknown model may be. */
export interface Candidate {
  label: string;
  /** What `--device` or `--model` takes for it. */
  value: string;
  choice: Partial<Pick<Deployment, "device" | "model">>;
}

/** The likeliest first. Empty where it is known. */
export type Candidates = Record<"device" | "model", Candidate[]>;

export interface Resolution {
  candidates: Candidates;
  /** Absent while a question is open. */
  deployment?: Deployment;
  assumptions: Assumption[];
  questions: Question[];
}

/** A value, and a sentence where neither the text nor the operator gave it. */
export interface Resolved<Value> {
  value: Value;
  assumed?: string;
  candidates?: Candidate[];
}
