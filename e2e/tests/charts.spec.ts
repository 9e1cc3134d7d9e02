import { expect, type Locator, type Page, test } from "@playwright/test";
import { ASCEND_CLIFF } from "../support/commands.ts";
import {
  commandText,
  expectAccessible,
  expectCommand,
  openTab,
  panel,
  pasteCommand,
  verdict,
} from "../support/page.ts";

const SCRIPT = ASCEND_CLIFF;

function command(sizes: string, more = ""): string {
  return `vllm serve Qwen/Qwen3-8B --max-num-seqs 20 ${more}--compilation-config '{"cudagraph_capture_sizes": [${sizes}]}'`;
}

function slider(page: Page, name: string): Locator {
  return page.getByRole("slider", { name, exact: true });
}

const ladderPlot = (page: Page): Locator => slider(page, "Batch on the ladder chart");
const lastChange = (page: Page): Locator => page.getByRole("status", { name: "Last rung change" });

/** The place of a batch, on an axis of 20 requests, at the height of `row`. */
async function placeOf(page: Page, batch: number, row: Locator): Promise<[number, number]> {
  await row.scrollIntoViewIfNeeded();
  const [plot, box] = [await ladderPlot(page).boundingBox(), await row.boundingBox()];
  if (!plot || !box) throw new Error("The chart is not laid out.");
  return [plot.x + (plot.width * batch) / 20, box.y + box.height / 2];
}

const onRail = (page: Page, batch: number): Promise<[number, number]> => placeOf(page, batch, slider(page, "Rungs"));

async function expectSizes(page: Page, sizes: number[]): Promise<void> {
  await expectCommand(page).toMatch(new RegExp(`\\[${sizes.join(", ?")}\\]`));
}

test("a rung added at 20 cures the cliff, and changes only that part of the script", async ({ page }) => {
  await pasteCommand(page, SCRIPT);
  const ladder = panel(page, "Ladder");
  await expect(verdict(page)).toContainText("17 to 20 requests run without a graph");
  await expect(ladder.getByText("Eager · 17 to 20")).toBeVisible();
  await expect(slider(page, "Rungs")).toBeInViewport({ ratio: 1 });

  await page.mouse.move(...(await onRail(page, 20)));
  await expect(ladder.getByText("Add a rung at 20 tokens")).toBeVisible();
  await page.mouse.click(...(await onRail(page, 20)));

  await expect(ladder.getByText("Full graph · 1 to 20")).toBeVisible();
  await expect(verdict(page)).not.toContainText("without a graph");
  await expect(lastChange(page)).toHaveText("Added a rung at 20 tokens.");
  const edited = await commandText(page);
  expect(edited.replace(/,\s*"cudagraph_capture_sizes": ?\[1, ?2, ?4, ?8, ?16, ?20\]/, "")).toBe(SCRIPT);
});

test("of two ladders, the rail has only the one that is drawn", async ({ page }) => {
  const lists = '{"decode_cudagraph_capture_request_sizes":[4,20],"prefill_cudagraph_capture_token_sizes":[8,16,32]}';
  await pasteCommand(page, `# vLLM 0.36.0 on H100\nvllm serve Qwen/Qwen3-8B --max-num-seqs 20 -cc '${lists}'`);
  await slider(page, "Rungs").press("Home");
  await expect(slider(page, "Rungs")).toHaveAttribute("aria-valuetext", "Rung 1 of 2: 4 tokens");
  await panel(page, "Ladder").getByText("Mixed tokens", { exact: true }).first().click();
  await slider(page, "Rungs").press("Home");
  await expect(slider(page, "Rungs")).toHaveAttribute("aria-valuetext", "Rung 1 of 3: 8 tokens");
});

test("a rung is dragged, with a preview, and removed by pointer", async ({ page }) => {
  await pasteCommand(page, command("4, 8, 20"));
  await page.mouse.move(...(await onRail(page, 8)));
  await page.mouse.down();
  await page.mouse.move(...(await onRail(page, 12)), { steps: 4 });
  await expect(page.getByText("Move 8 to 12 tokens")).toBeVisible();
  await expect(panel(page, "Ladder").getByText("Proposed")).toBeVisible();
  await expectSizes(page, [4, 8, 20]);
  await page.mouse.up();
  await expectSizes(page, [4, 12, 20]);
  await expect(panel(page, "Ladder").getByText("Proposed")).toBeHidden();

  await page.mouse.click(...(await onRail(page, 4)));
  await page.getByRole("button", { name: "Remove rung 4" }).click();
  await expectSizes(page, [12, 20]);
  await page.getByRole("button", { name: "Undo" }).click();
  await expectSizes(page, [4, 12, 20]);
  await expect(lastChange(page)).toBeEmpty();
});

