import { appendFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import {
  dropFile,
  expectAccessible,
  expectCommand,
  getLink,
  openTab,
  panel,
  pasteCommand,
  sample,
  samplePath,
  verdict,
} from "../support/page.ts";

const TAB = "Traffic and optimiser";
const TRACE = "33-trace-azure-form.csv";

const command = (requests: number) => `# vLLM 0.23.0 on H100\nvllm serve Qwen/Qwen3-8B --max-num-seqs ${requests}`;
const inUse = (page: Page) => panel(page, "Traffic in use");
const decodeSteps = (page: Page) => inUse(page).getByRole("figure").filter({ hasText: "Decode steps" });
const choose = (page: Page, path: string) => page.getByLabel("Traffic file").setInputFiles(path);
const undo = (page: Page) => page.getByRole("banner").getByRole("button", { name: "Undo" }).click();

test.beforeEach(async ({ page }) => {
  await pasteCommand(page, command(64));
  await openTab(page, TAB);
});

test("two sliders are enough, by keyboard too", async ({ page }) => {
  await page.getByRole("slider", { name: "Usually" }).press("ArrowRight");
  await expect(page.getByText("Usually 13 concurrent requests, at peak 40.")).toBeVisible();
  await expect(verdict(page)).toContainText("100% on a full graph");

  await page.getByRole("textbox", { name: "At peak" }).fill("");
  await page.getByRole("textbox", { name: "At peak" }).pressSequentially("100");
  await expect(page.getByText("Usually 13 concurrent requests, at peak 100.")).toBeVisible();
  await expect(inUse(page)).toContainText("more than the 64 requests that this deployment runs at once");

  await page.getByRole("button", { name: "Remove traffic" }).click();
  await expect(inUse(page)).toBeHidden();
});

test("a log shows what was read and what it cannot tell, and only its histogram is shared", async ({
  page,
  browser,
}) => {
  await choose(page, samplePath("25-running-dp4.log"));
  await expect(inUse(page)).toContainText(/Samples\s*118.*Engines\s*4.*Cannot tell\s*Steps that hold a prefill/);

  const colleague = await browser.newPage();
  await colleague.goto(await getLink(page));
  await expect(decodeSteps(colleague)).toContainText("mean 12 requests");
  await expect(inUse(colleague)).not.toContainText("25-running");
  await colleague.close();
});

test("a trace is replayed again at a new rate and under new limits, and undo still works", async ({ page }) => {
  await dropFile(page, TRACE);
  await expect(inUse(page)).toContainText(/simulated.*Requests\s*150/);
  const before = await decodeSteps(page).innerText();

  await page.getByRole("textbox", { name: "Rate scale" }).fill("20");
  await expect(decodeSteps(page).getByText(/up to 64$/)).toBeVisible();
  await pasteCommand(page, command(5));
  await expect(decodeSteps(page).getByText(/up to 5$/)).toBeVisible();
  await expect(inUse(page)).toContainText("the server is saturated");

  await undo(page);
  await expectCommand(page).toBe(command(64));
  await undo(page);
  await expect(decodeSteps(page)).toHaveText(before, { useInnerText: true });
  await expect(page.getByRole("textbox", { name: "Rate scale" })).toHaveValue("1");
});

test("the steps follow the limits while another tab is open", async ({ page }) => {
  await pasteCommand(page, command(1));
  await choose(page, samplePath(TRACE));
  await expect(verdict(page)).toContainText("simulated steps");
  await expect(verdict(page).getByText(/^0% of their graph tokens/)).toBeVisible();
  await openTab(page, "Why this ladder");
  await pasteCommand(page, command(64));
  await expect(verdict(page).getByText(/^[1-9][\d.]*% of their graph tokens/)).toBeVisible();
});

test("steps from a link say so when the limits have moved on", async ({ page }) => {
  await choose(page, samplePath(TRACE));
  await expect(inUse(page)).toBeVisible();
  const link = await getLink(page);
  await page.goto("about:blank");
  await page.goto(link);
  await expect(inUse(page)).toContainText("at its own rate");
  await pasteCommand(page, command(5));
  await openTab(page, TAB);
  await expect(inUse(page)).toContainText("made for another deployment, with at most 64 requests");
});

test("a mistake in pasted text names its line, and loses neither the text nor the traffic", async ({ page }) => {
  await page.getByRole("button", { name: "Use these numbers" }).click();
  await page.getByRole("button", { name: "Paste text" }).click();
  const box = page.getByRole("textbox", { name: "Traffic as text" });
  await box.fill("requests,steps\n8,30\n12,many");
  await page.getByRole("button", { name: "Read it" }).click();
  await expect(page.getByRole("alert")).toContainText('line 3: Column "steps" holds "many"');
  await expect(inUse(page)).toContainText("Usual and peak");
  await expect(box).toHaveValue(/many/);

  await box.fill("requests,steps\n8,30\n12,10");
  await page.getByRole("button", { name: "Read it" }).click();
  await expect(decodeSteps(page)).toContainText("mean 9 requests");
  await expect(box).toBeHidden();
});

test("cancelling a large file ends its thread, and the next file is read", async ({ page }, testInfo) => {
  // A slow kind of file, so that it is still being read when the click comes.
  const path = testInfo.outputPath("large.jsonl");
  const block = sample("35-trace-mooncake-form.jsonl").repeat(1000);
  for (let blocks = 0; blocks < 20; blocks++) appendFileSync(path, block);

  await choose(page, path);
  await expect(page.getByRole("progressbar", { name: "Reading large.jsonl" })).not.toHaveJSProperty("value", 0);
  expect(page.workers()).toHaveLength(1);
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect.poll(() => page.workers()).toHaveLength(0);
  await expect(inUse(page)).toBeHidden();

  await choose(page, samplePath("30-grafana.csv"));
  await expect(inUse(page)).toContainText("Grafana CSV");
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`it is accessible and fits a phone, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 390, height: 844 });
    await choose(page, samplePath(TRACE));
    await inUse(page).getByText("Steps by size, as a table").click();
    await expect(page.getByRole("table", { name: "Steps by size" })).toBeVisible();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  });
}
