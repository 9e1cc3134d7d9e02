import { expect, type Locator, type Page, test } from "@playwright/test";
import { ASCEND_CLIFF, torchAirCommand } from "../support/commands.ts";
import { commandText, expectAccessible, field, openTab, panel, paste, pasteCommand, sample } from "../support/page.ts";

const NVIDIA = `# chat
docker run --gpus all vllm/vllm-openai:v0.23.0 \\
  --model Qwen/Qwen3-8B \\
  --max-num-seqs 256
`;
const ASCEND = "docker run quay.io/ascend/vllm-ascend:v0.23.0 vllm serve Qwen/Qwen3-32B --tensor-parallel-size 4";

/** The optimiser, for the two sliders' own numbers. */
async function openOptimiser(page: Page, command: string): Promise<Locator> {
  await pasteCommand(page, command);
  const tab = await openTab(page, "Traffic and optimiser");
  await tab.getByRole("button", { name: "Use these numbers" }).click();
  const optimiser = panel(page, "The best ladder");
  await expect(optimiser.getByRole("status")).toBeVisible();
  return optimiser;
}

test("Apply writes the proposal into the script, and the advice becomes to keep it", async ({ page }) => {
  const optimiser = await openOptimiser(page, NVIDIA);
  await expect(panel(page, "What the present ladder costs")).toContainText("Full graph 100%");
  await expect(optimiser.getByRole("list", { name: "Marked ladders" })).toContainText("Powers of two");
  await optimiser.getByLabel("Graphs at most").fill("40");
  await expect(optimiser.getByRole("status")).toContainText("A ladder of 40 graphs cuts padding");
  await optimiser.getByText(/^All \d+ sizes/).click();
  const sizes = await optimiser.getByRole("group").getByRole("code").innerText();

  await optimiser.getByRole("button", { name: "Apply" }).click();
  await expect(optimiser.getByRole("status")).toContainText("Keep it");
  const script = await commandText(page);
  expect(script).toContain(NVIDIA.trimEnd());
  expect(script.slice(NVIDIA.length).match(/\d+/g)).toEqual(sizes.split(", "));
});

test("the frontier sets the budget and previews a ladder, by pointer and by keyboard", async ({ page }) => {
  const optimiser = await openOptimiser(page, NVIDIA);
  const frontier = optimiser.getByRole("slider", { name: "Best ladder by graph count" });
  const budget = optimiser.getByLabel("Graphs at most");
  const proposed = panel(page, "Ladder").getByRole("list", { name: "Legend" }).getByText("Proposed");
  await expect(proposed).toBeHidden();

  await frontier.click();
  await expect(proposed).toBeVisible();
  const clicked = Number(await budget.inputValue());
  expect(clicked).toBeLessThan(32);
  await frontier.press("ArrowRight");
  await expect(budget).toHaveValue(String(clicked + 1));
  await frontier.press("Home");
  await expect(optimiser.getByRole("status")).toContainText("it raises padding");

  await openTab(page, "Why this ladder");
  await expect(proposed).toBeHidden();
});

test("the keyboard stays on a frontier that was searched further than usual", async ({ page }) => {
  const optimiser = await openOptimiser(page, NVIDIA);
  const frontier = optimiser.getByRole("slider", { name: "Best ladder by graph count" });
  const budget = optimiser.getByLabel("Graphs at most");
  await budget.fill("200");
  await expect.poll(async () => Number(await frontier.getAttribute("aria-valuemax"))).toBeGreaterThan(190);
  const most = await frontier.getAttribute("aria-valuemax");
  await frontier.press("Home");
  await page.keyboard.press("End");
  await expect(budget).toHaveValue(String(most));
  await expect(frontier).toBeFocused();
});

for (const width of [1440, 390]) {
  test(`Preview draws the proposal where the operator is, at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 844 });
    const optimiser = await openOptimiser(page, NVIDIA);
    await optimiser.getByRole("button", { name: "Preview" }).click();
    const preview = optimiser.getByRole("figure", { name: "Preview", exact: true });
    await expect(preview).toBeInViewport({ ratio: 0.9 });
    await expect(preview.getByRole("list", { name: "Legend" })).toContainText("Present");
    await expect(optimiser.getByRole("row", { name: "Padding, of graph tokens" }).first()).toContainText("better");
    await expectAccessible(page);
  });
}

test("beside a crash that no ladder cures, it says to fix that first", async ({ page }) => {
  await pasteCommand(page, torchAirCommand(45));
  await (await openTab(page, "Traffic and optimiser")).getByRole("button", { name: "Use these numbers" }).click();
  const optimiser = panel(page, "The best ladder");
  await expect(optimiser).toContainText("Fix this error first: “It crashes from 17 requests”");
  await expect(optimiser.getByRole("button", { name: "Apply" })).toBeHidden();
});

test("an edit takes the old result away at once", async ({ page }) => {
  const optimiser = await openOptimiser(page, NVIDIA);
  const chart = await optimiser.getByRole("slider").elementHandle();
  await field(page, "Max requests").fill("100");
  await optimiser.scrollIntoViewIfNeeded();
  await expect(optimiser.getByLabel("Graphs at most")).not.toHaveValue("86");
  expect(await optimiser.innerText()).not.toContain("86 graphs");
  await optimiser.getByText("What the search respects").click();
  await expect(optimiser).toContainText("The fullest batch, 100 decoding requests, stays on a graph.");
  expect(await chart?.evaluate(({ isConnected }) => isConnected), "updated, not built anew").toBe(true);

  await paste(page, NVIDIA.replace("256", "256 --enforce-eager"));
  await expect(optimiser).toContainText("runs every step eagerly");
});

test("a budget that no ladder fits says what the smallest takes", async ({ page }) => {
  const optimiser = await openOptimiser(page, NVIDIA);
  await optimiser.getByLabel("Graphs at most").fill("1");
  await expect(optimiser.getByRole("status")).toContainText("takes 2 graphs");
  await expect(optimiser.getByRole("button", { name: "Apply" })).toBeHidden();
});

test("the stream limit as a budget clears the caution about streams", async ({ page }) => {
  const optimiser = await openOptimiser(page, ASCEND);
  await field(page, "Driver").fill("25.2.0");
  await expect(panel(page, "Findings")).toContainText(/streams/i);
  await optimiser.getByRole("radio", { name: "Stream limit" }).check();
  await optimiser.getByRole("button", { name: "Apply" }).click();
  await expect(panel(page, "Findings")).not.toContainText(/streams/i);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`accessible and within a phone's width, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 390, height: 844 });
    const optimiser = await openOptimiser(page, ASCEND);
    await optimiser.getByText("Every budget, as a table").click();
    await expect(optimiser.getByRole("table", { name: "Padding for each budget" })).toContainText("Engine default");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
    await expectAccessible(page);
  });
}

test("each figure says which traffic it counts, and the estimate stays within the reports", async ({ page }) => {
  await pasteCommand(page, ASCEND_CLIFF);
  await paste(page, sample("24-running-one-engine.log"));
  const optimiser = panel(page, "The best ladder");
  await expect(optimiser.getByRole("status")).toContainText("up to 8 times faster (rough estimate)");
  await expect(panel(page, "What the present ladder costs")).toContainText(/Padding, in all your traffic\s*14\.6%/);
  await expect(optimiser).toContainText(/The figures below are for the later, held-out half.*82\.6%/);
  const padding = optimiser.getByRole("row", { name: "Padding, of graph tokens" }).first();
  await expect(padding.getByRole("cell")).toHaveText(["7%", "1.5%, better"]);
  await expect(optimiser).toContainText("a ladder of 1 graph pads no more than the present one");
});
