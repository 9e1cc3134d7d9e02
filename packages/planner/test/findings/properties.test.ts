import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyEdits } from "../../src/deployment/index.ts";
import {
  type Batch,
  deviceLimits,
  isSchedulable,
  plan,
  runStep,
  type StartedPlan,
  trialPlan,
} from "../../src/engines/index.ts";
import {
  applyFix,
  FINDING_CODES,
  type Finding,
  fixAll,
  surveyFindings,
  verdict,
  verdictOf,
} from "../../src/findings/index.ts";
import { ENGINE_FILES, readCases } from "../engines/cases.ts";
import { codesOf, findingsOf } from "./fixtures.ts";

const SEVERITIES = ["error", "warning", "note"];
/** These need another device, release, model or node. In the cases, only such an error lies behind `sizes-given-twice`. */
const BEYOND_EDITS = [
  "310p-unsupported",
  "architecture-removed",
  "connector-needs-one-cache",
  "dense-external-dp",
  "experts-not-divisible",
  "state-page-misaligned",
  "extract-mla-crash",
  "kv-parallel-mismatch",
  "no-attention-backend",
  "sizes-given-twice",
];

function crashesOf(findings: Finding[]) {
  return codesOf(findings.filter(({ severity }) => severity === "error"));
}

function randomBatch({ facts }: StartedPlan, lora: boolean): fc.Arbitrary<Batch> {
  const length = fc.oneof(
    fc.constantFrom(1, 2, facts.tokens_per_request),
    fc.integer({ min: 1, max: 600 }),
    fc.integer({ min: 1, max: facts.max_num_batched_tokens }),
  );
  return fc.record({
    decodes: fc.oneof(fc.constant(0), fc.nat(8), fc.nat(facts.max_decodes)),
    prefills: fc.oneof(fc.constant([]), fc.array(length, { maxLength: 4 })),
    loras: fc.nat(lora ? 1 : 0),
  });
}

