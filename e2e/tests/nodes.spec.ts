import { expect, test } from "@playwright/test";
import {
  commandBox,
  dropFile,
  expectAccessible,
  expectCommand,
  getLink,
  openPage,
  openTab,
  panel,
  pasteCommand,
  sample,
  verdict,
} from "../support/page.ts";

const group = (...requests: number[]) =>
  requests
    .map((most, rank) => `vllm serve Qwen/Qwen3-30B-A3B -dp 2 --data-parallel-rank ${rank} --max-num-seqs ${most}`)
    .join("\n");

test("a paste opens on its worst node, and the others point to it", async ({ page }) => {
  await pasteCommand(page, sample("14-prefill-decode.md"));
  await expect(page.getByRole("radio", { name: /2\. decode/ })).toBeChecked();
  await page.getByRole("radio", { name: /1\. prefill ?: fine/ }).check();
  await expect(verdict(page)).toContainText("Another node");
  await expectAccessible(page);
  await verdict(page).getByRole("button", { name: "Show 2. decode" }).click();
  await expect(page.getByRole("radio", { name: /2\. decode/ })).toBeChecked();
});

test("a colleague sees the group's mismatch and what was assumed, and can fix it", async ({ page, browser }) => {
  await pasteCommand(page, group(16, 32));
  await expect(verdict(page)).toContainText("different ladders");
  const colleague = await browser.newPage();
  await colleague.goto(await getLink(page));
  await expect(verdict(colleague)).toHaveText((await verdict(page).textContent()) ?? "");
  await expect(verdict(colleague)).toContainText("H100 (assumed)");
  await verdict(colleague).getByRole("button", { name: /^Fix/ }).click();
  await expect(colleague.getByRole("radio", { name: /: fine/ })).toHaveCount(2);
  await colleague.close();
});

test("what Share writes keeps the group's mismatch and what was assumed", async ({ page }) => {
  await pasteCommand(page, group(16, 32));
  await page.getByRole("button", { name: "Share", exact: true }).click();
  const dialog = page.getByRole("dialog");
  for (const form of ["Command", "Config file", "Kubernetes"]) {
    await dialog.getByRole("radio", { name: form }).check();
    await expect(dialog.getByLabel("Exported text")).toHaveValue(/^# Assumed, not known: release, device$/m);
  }
  await dialog.getByRole("radio", { name: "Markdown" }).check();
  await expect(dialog.getByLabel("Markdown summary")).toHaveValue(/^### .*different ladders.*on H100 \(assumed\)/s);
  await dialog.getByRole("radio", { name: "Image" }).check();
  await expect(dialog.getByRole("img", { name: "different ladders" })).toBeVisible();
});

test("a log stays with the node that it was set beside", async ({ page }) => {
  const node = (port: number) => `vllm serve /models/Qwen3-30B-A3B -tp 4 --enable-expert-parallel --port ${port}`;
  await pasteCommand(page, `${node(8000)}\n${node(8001)}`);
  await dropFile(page, "22-startup-ascend-streams.log");
  await expect(verdict(page)).toContainText("Your server failed to start");
  await page.getByRole("radio", { name: /^(?:Launch )?2/ }).check();
  await expect(panel(page, "Your start-up log")).toBeHidden();
  await expect(verdict(page).getByRole("heading")).not.toContainText("Your server");
  await page.getByRole("radio", { name: /^(?:Launch )?1/ }).check();
  await expect(panel(page, "Your start-up log")).toBeVisible();
});

test("a new command that asks a question shows no other command's picture", async ({ page }) => {
  await pasteCommand(page, "vllm serve /models/acme-chat-70b --max-num-seqs 50 -tp $TP");
  await expect(verdict(page)).toContainText("A value is missing");
  await expect(verdict(page)).not.toContainText("Last good picture");
  await expect(panel(page, "No ladder yet")).toContainText("Max requests50");
  await expectAccessible(page);
});

test("Enter goes from question to question, and then to the command", async ({ page }) => {
  await pasteCommand(page, sample("03-dp-template-positional.sh"));
  await page
    .getByRole("textbox", { name: /^Answer/ })
    .first()
    .focus();
  for (const answer of ["8", "2"]) {
    await page.keyboard.type(answer);
    await page.keyboard.press("Enter");
  }
  await expect(commandBox(page)).toBeFocused();
  await expectCommand(page).toBe(sample("03-dp-template-positional.sh").replace("$3", "8").replace("$7", "2"));
});

test("the keyboard keeps its place from the traffic to the copied command", async ({ page }) => {
  await openPage(page);
  const tab = await openTab(page, "Traffic and optimiser");
  await tab.getByRole("button", { name: "Use these numbers" }).press("Enter");
  await expect(tab.locator("input:focus")).toHaveCount(1);
  await tab.getByRole("button", { name: /^Apply/ }).press("Enter");
  const toast = page.getByRole("status", { name: "Notice" });
  await expect(toast.getByRole("button", { name: "Copy the command" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(toast).toContainText("Copied");
});
