import { expect, type Locator, type Page, test } from "@playwright/test";
import { ASCEND_CLIFF, aclGraphCommand, DECODE_ONLY, NVIDIA_EAGLE, torchAirCommand } from "../support/commands.ts";
import { expectAccessible, expectCommand, field, getLink, openTab, panel, pasteCommand } from "../support/page.ts";

async function compare(page: Page, command: string): Promise<Locator> {
  await pasteCommand(page, command);
  const tab = await openTab(page, "Compare");
  await expect(tab.getByRole("table", { name: "Releases and devices" })).toHaveAttribute("aria-busy", "false");
  return tab;
}

test("the header pins the baseline once, and then only leads to the comparison", async ({ page }) => {
  await pasteCommand(page, aclGraphCommand("Qwen/Qwen3-8B", `--max-num-seqs 20 ${DECODE_ONLY}`));
  const button = page.getByRole("banner").getByRole("button", { name: "Compare" });
  await button.click();
  await expect(page.getByRole("tabpanel", { name: "Compare" })).toContainText("Nothing differs yet");
  await field(page, "Max requests").fill("24");
  await button.click();
  await expect(panel(page, "Baseline")).toContainText("Max requests: 20 → 24");
  for (let step = 0; step < 2; step++) await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.getByRole("button", { name: "Pin as baseline" })).toBeVisible();
});

test("a pinned baseline says what an edit changed, and survives a link", async ({ page, browser }) => {
  const tab = await compare(page, aclGraphCommand("Qwen/Qwen3-8B", `--max-num-seqs 20 ${DECODE_ONLY}`));
  await tab.getByRole("button", { name: "Pin as baseline" }).click();
  await expect(tab).toContainText("Nothing differs yet");
  await field(page, "Max requests").fill("24");

  const fresh = await (await browser.newContext()).newPage();
  await fresh.goto(await getLink(page));
  for (const shown of [page, fresh]) {
    const baseline = panel(shown, "Baseline");
    await expect(baseline).toContainText("Max requests: 20 → 24");
    await expect(baseline).toContainText("Added: 24");
    await expect(baseline).toContainText("Gone: 17 to 20 requests run without a graph");
    await expect(baseline.getByRole("row", { name: "Full graphs up to" })).toContainText(/16 of 20.*24 of 24.*better/);
    await expect(panel(shown, "Ladder").getByRole("list", { name: "Legend" })).toContainText("Baseline");
  }
  await fresh.context().close();
  await expect(tab.getByRole("table", { name: "Releases and devices" })).toHaveAttribute("aria-busy", "false");
  await expectAccessible(page);
  await tab.getByRole("button", { name: "Unpin" }).click();
  await expect(tab).not.toContainText("Added: 24");
});

test("a cell names the rule, leaves the command alone, and survives a link", async ({ page, browser }) => {
  const tab = await compare(page, NVIDIA_EAGLE);
  await tab.getByRole("button", { name: "vLLM 0.25.0 to 0.28.0 on H100" }).press("Enter");
  const moving = panel(page, "Moving to vLLM 0.28.0 on H100");
  await expect(moving.getByRole("link", { name: "spec-rounding" })).toHaveAttribute("href", /github\.com/);
  await expect(moving.getByRole("row", { name: "Full graphs up to" })).toContainText("worse");
  await expectCommand(page).toBe(NVIDIA_EAGLE);

  const fresh = await (
    await browser.newContext({ viewport: { width: 390, height: 844 }, colorScheme: "dark" })
  ).newPage();
  await fresh.goto(await getLink(page));
  await expect(panel(fresh, "Moving to vLLM 0.28.0 on H100")).toContainText("spec-rounding");
  await expect(fresh.getByRole("table", { name: "Releases and devices" })).toHaveAttribute("aria-busy", "false");
  expect(await fresh.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  await expectAccessible(fresh);
  await fresh.context().close();
});

test("TorchAir offers its ACL graph equivalent, and switching rewrites the command", async ({ page }) => {
  const tab = await compare(page, torchAirCommand(45));
  await tab.getByRole("button", { name: "Compare with its ACL graph equivalent" }).click();
  const moving = panel(page, "Moving to vLLM Ascend 0.30.0 on A3");
  await expect(moving.getByRole("row", { name: "Mode", exact: false }).first()).toContainText(
    /TORCHAIR.*FULL_DECODE_ONLY/,
  );
  await expect(moving).toContainText("Gone: It crashes from 17 requests");
  await moving.getByRole("button", { name: "Switch" }).click();
  await expectCommand(page).toMatch(/FULL_DECODE_ONLY/);
  await expectCommand(page).not.toMatch(/torchair_graph_config/);
  await expect(panel(page, "Baseline")).toContainText("Gone: It crashes from 17 requests");

  await page.getByRole("button", { name: "Undo" }).click();
  await expectCommand(page).toBe(torchAirCommand(45));
  await expect(field(page, "Release")).toHaveValue(/torchair/);
  await expect(tab.getByRole("button", { name: "Pin as baseline" })).toBeVisible();
});

test("a cell names a new risk, and the page's own address reopens the cell", async ({ page, browser }) => {
  const tab = await compare(page, ASCEND_CLIFF);
  const table = tab.getByRole("table", { name: "Releases and devices" });
  const cell = (place: string): Locator => table.getByRole("button", { name: `vLLM Ascend ${place}` });
  await expect(cell("0.18.0 on A3")).toContainText("Same as now");
  await expect(cell("0.18.0 on 310P")).toContainText("New: The graphs may use up the device's events");
  await expect(cell("0.18.0 on 310P")).not.toContainText(/same/i);
  await expect(table.getByRole("rowheader", { name: "3e67e82" })).toContainText("Not a release. EAGLE");
  const before = page.url();
  await cell("0.18.0 on 310P").click();
  const heading = await table.getByRole("heading").first().innerText();
  await expect(page).not.toHaveURL(before);

  const fresh = await (await browser.newContext()).newPage();
  await fresh.goto(page.url());
  await expect(panel(fresh, heading)).toBeVisible();
  await fresh.context().close();
});

test("Compare brings its tab to the top, although the tab loads late", async ({ page }) => {
  await pasteCommand(page, ASCEND_CLIFF);
  await page.route(/ComparePanel.*\.js/, (route) => setTimeout(() => route.continue(), 500));
  await page.getByRole("button", { name: "Compare", exact: true }).click();
  const table = page.getByRole("table", { name: "Releases and devices" });
  await expect(table).toHaveAttribute("aria-busy", "false");
  const { y } = await page.getByRole("tablist").boundingBox();
  expect(y).toBeGreaterThan(50);
  expect(y).toBeLessThan(80);
  await expect(table).toBeInViewport({ ratio: 1 });
});

test("a cell whose release refuses the command says so when it is opened too", async ({ page }) => {
  const tab = await compare(page, "# vLLM 0.13.0 on H100\nvllm serve Qwen/Qwen3-8B --swap-space 4");
  await tab
    .getByRole("button", { name: /on H100 Does not start/ })
    .first()
    .click();
  await expect(tab.getByRole("region", { name: /^Moving to/ })).toContainText(/Does not start: .*--swap-space/);
});
