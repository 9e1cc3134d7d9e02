import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { ASCEND_CLIFF } from "../support/commands.ts";
import { dropFile, expectAccessible, expectCommand, getLink, paste, pasteCommand, sample } from "../support/page.ts";
import { host, STATIC_BUILD } from "../support/static-host.ts";

const MODULES = fileURLToPath(new URL("../node_modules/", import.meta.url));
const CLIFF = "17 to 20 requests run without a graph";
const MARKUP = "<img src=x onerror=alert(1)>[a](b)";

async function share(page, way) {
  await page.getByRole("button", { name: "Share", exact: true }).click();
  await page.getByRole("dialog").getByText(way, { exact: true }).click();
  return page.getByRole("dialog");
}

/** A VitePress site of one page. It lies inside node_modules, so that it finds VitePress. */
async function docsSite(markdown) {
  mkdirSync(join(MODULES, ".cache"), { recursive: true });
  const folder = mkdtempSync(join(MODULES, ".cache", "docs-"));
  mkdirSync(join(folder, ".vitepress"));
  const config = { base: "/runbooks/", title: "Runbooks" };
  writeFileSync(join(folder, ".vitepress", "config.mjs"), `export default ${JSON.stringify(config)};`);
  writeFileSync(join(folder, "index.md"), markdown);
  execFileSync(process.execPath, [join(MODULES, "vitepress/bin/vitepress.js"), "build", folder]);
  const site = await host(join(folder, ".vitepress", "dist"), "/runbooks/");
  return {
    url: site.url,
    close() {
      site.close();
      rmSync(folder, { recursive: true });
    },
  };
}

test("snippets from Share work in a docs site: sandboxed, from another origin, under a path, two to a page", async ({
  page,
}) => {
  test.slow();
  const rungs = await host(STATIC_BUILD, "/tools/rungs/");
  await pasteCommand(page, ASCEND_CLIFF);
  const dialog = await share(page, "Embed");
  await dialog.getByLabel("Base URL").fill(rungs.url);
  const snippet = async () =>
    (await dialog.getByLabel("Embed snippet").inputValue()).replace(/sandbox="[^"]*"/, 'sandbox="allow-scripts"');
  const preview = page.frameLocator("dialog iframe");
  await expect(preview.getByRole("heading", { name: CLIFF })).toBeVisible();
  const readOnly = await snippet();
  await dialog.getByRole("checkbox", { name: "Command" }).check();
  await dialog.getByText("Editable").click();
  await expect(preview.getByRole("textbox", { name: "Launch command" })).toBeVisible();
  const editable = await snippet();

  const site = await docsSite(`# Serving\n\n${readOnly}\n\nTry it:\n\n${editable}\n`);
  await page.goto(site.url);
  const frames = page.locator("iframe");
  const [first, second] = [frames.first().contentFrame(), frames.last().contentFrame()];
  await expect(first.getByRole("heading", { name: CLIFF })).toBeVisible();
  await expect(first.getByRole("button", { name: /Fix|Add rung/ })).toHaveCount(0);
  await expect(first.getByRole("region", { name: "Padding" })).toHaveCount(0);

  await frames.last().scrollIntoViewIfNeeded();
  const addresses = () => second.locator("html").evaluate(() => `${location.href} ${history.length}`);
  const before = await addresses();
  await second.getByPlaceholder("tokens").fill("20");
  await second.getByRole("button", { name: "Add rung" }).click();
  await expectCommand(second).toMatch(/16, ?20\]/);
  await expect(first.getByRole("heading", { name: CLIFF })).toBeVisible();

  await first.getByText("Ladder as a table").click();
  await expect(first.getByRole("table")).toBeVisible();
  for (const frame of [first, second]) {
    await expect
      .poll(() => frame.locator("html").evaluate((root) => Math.abs(root.offsetHeight - innerHeight)))
      .toBeLessThanOrEqual(1);
  }
  await page.getByRole("switch").first().click();
  await expect(first.locator("html")).toHaveCSS("color-scheme", "dark");
  expect(await addresses()).toBe(before);

  await page.goto(await second.getByRole("link", { name: "Open in Rungs" }).getAttribute("href"));
  await expect(page.getByRole("heading", { name: /all the way to 20 requests/ })).toBeVisible();
  await expect(page.getByRole("button", { name: "Share" })).toBeVisible();
  site.close();
  rungs.close();
});

