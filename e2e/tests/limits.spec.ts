import { expect, type Locator, type Page, test } from "@playwright/test";
import { ASCEND_CLIFF, aclGraphCommand, DECODE_ONLY, NVIDIA_EAGLE, torchAirCommand } from "../support/commands.ts";
import { expectAccessible, field, panel, pasteCommand, verdict } from "../support/page.ts";

function cells(page: Page, limit: string): Locator {
  const header = page.getByRole("rowheader", { name: limit });
  return panel(page, "Device limits").getByRole("row").filter({ has: header }).getByRole("cell");
}

test("TorchAir's 720 tokens are over MC2's limit on both devices that start", async ({ page }) => {
  await pasteCommand(page, torchAirCommand(16));
  await expect(cells(page, "MC2 tokens")).toHaveText([/48 of\s256, within/, /48 of\s512, within/, "–", "–"]);
  await field(page, "Max requests").fill("15");
  await expect(cells(page, "MC2 tokens")).toHaveText([/720 of\s256, over/, /720 of\s512, over/, "–", "–"]);
  const limits = panel(page, "Device limits");
  await expect(limits).toContainText("720 tokens, against a limit of 512 on A3");
  await expect(limits.getByRole("button", { name: "310P does not start" })).toBeVisible();
  await expect(limits.getByRole("button", { name: "A5 not in this release" })).toBeDisabled();
  await expectAccessible(page);
});

test("both stream pools show until the driver is known, and a device is chosen by keyboard", async ({ page }) => {
  await pasteCommand(page, aclGraphCommand("Qwen/Qwen3-30B-A3B", "--tensor-parallel-size 4"));
  await expect(cells(page, "Streams, driver before").first()).toHaveText(/3,500 of\s1,984, as the engine expects/);
  await expect(cells(page, "Streams, driver from").first()).toHaveText(/3,500 of\s32,768, within/);
  await field(page, "Driver").fill("25.5.1");
  await expect(cells(page, "Streams, driver before")).toHaveCount(0);

  const limits = panel(page, "Device limits");
  await limits.getByRole("button", { name: /^A5/ }).press("Enter");
  await expect(field(page, "Device")).toHaveValue("A5");
  await expect(limits.getByRole("button", { name: /^A5/ })).toHaveAttribute("aria-pressed", "true");
  await limits.getByRole("button", { name: "Size count" }).press("Enter");
  await expect(limits).toContainText("The ladder has 35 sizes");
});

test("NVIDIA shows what differs by device, and fits a phone", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await pasteCommand(page, NVIDIA_EAGLE);
  await expect(cells(page, "Token budget").last()).toHaveText(/192 of\s2,048/);
  await expect(cells(page, "Attention backend").nth(1)).toHaveText("flashinfer");
  await expect(panel(page, "Device limits").getByRole("rowheader", { name: "Capture time estimate" })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  await expectAccessible(page);
});

test("graph reach reads as the verdict does, and a green verdict has no caution", async ({ page }) => {
  await pasteCommand(page, aclGraphCommand("Qwen/Qwen3-8B", `--max-num-seqs 300 ${DECODE_ONLY}`));
  await expect(verdict(page)).toContainText("288 of 300");
  const reach = cells(page, "Graph reach").first();
  await expect(reach).toHaveText(/288 of\s300, caution/);

  await pasteCommand(page, "vllm serve Qwen/Qwen3-8B");
  await expect(panel(page, "Device limits").getByRole("button", { name: "H100 in limits" })).toBeVisible();
  await expect(panel(page, "Device limits")).not.toContainText("caution");
});

test("every meter has the same shape, and no figure is parted from its unit", async ({ page }) => {
  await pasteCommand(page, ASCEND_CLIFF);
  await expect(cells(page, "Graph memory MiB, estimate").first()).toHaveText("80–750");
  const heights = await page.locator(".limits-meter").evaluateAll((meters) => meters.map((each) => each.clientHeight));
  expect(new Set(heights).size).toBe(1);
});

test("an AMD device is not spoken of as NVIDIA's", async ({ page }) => {
  await pasteCommand(page, "# vLLM 0.26.0 on MI300X\nvllm serve Qwen/Qwen3-8B");
  await expect(panel(page, "Device limits")).toContainText("AMD sets no limit on graphs");
});

test("a failure that the verdict doubts is in doubt here too", async ({ page }) => {
  await pasteCommand(
    page,
    "# vLLM 0.40.0 on H100\nvllm serve Qwen/Qwen3-8B --cudagraph-capture-sizes 1 2 --max-cudagraph-capture-size 8",
  );
  await expect(verdict(page)).toContainText("May not start");
  await expect(panel(page, "Device limits").getByRole("button", { name: "H100 may not start" })).toBeVisible();
});

test("a driver that the streams depend on is stated as assumed in the form and the summary, until it is given", async ({
  page,
}) => {
  await pasteCommand(page, "# vllm-ascend 0.23.0 on A3\nvllm serve Qwen/Qwen3-32B -tp 4 --max-num-seqs 256");
  const form = page.getByRole("form", { name: "Deployment" });
  await expect(form).toContainText(/Assumed The driver is taken to be 25\.5\.1 or later/);
  await page.getByRole("button", { name: "Share", exact: true }).click();
  await page.getByRole("radio", { name: "Markdown" }).check();
  await expect(page.getByLabel("Markdown summary")).toHaveValue(/- The driver is taken to be 25\.5\.1 or later/);
  await page.keyboard.press("Escape");
  await field(page, "Driver").fill("25.5.1");
  await expect(form).not.toContainText("The driver is taken");
});
