import { count } from "../../../deployment/index.ts";
import { noSpeculation } from "../../common/remedies/index.ts";
import type { Detector, Symptom } from "../../core/finding.ts";
import { detectLostDecodes } from "../../vllm/detectors/lost-graphs.ts";

/** As on vLLM, except that no ladder closes the gaps that speculation brings on a 310P. */
export const detectLostAclDecodes: Detector = (examination) => {
  const { deployment, facts, graph_count } = examination.plan;
  return detectLostDecodes(examination).map((symptom): Symptom => {
    if (symptom.code !== "decode-gap" || deployment.device !== "310P" || !facts.drafter) return symptom;
    if (examination.segments("decode").every(({ mode }) => mode === "NONE")) {
      const message = `The engine captures ${count(graph_count, "graph")}, but with speculation the 310P runs every decode step eagerly.`;
      return { code: "310p-spec-eager", message, batches: symptom.batches, step: symptom.step };
    }
    if (facts.drafter.method !== "ngram") return symptom;
    // The largest decode graph has a token for each request, which leaves no room for their drafts.
    const advice =
      "With ngram, a 310P captures no more tokens than max_num_seqs, so no rung helps. Remove speculation.";
    return { ...symptom, advice, remedies: [noSpeculation] };
  });
};