for (const theme of ["light", "dark"]) {
  test(`an embed of every panel, and each way of sharing, is accessible in ${theme}`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme: theme });
    await pasteCommand(page, ASCEND_CLIFF);
    const { hash } = new URL(await getLink(page));
    for (const way of ["Markdown", "Image"]) {
      const dialog = await share(page, way);
      await expect(dialog.getByRole("button", { name: /Copy Markdown|Save PNG/ })).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press("Escape");
    }
    await page.setViewportSize({ width: 390, height: 800 });
    await page.goto(`?embed=verdict,command,ladder,padding,findings,limits,why,step,optimiser,compare${hash}`);
    await expect(page.getByRole("heading", { name: "Before you upgrade" })).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
    await expectAccessible(page);
  });
}

test("a sandboxed embed runs its worker, and answers a pasted error, log and histogram", async ({ page, baseURL }) => {
  await pasteCommand(page, ASCEND_CLIFF);
  const { hash } = new URL(await getLink(page));
  const src = `${baseURL}rungs.html?embed=verdict,command,compare&edit=1${hash}`;
  await page.goto("embed.js");
  await page.setContent(`<iframe sandbox="allow-scripts" width="900" height="850" src="${src}"></iframe>`);
  const embed = page.frameLocator("iframe");
  await expect(embed.getByRole("table", { name: "Releases and devices" })).toContainText("Same as now");

  await paste(embed, "requests,steps\n8,30\n12,10");
  await expect(embed.getByRole("region", { name: "Verdict" })).toContainText("100% on a full graph");
  await paste(embed, sample("22-startup-ascend-streams.log"));
  await expect(embed.getByRole("region", { name: "Your start-up log" })).toContainText("Observed");
  await expect(embed.getByRole("region", { name: "What this error means" })).toContainText("streams");
});

test("an embed with a damaged link says so", async ({ page }) => {
  await page.goto("?embed=ladder#v1.AAAA");
  await expect(page.getByRole("alert")).toContainText("damaged");
});

test("markup in a model's name stays text in the page, the images and the Markdown", async ({ page }) => {
  test.slow();
  await pasteCommand(page, `vllm serve '${MARKUP}' --max-num-seqs 20`);
  await dropFile(page, "37-config-nested-hybrid.json");
  await expect(page.getByRole("region", { name: "Verdict" })).toContainText(MARKUP);

  const dialog = await share(page, "Image");
  const saved = async (name) => {
    const [download] = await Promise.all([page.waitForEvent("download"), dialog.getByRole("button", { name }).click()]);
    return readFileSync(await download.path());
  };
  expect((await saved("Save PNG")).subarray(1, 4).toString()).toBe("PNG");
  const svg = (await saved("Save SVG")).toString();
  expect(svg).toContain("&lt;img src=x onerror=alert(1)&gt;");
  expect(svg).toContain("(assumed)");
  expect(svg).not.toMatch(/<img|<script|href=|var\(--/);

  await dialog.getByText("Markdown", { exact: true }).click();
  await dialog.getByLabel("Base URL").fill("https://docs.example/rungs/");
  const site = await docsSite(await dialog.getByLabel("Markdown summary").inputValue());
  await page.goto(site.url);
  await expect(page.getByRole("main")).toContainText(`For ${MARKUP} with`);
  await expect(page.locator("main img")).toHaveCount(0);
  site.close();
});
