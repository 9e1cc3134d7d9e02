import { expect, type Locator, type Page, test } from "@playwright/test";
import { aclGraphCommand, DECODE_ONLY, NVIDIA_EAGLE, torchAirCommand } from "../support/commands.ts";
import { expectAccessible, getLink, openTab, pasteCommand } from "../support/page.ts";

const WIDE = `--data-parallel-size 128 --enable-expert-parallel --max-num-seqs 32 ${DECODE_ONLY}
  --speculative-config '{"method": "mtp", "num_speculative_tokens": 3}'`.replace("\n", "");

async function inspect(page: Page, command: string): Promise<Locator> {
  await pasteCommand(page, command);
  return openTab(page, "Step");
}

function passes(step: Locator, ranks: string): Locator {
  return step.getByRole("list", { name: `Passes of ${ranks}`, exact: true }).getByRole("listitem");
}

test("ACL graphs: one of 128 ranks drags the rest, and the step survives a link", async ({ page, browser }) => {
  const step = await inspect(page, aclGraphCommand("deepseek-ai/DeepSeek-V3", WIDE));
  await step.getByRole("group", { name: "Ranks 0–127" }).getByLabel("Decodes").fill("1");
  await step.getByRole("button", { name: "Set one rank apart" }).click();
  const decodes = step.getByRole("group", { name: "Rank 0", exact: true }).getByLabel("Decodes");
  await decodes.clear();
  // On the way, "1" makes the two rows equal.
  await decodes.pressSequentially("17");
  const sentence = "Rank 0 sets the size with 17 decodes, so ranks 1–127 pad to 72 tokens.";
  await expect(step).toContainText(sentence);
  await expect(step.getByRole("img", { name: "Real: 4, Other ranks: 68" })).toBeVisible();
  await expect(passes(step, "ranks 0–127")).toHaveText([
    /Target Full graph 72/,
    /Draft 1–3 Full graph, one replay 3 × 72/,
  ]);
  await expect(step).toContainText("2 replays a step");
  await expectAccessible(page);

  const fresh = await (await browser.newContext()).newPage();
  await fresh.goto(await getLink(page));
  await expect(fresh.getByRole("tabpanel", { name: "Step" })).toContainText(sentence);
  await fresh.context().close();

  await step.getByRole("radio", { name: "One rank prefilling" }).check();
  await expect(step).toContainText("ranks 1–127 run 2,048 tokens eagerly instead of on a full graph");
  await expect(step.getByRole("group", { name: "Ranks 1–127" })).toContainText("ALLTOALL");
});

test("ACL graphs: a prefill on a decode node would hang", async ({ page }) => {
  const node = `--kv-transfer-config '{"kv_role": "kv_consumer"}' --additional-config '{"recompute_scheduler_enable": true}'`;
  const step = await inspect(page, aclGraphCommand("deepseek-ai/DeepSeek-V3", `${WIDE} ${node}`));
  await expect(step).toContainText("skip their exchange");
  await step.getByRole("radio", { name: "One rank prefilling" }).check();
  await expect(step.getByRole("alert")).toContainText("Rank 0 uses ALLTOALL, while ranks 1–127 use MC2");
});

test("TorchAir: the 17th request crashes, and a batch beyond the scheduler is called that", async ({ page }) => {
  const step = await inspect(page, torchAirCommand(45));
  await step.getByLabel("Decodes").fill("16");
  await expect(passes(step, "rank 0")).toHaveText([/Target TorchAir graph 48/, /Draft 1 TorchAir/, /Draft 2 TorchAir/]);
  await step.getByLabel("Decodes").press("ArrowUp");
  await expect(step.getByRole("alert")).toContainText("batch-above-ladder");
  await step.getByLabel("Decodes").fill("46");
  await expect(step).toContainText("46 requests, and the scheduler admits 45");
});

test("vLLM: real, attention and graph tokens are kept apart, on a phone too", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.emulateMedia({ colorScheme: "dark" });
  const step = await inspect(page, NVIDIA_EAGLE);
  await step.getByLabel("Decodes").fill("4");
  await step.getByLabel("Prefill tokens").fill("5, 3");
  const rank = step.getByRole("group", { name: "Rank 0" });
  await expect(rank).toContainText(/Piecewise\s*20 real tokens, padded to 24; 20 in attention/);
  await expect(passes(step, "rank 0")).toHaveText([
    /Target Piecewise 24/,
    /Draft 1 Piecewise 24/,
    /Draft 2 Full graph 6/,
  ]);

  await step.getByLabel("Prefill tokens").fill("5, lots");
  await expect(rank).toContainText("such as 512, 128");
  await expect(rank).toContainText("20 real");
  await step.getByText("Table", { exact: true }).click();
  await expect(step.getByRole("columnheader", { name: "In attention" })).toBeAttached();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  await expectAccessible(page);
});
