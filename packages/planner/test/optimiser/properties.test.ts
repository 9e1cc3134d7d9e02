import { expect, test } from "vitest";
import { scoreTraffic } from "../../src/cost/index.ts";
import { applyEdits, type Deployment } from "../../src/deployment/index.ts";
import { deviceLimits, ladderEdits, plan, type StartedPlan, sweep } from "../../src/engines/index.ts";
import { diagnose } from "../../src/findings/index.ts";
import { optimise, totalGraphs } from "../../src/optimiser/index.ts";
import { type Traffic, trafficFromConcurrency } from "../../src/traffic/index.ts";
import { started } from "../cost/deployments.ts";
import { ENGINE_FILES, readCases } from "../engines/cases.ts";

/** One deployment in this many is tried; `RUNGS_EVERY=1` tries them all. */
const EVERY = Number(process.env.RUNGS_EVERY ?? 8);

const { decode } = trafficFromConcurrency(12, 40).steps;
const mixed = Array.from({ length: 30 }, (_, index): [number, number] => [25 + 23 * index, 40]);
const traffic: Traffic = { source: "histogram", steps: { decode, mixed } };

function crashes(planned: StartedPlan) {
  const findings = diagnose(planned).filter(({ severity, code }) => severity === "error" || code === "streams");
  return findings.flatMap(({ code, also = [] }) => [code, ...also]);
}

function holdsFullestBatch(planned: StartedPlan) {
  const fullest = sweep(planned, "decode").segments.at(-1);
  return fullest !== undefined && fullest.mode !== "NONE" && fullest.mode !== "CRASH" && !fullest.hollow;
}

/** Whether the plain cure, a rung for the fullest batch, works and harms nothing. */
function canHoldFullestBatch(present: StartedPlan, known: string[]) {
  const fullest = present.facts.max_decodes * present.facts.tokens_per_request;
  const cured = plan(applyEdits(present.deployment, ladderEdits(present, [...present.ladder, fullest])));
  if (!cured.starts || deviceLimits(cured).some(({ code }) => code !== undefined && code !== "streams")) return false;
  return holdsFullestBatch(cured) && crashes(cured).every((code) => known.includes(code));
}

function faultsOf(deployment: Deployment, graphs: number): string[] | undefined {
  const result = optimise(deployment, traffic, { graphs });
  if (!result.available) return undefined;
  const present = started(deployment);
  const known = diagnose(present).flatMap(({ code, also = [] }) => [code, ...also]);
  const mustHold = holdsFullestBatch(present) || canHoldFullestBatch(present, known);
  const faults = result.frontier.length === 0 ? ["no frontier"] : [];
  if (result.proposal && result.proposal.graphs > graphs) faults.push("over the budget");
  expect(JSON.parse(JSON.stringify(result.proposal ?? result.present))).toEqual(result.proposal ?? result.present);
  for (const point of new Set([result.frontier[0], result.proposal, result.frontier.at(-1)])) {
    if (!point) continue;
    const applied = started(applyEdits(deployment, point.edits));
    const { time_ratio: _, ...score } = point.score;
    expect(point.ladder).toEqual(applied.ladder);
    expect(point.graphs).toBe(totalGraphs(applied));
    expect(score).toEqual(scoreTraffic(applied, traffic.steps));
    const brought = crashes(applied).filter((code) => !known.includes(code));
    if (brought.length > 0) faults.push(`${point.graphs} graphs bring ${brought}`);
    if (mustHold && !holdsFullestBatch(applied)) faults.push(`${point.graphs} graphs lose the fullest batch`);
  }
  const advised = result.advice === "apply" && result.proposal;
  const warned = advised
    ? diagnose(started(applyEdits(deployment, advised.edits))).filter(
        ({ severity, code, fix }) =>
          severity !== "note" && (!known.includes(code) || fix?.edits.every(({ path }) => path.includes("capture"))),
      )
    : [];
  if (warned.length > 0) faults.push(`the verdict warns of the proposal: ${warned.map(({ code }) => code)}`);
  return faults;
}

test.each(ENGINE_FILES)("proposals are true to the engine, in budget, safe, and hold the fullest batch: %s", (file) => {
  const cases = readCases(file).filter((entry) => entry.expect.starts && entry.expect.mode !== "NONE");
  const outcomes = cases
    .filter((_entry, index) => index % EVERY === 0)
    .map(({ id, deployment }, index) => ({ id, faults: faultsOf(deployment, 4 + ((index * 7) % 40)) }));
  expect(outcomes.filter(({ faults }) => faults?.length)).toEqual([]);
  expect(outcomes.filter(({ faults }) => faults).length).toBeGreaterThan(outcomes.length / 2);
});