describe.each(ENGINE_FILES)("%s", (file) => {
  const cases = readCases(file).map((each) => ({
    ...each,
    plan: plan(each.deployment),
    findings: findingsOf(each.deployment),
  }));

  test("findings are known, worded, ranked and reported once", () => {
    for (const { id, plan, findings } of cases) {
      const codes = codesOf(findings);
      expect(new Set(codes).size, id).toBe(codes.length);
      expect(FINDING_CODES, id).toEqual(expect.arrayContaining(codes));
      const ranks = findings.map(({ severity }) => SEVERITIES.indexOf(severity));
      expect(ranks, id).toEqual(ranks.toSorted());
      const words = [
        verdict(plan, findings),
        ...findings.map(({ title, detail, fix }) => [title, detail, fix?.summary ?? ""]),
      ];
      expect(JSON.stringify(words), id).not.toMatch(/undefined|NaN|Infinity|\[object/);
    }
  });

  test("a trial plan is judged as the whole plan is", () => {
    for (const { id, plan } of cases) {
      const trial = trialPlan(plan, {});
      expect(surveyFindings(trial), id).toEqual(surveyFindings(plan));
      expect(verdictOf(trial), id).toEqual(verdict(plan, surveyFindings(plan)));
    }
  });

  test("the worst finding is the same without the search for fixes", () => {
    const gist = (finding?: Finding) => [finding?.code, finding?.severity, finding?.title];
    for (const { id, plan, findings } of cases) expect(gist(surveyFindings(plan)[0]), id).toEqual(gist(findings[0]));
  });

  test("a recorded start-up failure is the one finding, and an error", () => {
    for (const { id, expect: recorded, findings } of cases.filter((each) => !each.expect.starts)) {
      expect(findings, id).toMatchObject([{ code: recorded.error, severity: "error" }]);
    }
  });

  test("every notice of the engine reaches a finding", () => {
    for (const { id, plan, findings } of cases.filter((each) => each.plan.starts)) {
      expect(codesOf(findings), id).toEqual(expect.arrayContaining(plan.notices.map(({ code }) => code)));
    }
  });

  test("every recorded crash in a step that the scheduler can produce is predicted", () => {
    for (const { id, plan, steps = [], findings } of cases) {
      if (!plan.starts) continue;
      const possible = steps.filter(({ ranks }) => ranks.every((batch) => isSchedulable(plan, batch)));
      const errors = possible.flatMap((step) => step.expect.error ?? []);
      expect.soft(crashesOf(findings), id).toEqual(expect.arrayContaining(errors));
    }
  });

  test("no random step crashes unpredicted", () => {
    for (const { id, plan, deployment, findings } of cases) {
      if (!plan.starts) continue;
      const batch = randomBatch(plan, deployment.args.enable_lora === true);
      const steps = fc.sample(
        fc.array(batch, { minLength: 1, maxLength: Math.min(3, plan.facts.data_parallel_size) }),
        { seed: 4, numRuns: 60 },
      );
      const errors = steps
        .filter(
          (ranks) =>
            ranks.every((each) => isSchedulable(plan, each)) &&
            ranks.some((each) => each.decodes + each.prefills.length > 0),
        )
        .map((ranks) => runStep(plan, { ranks }))
        .flatMap((result) => ("error" in result ? result.error : []));
      expect.soft(crashesOf(findings), id).toEqual(expect.arrayContaining([...new Set(errors)]));
    }
  });

  test("a finding's step can be scheduled, and an error's step crashes", () => {
    for (const { id, plan, findings } of cases) {
      for (const { code, severity, step } of findings) {
        if (!step || !plan.starts) continue;
        expect(step.ranks.length, id).toBeLessThanOrEqual(plan.facts.data_parallel_size);
        if (severity === "error") expect(runStep(plan, step), id).toEqual({ error: code });
        else expect(runStep(plan, step), id).toHaveProperty("ranks");
      }
    }
  });

  test("every error that an edit can cure has a fix", () => {
    const suitsDevice = ({ deployment }) => plan({ ...deployment, args: {}, env: {} }).error !== "no-attention-backend";
    const unfixed = cases
      .filter(suitsDevice)
      .flatMap(({ id, findings }) =>
        findings
          .filter(({ severity, fix, code }) => severity === "error" && !fix && !BEYOND_EDITS.includes(code))
          .map(({ code }) => `${id} ${code}`),
      );
    expect(unfixed).toEqual([]);
  });

  test("a fix cures its finding, starts, brings no crash and keeps graphs on", () => {
    for (const { id, deployment, findings } of cases) {
      for (const { code, fix } of findings) {
        if (!fix) continue;
        const fixed = applyFix(deployment, fix);
        const after = findingsOf(fixed);
        expect(plan(fixed).starts, `${id} ${code}`).toBe(true);
        expect(codesOf(after), id).not.toContain(code);
        expect(crashesOf(findings), `${id} ${code}`).toEqual(expect.arrayContaining(crashesOf(after)));
        expect(fix.edits, id).not.toContainEqual({ path: "enforce_eager", value: true });
      }
    }
  });

  test("only the fix of an error leaves a limit that is at risk more strained", () => {
    for (const { id, deployment, plan: before, findings } of cases) {
      for (const { code, severity, fix } of findings) {
        if (!fix || severity === "error") continue;
        const fixed = applyFix(deployment, fix);
        const atRisk = findingsOf(fixed).flatMap((finding) => (finding.severity === "note" ? [] : finding.code));
        for (const limit of deviceLimits(plan(fixed)).filter((each) => atRisk.includes(each.code))) {
          const earlier = deviceLimits(before).find((each) => each.id === limit.id);
          if (!earlier) continue;
          expect(limit.used / limit.allowed, `${id} ${code}`).toBeLessThanOrEqual(earlier.used / earlier.allowed);
        }
      }
    }
  });

  test("fixing all ends in a fixed point, which its edits reproduce", () => {
    for (const { id, deployment } of cases) {
      const fixed = fixAll(deployment);
      expect(
        findingsOf(fixed.deployment).filter(({ fix }) => fix),
        id,
      ).toEqual([]);
      expect(applyEdits(deployment, fixed.edits), id).toEqual(fixed.deployment);
    }
  });
});
