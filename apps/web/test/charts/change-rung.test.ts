import { lastLadder, plan } from "@rungs/planner/engines";
import { expect, it } from "vitest";
import { changeRung } from "../../src/features/ladder/change-rung.ts";
import { onTorchAir, recordedDeployments, withSizes } from "./deployments.ts";

const THREE_TOKENS_A_REQUEST = { speculative_config: { method: "eagle", model: "draft", num_speculative_tokens: 2 } };

it.each([
  [{ add: 20 }, [4, 8, 20], "Added a rung at 20 tokens."],
  [{ remove: 4 }, [8], "Removed the rung at 4 tokens."],
  [{ remove: 8, add: 12 }, [4, 12], "Moved the rung at 8 to 12 tokens."],
])("makes the change %o", (change, ladder, message) => {
  const outcome = changeRung(withSizes([4, 8]), change);
  expect(outcome).toMatchObject({ faithful: true, message, result: { plan: { ladder } } });
});

it("says where the engine puts a rung that it moves", () => {
  const outcome = changeRung(withSizes([6, 30], THREE_TOKENS_A_REQUEST), { add: 10 });
  expect(outcome).toMatchObject({ faithful: false, result: { landed: 12, plan: { ladder: [6, 12, 30] } } });
  expect(outcome.message).toContain("the engine moves 10 to 12");
});

it("removes every size that the engine moved onto a rung", () => {
  const before = withSizes([6, 10, 11, 30], THREE_TOKENS_A_REQUEST);
  expect(changeRung(before, { remove: 12 }).result?.edits).toContainEqual(expect.objectContaining({ value: [6, 30] }));
});

it.each([
  [[4, 8], { add: 4096 }, "the engine drops a rung at 4,096"],
  [[4, 8], { add: 8 }, "there is a rung at 8 already"],
  [[8], { remove: 8 }, "a ladder needs a rung"],
  [[4, 8], { add: 2 ** 25 }, "16,777,216"],
])("leaves %o alone for %o, and says why", (sizes, change, words) => {
  const { result, message } = changeRung(withSizes(sizes, { max_num_batched_tokens: 2048 }), change);
  expect(result).toBeUndefined();
  expect(message).toContain(words);
});

it("removes a rung of any recorded deployment and puts it back, or says what the engine does instead", () => {
  let restored = 0;
  for (const before of recordedDeployments(7).map(plan)) {
    if (!before.starts) continue;
    const ladder = lastLadder(before, "decode");
    if (ladder.length < 3) continue;
    const rung = ladder[1];
    const without = changeRung(before, { remove: rung });
    if (!without.faithful) expect(without.message).toMatch(/engine|would not start/);
    if (!without.faithful || !without.result) continue;
    expect(lastLadder(without.result.plan, "decode")).toEqual(ladder.filter((size) => size !== rung));
    expect(changeRung(without.result.plan, { add: rung }).result?.plan.ladder).toEqual(before.ladder);
    restored++;
  }
  expect(restored).toBeGreaterThan(100);
});

it("does not mix up requests and tokens where the operator's list counts requests", () => {
  const before = onTorchAir([1, 3, 9, 16]);
  expect(before.ladder).toEqual([3, 9, 27, 48]);
  expect(changeRung(before, { remove: 9 })).toMatchObject({
    faithful: true,
    result: { plan: { ladder: [3, 27, 48] } },
  });
  expect(changeRung(before, { add: 16 }).result).toMatchObject({ landed: 18, plan: { ladder: [3, 9, 18, 27, 48] } });
});