test("rungs are walked, added, moved and removed by keyboard alone", async ({ page }) => {
  await pasteCommand(page, command("4, 8, 16"));
  await page.getByRole("radio", { name: "Linear" }).focus();
  await page.keyboard.press("Tab");
  await expect(ladderPlot(page)).toBeFocused();
  await expect(ladderPlot(page).getByText("+ adds a rung")).toBeVisible();
  for (const key of ["Shift+ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(ladderPlot(page)).toHaveAttribute("aria-valuetext", "5 requests: Full graph. 5 tokens padded to 8");
  for (const key of ["End", "+"]) await page.keyboard.press(key);
  await expectSizes(page, [4, 8, 16, 20]);

  for (const key of ["Tab", "ArrowRight", "Shift+ArrowRight", "Shift+ArrowRight"]) await page.keyboard.press(key);
  await expectSizes(page, [4, 10, 16, 20]);
  await expect(slider(page, "Rungs")).toHaveAttribute("aria-valuetext", "Rung 2 of 4: 10 tokens");
  await page.keyboard.press("Delete");
  await expectSizes(page, [4, 16, 20]);
  await expect(slider(page, "Rungs")).toHaveAttribute("aria-valuenow", "16");
});

test("a rung that the engine would drop is refused with the reason", async ({ page }) => {
  const text = command("4, 8, 20", "--max-num-batched-tokens 2048 ");
  await pasteCommand(page, text);
  await page.getByLabel("New rung, in tokens").fill("4096");
  await page.keyboard.press("Enter");
  await expect(lastChange(page)).toContainText("Not changed: the engine drops a rung at 4,096.");
  await expectCommand(page).toBe(text);
});

test("both charts follow the pointer, and a click opens that step", async ({ page }) => {
  await pasteCommand(page, SCRIPT);
  const place = await placeOf(page, 8.5, ladderPlot(page));
  await page.mouse.move(...place);
  await expect(panel(page, "Ladder").getByText("9 tokens padded to 16")).toBeVisible();
  await expect(panel(page, "Padding").getByText("44% padding: 7 of 16 tokens")).toBeVisible();
  await page.mouse.click(...place);
  const step = page.getByRole("tabpanel", { name: "Step" });
  await expect(step.getByRole("textbox").first()).toHaveValue("9");
  await expect(step).toBeInViewport();
});

test("each chart has its table, and the rules are listed", async ({ page }) => {
  await pasteCommand(page, SCRIPT);
  await page.getByText("Ladder as a table").click();
  await page.getByText("Padding as a table").click();
  const cells = (table: string): Locator =>
    page
      .getByRole("table", { name: table })
      .getByRole("row", { name: /^9 to 16/ })
      .getByRole("cell");
  await expect(cells("Ladder by batch")).toHaveText(["Full graph", "9 to 16", "16"]);
  await expect(cells("Padding by batch")).toHaveText(["Full graph", "44%", "0%"]);
  const why = await openTab(page, "Why this ladder");
  await expect(why).toContainText("5 rungs and 5 graphs");
  await expect(why.getByRole("link").first()).toHaveAttribute("href", /^https:\/\/github\.com\/vllm-project\//);
  await expectAccessible(page);
});

test("the padding chart can include the drafter's passes", async ({ page }) => {
  const drafter = `--speculative-config '{"method": "eagle", "model": "draft", "num_speculative_tokens": 3}' `;
  await pasteCommand(page, command("80", drafter));
  const padding = panel(page, "Padding");
  await expect(padding).toContainText("4 tokens padded to 80");
  await padding.getByLabel("Include the drafter’s passes").check();
  await expect(padding).toContainText("10 tokens padded to");
});

test("a deployment with no graphs, or that does not start, says so on the chart", async ({ page }) => {
  await pasteCommand(page, "vllm serve Qwen/Qwen3-8B --enforce-eager");
  await expect(panel(page, "Ladder")).toContainText("No graphs are captured");
  await expect(slider(page, "Rungs")).toBeHidden();
  await pasteCommand(page, "vllm serve Qwen/Qwen3-8B --max-num-seqs 64 --max-num-batched-tokens 32");
  await expect(panel(page, "Ladder")).toContainText("The server does not start");
  await expect(await openTab(page, "Why this ladder")).toContainText("Start-up stops here");
});

test("a finding, a baseline and traffic are drawn on the same axes", async ({ page }) => {
  await pasteCommand(page, command("4, 16"));
  const ladder = panel(page, "Ladder");
  await panel(page, "Findings").getByRole("listitem").first().hover();
  await expect(ladder.locator(".chart-lit")).toBeAttached();

  await page.getByRole("button", { name: "Compare", exact: true }).click();
  await (await openTab(page, "Traffic")).getByRole("button", { name: "Use these numbers" }).click();
  await pasteCommand(page, command("4, 20"));
  await expect(ladder.getByRole("list", { name: "Legend" })).toContainText(/Baseline.*Your traffic/);
  await expect(ladder.getByText("Eager · 17 to 20")).toBeVisible();
  await page.mouse.move(...(await placeOf(page, 8.5, ladderPlot(page))));
  await expect(ladderPlot(page)).toContainText("9 tokens padded to 20");
  await expect(ladderPlot(page)).toContainText("Baseline: Full graph, 9 tokens padded to 16");
  await expect(ladderPlot(page)).toContainText(/\d% of your steps/);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);
});

test("an eager deployment's caption keeps clear of the plot, and its padding is explained", async ({ page }) => {
  await pasteCommand(
    page,
    "# vllm-ascend 0.18.0 on Atlas 800 A3\nVLLM_ASCEND_ENABLE_FLASHCOMM1=1 vllm serve Qwen/Qwen3-32B -tp 8 --max-num-seqs 8 --enforce-eager",
  );
  await expect(panel(page, "Padding")).toContainText("Sequence parallelism pads even an eager step to a multiple of 8");
  const caption = await panel(page, "Ladder").getByText("No graphs are captured").boundingBox();
  const plot = await panel(page, "Ladder").locator(".chart-plot").boundingBox();
  expect(caption && plot && plot.y - caption.y - caption.height).toBeGreaterThanOrEqual(0);
});
