import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { ASCEND_CLIFF } from "../support/commands.ts";
import {
  commandText,
  expectCommand,
  field,
  getLink,
  openPage,
  openTab,
  panel,
  paste,
  pasteCommand,
  sample,
  verdict,
} from "../support/page.ts";

const SCRIPT = ASCEND_CLIFF;

test("the link shows the same page in a fresh browser context", async ({ page, browser }) => {
  await pasteCommand(page, SCRIPT);
  await field(page, "Release").selectOption("ascend-aclgraph@0.18.0");
  await field(page, "Device").selectOption("A3");
  await openTab(page, "Step");
  const link = await getLink(page);
  await expect(page).toHaveURL(link);

  const context = await browser.newContext();
  const other = await context.newPage();
  await other.goto(link);
  await expect(verdict(other)).toHaveText((await verdict(page).textContent()) ?? "");
  await expect(panel(other, "Device limits")).toHaveText((await panel(page, "Device limits").textContent()) ?? "");
  await expect(other.getByRole("tab", { name: "Step" })).toHaveAttribute("aria-selected", "true");
  await expectCommand(other).toMatch(/--max-num-seqs 20/);
  await expectCommand(other).not.toMatch(/data\/weights|127\.0\.0\.1/);
  await context.close();
});

test("a link from another host opens when pasted, even into the middle of the command", async ({
  page,
  browserName,
}) => {
  test.skip(browserName === "firefox", "Playwright cannot insert text as a phone's keyboard does in a stock Firefox");
  await pasteCommand(page, SCRIPT);
  const { hash } = new URL(await getLink(page));
  await pasteCommand(page, "vllm serve Qwen/Qwen3-8B");
  await page.keyboard.insertText(`https://wiki.example.com/tools/rungs/${hash}`);
  await expect(verdict(page)).toContainText("17 to 20");
});

test("a damaged link says so and loses nothing, pasted or in the address bar", async ({ page }) => {
  await pasteCommand(page, SCRIPT);
  const damaged = (await getLink(page)).slice(0, -30);
  await paste(page, damaged);
  await expect(page.getByRole("alert")).toContainText(/damaged/);
  await expectCommand(page).toBe(SCRIPT);

  await page.getByRole("button", { name: "Dismiss" }).click();
  await page.goto(damaged);
  await expect(page.getByRole("alert")).toContainText(/damaged/);
  await page.reload();
  await expectCommand(page).toBe(SCRIPT);
});

test("a damaged link in a new tab says that an example is shown instead", async ({ page, context }) => {
  await openPage(page);
  const other = await context.newPage();
  await other.goto((await getLink(page)).slice(0, -30));
  await expect(other.getByRole("alert")).toContainText(/damaged.*example/);
});

test("reload, back and forward keep the operator's own text", async ({ page }) => {
  const manifest = sample("09-k8s-deployment.yaml");
  await pasteCommand(page, SCRIPT);
  await field(page, "Max requests").fill("28");
  await pasteCommand(page, manifest);
  await page.reload();
  await expectCommand(page).toBe(manifest);
  await expect(field(page, "Max requests")).toHaveValue("300");
  await page.goBack();
  await expectCommand(page).toBe(SCRIPT.replace("seqs 20", "seqs 28"));
  await page.goForward();
  await expectCommand(page).toBe(manifest);
});

test("a reload in the middle of typing keeps the text and the last good picture", async ({ page }) => {
  await pasteCommand(page, "vllm serve Qwen/Qwen3-8B --max-num-seqs 20");
  await page.keyboard.type(" -cc '{");
  await page.reload();
  await expectCommand(page).toMatch(/-cc '\{$/);
  await expect(verdict(page)).toContainText("Last good picture");
});

const expected: Record<string, { kind: string; never_share?: string[] }> = JSON.parse(
  readFileSync(new URL("../../fixtures/expected.json", import.meta.url), "utf8"),
);

for (const [name, { kind, never_share }] of Object.entries(expected)) {
  if (kind !== "deployment" || !never_share?.length) continue;
  test(`no secret of ${name} reaches the link or an export`, async ({ page }) => {
    await openPage(page);
    const example = await commandText(page);
    await paste(page, sample(name));
    await expectCommand(page).not.toBe(example);

    const answer = page.getByLabel(/^Answer: /).first();
    while (await answer.isVisible()) {
      await answer.fill("2");
      await answer.press("Enter");
    }
    await expect(verdict(page)).not.toContainText("Last good picture");

    const payload = new URL(await getLink(page)).hash.replace(/^#\w+\W/, "");
    let shared = inflateSync(Buffer.from(payload, "base64url")).toString();
    expect(shared).toContain('"engine"');
    await page.getByRole("button", { name: "Share" }).click();
    for (const form of ["Command", "Config file", "Kubernetes"]) {
      await page.getByRole("radio", { name: form }).check();
      shared += await page.getByLabel("Exported text").inputValue();
    }
    expect(never_share.filter((secret) => shared.includes(secret))).toEqual([]);
  });
}

test("Share names the baseline and traffic of an earlier command, and leaves each out on request", async ({ page }) => {
  await pasteCommand(page, ASCEND_CLIFF);
  await paste(page, sample("24-running-one-engine.log"));
  await expect(verdict(page)).toContainText("your steps");
  await page.getByRole("button", { name: "Compare", exact: true }).click();
  await pasteCommand(page, sample("01-one-line.txt"));
  await page.getByRole("button", { name: "Share", exact: true }).click();
  const dialog = page.getByRole("dialog");
  const names = ["Baseline: Qwen3-235B-A22B-w8a8, vLLM Ascend 0.26.0 on A2", "Traffic: Running lines of a server log"];
  const [baseline, traffic] = names.map((name) => dialog.getByRole("checkbox", { name }));
  const linked = async (): Promise<string[]> => {
    const link = await dialog.getByRole("textbox", { name: "Link" }).inputValue();
    const held = JSON.parse(inflateSync(Buffer.from(link.split("#v1.")[1], "base64url")).toString());
    return ["baseline", "traffic"].filter((key) => held[key]);
  };
  expect(await linked()).toEqual(["baseline", "traffic"]);
  await baseline.uncheck();
  expect(await linked()).toEqual(["traffic"]);

  await dialog.getByRole("radio", { name: "Embed" }).check();
  const embed = dialog.frameLocator("iframe").getByRole("main");
  await expect(embed).toContainText(names[1]);
  await expect(embed).not.toContainText("Baseline");
  await baseline.check();
  await traffic.uncheck();
  await expect(embed).toContainText(names[0]);
  await expect(embed).not.toContainText("your steps");

  await dialog.getByRole("radio", { name: "Image" }).check();
  const image = dialog.getByRole("img", { name: "The ladder chart" });
  await expect(image).toHaveAttribute("src", /Baseline/);
  await baseline.uncheck();
  await expect(image).not.toHaveAttribute("src", /Baseline/);
  await page.keyboard.press("Escape");
  await expect(verdict(page)).toContainText("your steps");
});

test("the export switch keeps to one line on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await pasteCommand(page, sample("01-one-line.txt"));
  await page.getByRole("button", { name: "Share", exact: true }).click();
  const top = async (name: string) => (await page.getByRole("radio", { name, exact: true }).boundingBox()).y;
  expect(await top("Kubernetes")).toBe(await top("Command"));
});
