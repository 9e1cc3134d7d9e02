import { comparePlans } from "@rungs/planner/compare";
import { plan } from "@rungs/planner/engines";
import { expect, test } from "vitest";
import { ENGINE_FILES, readCases } from "../../../planner/test/engines/cases.ts";
import { check, upgradeOutcomes, upgradeQuestion } from "../../src/check/index.ts";

async function cellsOf(text, choices) {
  const report = (await check({ text }, choices)).reportOf(0);
  const outcomes = upgradeOutcomes(upgradeQuestion(report, report.deployment));
  return (engine, device) => outcomes.find((cell) => cell.engine === engine && cell.device === device);
}

test("a release whose parser refuses the command does not start", async () => {
  const cellOf = await cellsOf("vllm serve Qwen/Qwen3-8B --swap-space 4", { engine: "vllm@0.13.0", device: "H100" });
  expect(cellOf("vllm@0.23.0", "H100")).toMatchObject({
    shares: undefined,
    verdict: { status: "fails" },
    gained: [{ code: "command-rejected" }],
  });
});

test("a cell is not the same where a lesser finding comes or goes", async () => {
  const engine = "ascend-aclgraph@0.18.0";
  const text = `vllm serve Qwen/Qwen3-32B -tp 8 --max-num-seqs 20 -cc '{"cudagraph_mode":"FULL_DECODE_ONLY"}'`;
  const [fromA2, from310P] = [
    await cellsOf(text, { engine, device: "A2" }),
    await cellsOf(text, { engine, device: "310P" }),
  ];
  const events = [{ title: "The graphs may use up the device's events" }];
  expect(fromA2(engine, "A3")).toMatchObject({ shares: "everything", gained: [], lost: [] });
  expect(fromA2(engine, "310P")).toMatchObject({ shares: undefined, gained: events, lost: [] });
  expect(from310P(engine, "A2")).toMatchObject({ shares: undefined, gained: [], lost: events });
});

test.each(ENGINE_FILES)(
  "on a sample of %s, a cell agrees with its comparison, which names a rule for each change",
  (file) => {
    const outline = (planned) => String(planned.starts ? [planned.mode, planned.ladder] : planned.error);
    for (const { id, deployment } of readCases(file).filter((_, index) => index % 40 === 0)) {
      const before = plan(deployment);
      expect(comparePlans(before, before), id).toMatchObject({
        trend: "same",
        settings: [],
        gained: [],
        lost: [],
        causes: [],
      });
      const question = { deployment, refusals: {}, group: [], candidates: { device: [], model: [] } };
      for (const { engine, device, plan: after, gained, lost, shares } of upgradeOutcomes(question)) {
        const where = `${id} to ${engine} ${device}`;
        const comparison = comparePlans(before, after);
        expect(comparison, where).toMatchObject({ gained, lost });
        if (shares) expect([...comparison.gained, ...comparison.lost], where).toEqual([]);
        if (outline(after) !== outline(before)) expect(comparison.causes, where).not.toEqual([]);
      }
    }
  },
);
