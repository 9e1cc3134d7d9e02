import { expect, test } from "@playwright/test";
import {
  commandBox,
  expectAccessible,
  expectCommand,
  openPage,
  openTab,
  paste,
  pasteCommand,
  verdict,
} from "../support/page.ts";

const GAP = "# vLLM 0.26.0 on H100\nvllm serve Qwen/Qwen3-8B --max-num-seqs 64 --cudagraph-capture-sizes 8 16";

test("completes a release's options, dotted keys and values", async ({ page }) => {
  const start = "# vLLM 0.34.0 on H100\nvllm serve Qwen/Qwen3-8B";
  await pasteCommand(page, start);
  for (const [typed, offered] of [
    [" -cc.cudagraph_mo", /cudagraph_mode$/],
    ["=FULL_D", /FULL_DECODE_ONLY/],
  ] as const) {
    await page.keyboard.type(typed);
    await page.getByRole("listbox").getByRole("option", { name: offered }).click();
  }
  await expectCommand(page).toBe(`${start} -cc.cudagraph_mode=FULL_DECODE_ONLY`);
});

test("offers an option only on a release that has it", async ({ page }) => {
  const swapSpace = page.getByRole("listbox").getByRole("option", { name: "--swap-space" });
  for (const [release, count] of [
    ["0.13.0", 1],
    ["0.34.0", 0],
  ] as const) {
    await pasteCommand(page, `# vLLM ${release} on H100\nvllm serve Qwen/Qwen3-8B`);
    await page.keyboard.type(" --s");
    await expect(page.getByRole("listbox").getByRole("option", { name: "--seed" })).toHaveCount(1);
    await expect(swapSpace).toHaveCount(count);
  }
});

test("hovering an option says what it does to this ladder", async ({ page }) => {
  await pasteCommand(page, "# vLLM 0.26.0 on H100\nvllm serve Qwen/Qwen3-8B --max-num-seqs 24");
  await commandBox(page).getByText("--max-num-seqs").hover();
  await expect(page.locator(".editor-help")).toContainText("48");
  await expectAccessible(page);
});

test("a finding is marked on its own words, and its fix is one key away", async ({ page }) => {
  await pasteCommand(page, GAP);
  await expect(page.locator(".cm-lintRange-warning").filter({ hasText: "8 16" })).toBeVisible();
  await page.keyboard.press("ControlOrMeta+.");
  await expect(verdict(page)).toContainText("all the way to 64 requests");
  await page.keyboard.press("ControlOrMeta+z");
  await expectCommand(page).toBe(GAP);
});

test("the same key gives JSON its quotes back", async ({ page }) => {
  await pasteCommand(page, 'vllm serve Qwen/Qwen3-8B -cc {"cudagraph_mode":"FULL"}');
  await page.keyboard.press("ControlOrMeta+.");
  await expectCommand(page).toBe(`vllm serve Qwen/Qwen3-8B -cc '{"cudagraph_mode":"FULL"}'`);
});

test("no flag breaks across lines on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const flags = [
    "--tensor-parallel-size 2",
    "--enable-prefix-caching",
    "--max-num-batched-tokens 4096",
    "--max-model-len 8192",
  ];
  await pasteCommand(page, `vllm serve Qwen/Qwen3-8B ${flags.join(" ")}`);
  const lines = await page
    .locator(".mark-whole")
    .evaluateAll((all) =>
      all.map((flag) => new Set([...flag.getClientRects()].map(({ top }) => Math.round(top))).size),
    );
  expect(lines).toEqual([1, 1, 1, 1]);
});

test("a script of 1 MiB can be edited", async ({ page }) => {
  await openPage(page);
  await paste(page, `${"echo a line of a long script\n".repeat(36_200)}vllm serve Qwen/Qwen3-8B --max-num-seqs 2`);
  await expect(verdict(page)).toContainText("to 2 requests");
  await commandBox(page).press("ControlOrMeta+End");
  await page.keyboard.type("4");
  await expect(verdict(page)).toContainText("to 24 requests");
});

test("focus stays on the page when the control that had it goes", async ({ page }) => {
  await pasteCommand(page, GAP);
  const pressAndKeepFocus = async (name: string | RegExp): Promise<void> => {
    await page.getByRole("button", { name }).first().press("Enter");
    await expect(page.locator("body :focus"), String(name)).toHaveCount(1);
  };
  await openTab(page, "Compare");
  for (const name of [/^Pin/, /^Unpin/, /^Fix/, "Share", "Close"]) await pressAndKeepFocus(name);
});
