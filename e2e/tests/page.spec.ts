import { expect, test } from "@playwright/test";
import {
  commandBox,
  commandText,
  dropFile,
  expectAccessible,
  expectCommand,
  field,
  openPage,
  openTab,
  panel,
  pasteCommand,
  verdict,
} from "../support/page.ts";

test("every example opens on a finding with a fix", async ({ page }) => {
  await openPage(page);
  const examples = page
    .getByRole("list", { name: "Examples", includeHidden: true })
    .getByRole("button", { includeHidden: true });
  expect(await examples.count()).toBeGreaterThanOrEqual(8);
  for (const example of await examples.all()) {
    await page.getByRole("button", { name: "Examples" }).click();
    await example.click();
    await expect(example).toHaveAttribute("aria-current", "true");
    await expect(
      panel(page, "Findings")
        .getByRole("button", { name: /^Apply/ })
        .first(),
    ).toBeVisible();
  }
});

test("Compare pins the baseline and brings its tab into view", async ({ page }) => {
  await openPage(page);
  await page.getByRole("banner").getByRole("button", { name: "Compare" }).click();
  await field(page, "Max requests").fill("61");
  const tab = page.getByRole("tabpanel", { name: "Compare" });
  await expect(tab).toBeInViewport();
  await expect(tab).toContainText(/160.*61/s);
});

test("the theme follows the system until it is switched, and the switch outlasts a reload", async ({
  page,
  browserName,
}) => {
  test.skip(browserName === "firefox", "Playwright cannot set the system's theme in a stock Firefox");
  await page.emulateMedia({ colorScheme: "dark" });
  await openPage(page);
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const dark = await background();
  await page.getByRole("button", { name: "Switch to the light theme" }).click();
  await page.reload();
  await expect(page.getByRole("button", { name: "Switch to the dark theme" })).toBeVisible();
  expect(await background()).not.toBe(dark);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in ${colorScheme}: the page, a log, a half-typed command and Share`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await openPage(page);
    await page.getByText(/^More/).click();
    await expectAccessible(page);
    await dropFile(page, "22-startup-ascend-streams.log");
    await expect(panel(page, "What this error means")).toBeVisible();
    await commandBox(page).press("Control+End");
    await page.keyboard.type("'");
    await expect(verdict(page)).toContainText("Last good picture");
    await expectAccessible(page);
    await page.getByRole("button", { name: "Share" }).click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectAccessible(page);
  });
}

test("at 390 px the verdict comes first and nothing runs off the side", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openPage(page);
  await expect(verdict(page)).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("button", { name: "Share" })).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
});

test("a panel that fails leaves the rest working and the command intact", async ({ page }) => {
  await page.route("**/StepPanel*", (route) => route.abort());
  await openPage(page);
  const command = await commandText(page);
  await expect(await openTab(page, "Step")).toContainText("could not be shown");
  await field(page, "Max requests").fill("152");
  await expect(verdict(page)).toContainText("129 to 152");
  await expectCommand(page).toBe(command.replace("seqs 160", "seqs 152"));
});

test("a very long script is shown plain, and is still read and edited", async ({ page }) => {
  const script = `# ${"a long remark ".repeat(4000)}\nvllm serve Qwen/Qwen3-8B --max-num-seqs 20`;
  await pasteCommand(page, script);
  await expect(commandBox(page)).not.toHaveCSS("color", "rgba(0, 0, 0, 0)");
  await field(page, "Max requests").fill("24");
  await expectCommand(page).toBe(script.replace("seqs 20", "seqs 24"));
});

test("a fix to a huge script shows its change when asked", async ({ page }) => {
  const command = "vllm serve Qwen/Qwen3-8B --max-num-seqs 20 --cudagraph-capture-sizes 1 2 4 8 16";
  await pasteCommand(page, `# ${"a long remark ".repeat(15_000)}\n${command}`);
  const findings = panel(page, "Findings");
  await expect(findings).toContainText("17 to 20");
  await expect(findings.getByRole("figure")).toHaveCount(0);
  await findings.getByText("Change to your text").first().click();
  await expect(findings.getByRole("figure").getByRole("insertion")).toContainText("20");
});

test("panels in sight follow a key at once, without waiting for a pause", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 2000 });
  await openPage(page);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await commandBox(page).press("Control+End");
  await page.keyboard.type(" --max-num-seqs 145");
  await expect(panel(page, "Findings")).toContainText("129 to 145");
});

test("the tabs take the arrow keys, and leave Alt with an arrow to the browser", async ({ page }) => {
  await openPage(page);
  const selected = page.getByRole("tab", { selected: true });
  await selected.press("Alt+ArrowRight");
  await expect(selected).toHaveText("Why this ladder");
  await selected.press("ArrowRight");
  await expect(selected).toHaveText("Step");
});
