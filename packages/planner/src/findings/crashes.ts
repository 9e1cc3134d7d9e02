import { count } from "../deployment/index.ts";
import {
  type Axis,
  type Batches,
  batchAt,
  batchesOf,
  type Detector,
  describeBatches,
  inspectStep,
  type StartedPlan,
  type Step,
  type Symptom,
} from "../engines/index.ts";
import { crashProbes } from "./probes.ts";

const AXES: Axis[] = ["decode", "mixed"];

function titleOf(batches: Batches, { facts }: StartedPlan): string {
  const [first] = batches;
  if (first?.axis !== "decode") return `It crashes on a prefill step of ${describeBatches(batches)}`;
  if (first.to < facts.max_decodes) return `It crashes at ${describeBatches(batches)}`;
  return first.from === 1 ? "It crashes at the first decode step" : `It crashes from ${count(first.from, "request")}`;
}

function crashIn(plan: StartedPlan, step: Step): Symptom | undefined {
  const detail = inspectStep(plan, step);
  return "error" in detail ? { code: detail.error, message: detail.message, step } : undefined;
}

/** Crashes under load: first those of every batch size on the two axes, then those of uneven steps. */
export const detectCrashes: Detector = (examination) => {
  const { plan } = examination;
  const symptoms = new Map<string, Symptom>();
  for (const axis of AXES) {
    const crashing = examination.segments(axis).filter(({ mode }) => mode === "CRASH");
    for (const code of new Set(crashing.map(({ error }) => error))) {
      const batches = batchesOf(
        axis,
        crashing.filter(({ error }) => error === code),
      );
      const crash = crashIn(plan, { ranks: [batchAt(axis, batches[0]?.from ?? 1)] });
      if (!crash) continue;
      const known = symptoms.get(crash.code) ?? { ...crash, title: titleOf(batches, plan) };
      symptoms.set(crash.code, { ...known, batches: [...(known.batches ?? []), ...batches] });
    }
  }
  for (const step of crashProbes(examination)) {
    const crash = crashIn(plan, step);
    if (crash && !symptoms.has(crash.code)) symptoms.set(crash.code, crash);
  }
  return [...symptoms.values()];
};
