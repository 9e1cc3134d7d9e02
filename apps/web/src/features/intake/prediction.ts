import { FINDING_CODES, type Finding } from "@rungs/planner/findings";

export interface Prediction {
  isPredicted: boolean;
  text: string;
}

/** Whether an error, by its meaning, is among the findings of the command on the page. */
export function predictionOf(meaning: string, findings: readonly Finding[]): Prediction {
  const finding = findings.find(({ code, also }) => code === meaning || also?.some((other) => other === meaning));
  if (finding) {
    const verb = finding.severity === "error" ? "predicts" : "warns of";
    return { isPredicted: true, text: `Rungs ${verb} this for the command on the page: “${finding.title}”.` };
  }
  const text = FINDING_CODES.includes(meaning)
    ? "Rungs does not predict this for the command on the page. It may come from another command, from before an edit, or from something that Rungs does not model."
    : "Rungs does not model this, so it cannot tell whether the command on the page leads to it.";
  return { isPredicted: false, text };
}
