import { expect, test } from "vitest";
import { FAMILIES } from "../../src/engines/families.ts";

// Releases amend one another's lists, so a change to one shows here in every release that it reaches.
test.each(FAMILIES.flatMap(({ releases }) => releases))("the rules of $info.id", async ({ info, rule_ids }) => {
  await expect(`${rule_ids.join("\n")}\n`).toMatchFileSnapshot(`rule-lists/${info.id}.txt`);
});
