import { describe, expect, test } from "vitest";
import type { Deployment, JsonObject } from "../../src/deployment/index.ts";
import { type Plan, plan, runStep } from "../../src/engines/index.ts";
import { applyFix } from "../../src/findings/index.ts";
import { readCases } from "../engines/cases.ts";
import { codesOf, findingsOf } from "./fixtures.ts";

interface Incident {
  id: string;
  deployment: Deployment;
  disagrees?: string;
  observed: {
    starts?: false;
    ladder?: number[];
    graph_counts?: Record<"FULL" | "PIECEWISE", number>;
    size_budget?: number;
    on_graph_at?: number;
    off_graph_at?: number;
    failure?: string;
    fixed_by?: JsonObject & { env?: Record<string, string> };
  };
}

const INCIDENTS: Incident[] = readCases("incidents.jsonl");

const CODES_OF_FAILURE: Record<string, string[]> = {
  streams: ["streams"],
  mc2: ["mc2", "hccl-buffer"],
  "spec-multiple": ["spec-sp-conflict"],
};

function observing(key: keyof Incident["observed"]) {
  return INCIDENTS.filter(({ observed }) => observed[key] !== undefined);
}

function started(deployment: Deployment) {
  const planned = plan(deployment);
  if (!planned.starts) throw new Error(planned.failure.message);
  return planned;
}

/** Logs show the ladder before it is rounded for speculation. */
function loggedLadder({ trace }: Plan) {
  const rounding = trace.findIndex(({ rule }) => rule === "spec-rounding");
  return trace.at(rounding < 0 ? -1 : rounding - 1)?.ladder;
}

function modeAt(deployment: Deployment, decodes = 0) {
  const planned = started(deployment);
  const result = runStep(planned, { ranks: [{ decodes, prefills: [] }] });
  return "ranks" in result ? result.ranks[0]?.mode : result.error;
}

function harmOf(deployment: Deployment) {
  return findingsOf(deployment).filter(({ severity }) => severity !== "note");
}

describe("what operators saw on real hardware", () => {
  test.each(observing("ladder"))("$id: the logged ladder", ({ deployment, observed }) => {
    expect(loggedLadder(plan(deployment))).toEqual(observed.ladder);
  });

  test.each(observing("graph_counts"))("$id: the graph counts", ({ deployment, observed }) => {
    const { FULL = [], PIECEWISE = [] } = started(deployment).graphs;
    expect({ FULL: FULL.length, PIECEWISE: PIECEWISE.length }).toMatchObject(observed.graph_counts ?? {});
  });

  test.each(observing("size_budget"))("$id: the size budget", ({ deployment, observed }) => {
    expect(started(deployment).size_budget).toBe(observed.size_budget);
  });

  test.each(observing("on_graph_at"))("$id: on a full graph, and in no gap", ({ deployment, observed }) => {
    const requests = observed.on_graph_at ?? 0;
    expect(modeAt(deployment, requests)).toBe("FULL");
    const gap = findingsOf(deployment).find(({ code }) => code === "decode-gap");
    expect(gap?.batches?.[0]?.from ?? Infinity).toBeGreaterThan(requests);
  });

  test.each(observing("off_graph_at"))(
    "$id: the cliff is a warning, with a fix that removes it",
    ({ deployment, observed }) => {
      const requests = observed.off_graph_at ?? 0;
      const gap = harmOf(deployment).find(({ code }) => code === "decode-gap");
      expect(gap?.batches?.some(({ from, to }) => from <= requests && requests <= to)).toBe(true);
      expect(modeAt(deployment, requests)).not.toBe("FULL");
      expect(gap?.fix && modeAt(applyFix(deployment, gap.fix), requests)).toBe("FULL");
    },
  );

  const failures = INCIDENTS.filter(({ observed }) => observed.starts === false || observed.failure);

  test.each(failures.filter(({ disagrees }) => !disagrees))(
    "$id: the failure, with a fix",
    ({ deployment, observed }) => {
      const [worst] = findingsOf(deployment);
      expect(plan(deployment).starts).toBe(false);
      expect(worst).toMatchObject({ severity: "error", fix: expect.anything() });
      expect(CODES_OF_FAILURE[observed.failure ?? ""] ?? [worst?.code]).toContain(worst?.code);
    },
  );

  // No rule can know how much memory is free.
  const foreseeable = failures.filter(({ disagrees, observed }) => disagrees && observed.failure !== "graph-memory");

  test.each(foreseeable)(
    "$id: a caution where the engine's own rules expect it to serve",
    ({ deployment, observed }) => {
      // From 0.23 on, streams run out only on a driver older than the release requires.
      const codes = codesOf(harmOf({ driver: "25.2.0", ...deployment }));
      const expected =
        CODES_OF_FAILURE[observed.failure ?? ""] ??
        (observed.failure === "hang" ? ["mc2-capacity-exceeded"] : ["streams"]);
      expect(codes.filter((code) => expected.includes(code))).not.toEqual([]);
    },
  );

  test.each(observing("fixed_by"))(
    "$id: the operator's own fix cures the worst finding",
    ({ deployment, observed }) => {
      const { env, ...args } = observed.fixed_by ?? {};
      const fixed = { ...deployment, args: { ...deployment.args, ...args }, env: { ...deployment.env, ...env } };
      const [worst] = harmOf(deployment);
      expect(worst).toBeDefined();
      expect(plan(fixed).starts).toBe(true);
      expect(codesOf(findingsOf(fixed))).not.toContain(worst?.code);
    },
  );
});
