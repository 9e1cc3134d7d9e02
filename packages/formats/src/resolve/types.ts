import type { Deployment, Device, Model } from "@rungs/planner/deployment";

/** What the operator picked. It wins over what the text says. */
export interface Choices {
  engine?: string;
  device?: Device;
  model?: Model;
  driver?: string;
}

export interface Assumption {
  field: "engine" | "device" | "model";
  text: string;
}

export interface Question {
  /** `model`, or an option path. */
  field: string;
  text: string;
}

export interface Resolution {
  /** Absent while a question is open. */
  deployment?: Deployment;
  assumptions: Assumption[];
  questions: Question[];
}

/** A value, and a sentence where neither the text nor the operator gave it. */
export interface Resolved<Value> {
  value: Value;
  assumed?: string;
}
