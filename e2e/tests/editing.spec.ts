import { expect, test } from "@playwright/test";
import { ASCEND_CLIFF } from "../support/commands.ts";
import { commandBox, expectCommand, field, openPage, panel, pasteCommand, sample, verdict } from "../support/page.ts";

const SCRIPT = ASCEND_CLIFF;

test("opens on a finding, with the verdict and the ladder in sight", async ({ page }) => {
  await openPage(page);
  await expect(verdict(page)).toContainText("without a graph");
  await expect(verdict(page)).toBeInViewport({ ratio: 1 });
  await expect(panel(page, "Ladder")).toBeInViewport({ ratio: 1 });
});

test("TorchAir: 16 requests fit, 15 overflow MC2, and 45 crash from 17", async ({ page }) => {
  await pasteCommand(page, "vllm serve deepseek-ai/DeepSeek-V3");
  await field(page, "Engine").selectOption("ascend-torchair");
  await field(page, "Release").selectOption("ascend-torchair@0.11.0");
  await field(page, "Device").selectOption("A3");
  await field(page, "Tensor parallel").fill("16");
  await field(page, "Expert parallel").selectOption("On");
  await field(page, "Speculation").check();
  await field(page, "Draft tokens").fill("2");
  await expectCommand(page).toMatch(/torchair_graph_config/);

  await field(page, "Max requests").fill("16");
  await expect(verdict(page)).toContainText(/\b16 of 16\b|all 16/);
  await expect(panel(page, "Findings").getByText("error", { exact: true })).toHaveCount(0);
  await field(page, "Max requests").fill("15");
  await expect(panel(page, "Findings")).toContainText(/720.*512/);
  await field(page, "Max requests").fill("45");
  await expect(verdict(page).getByRole("heading")).toContainText(/crash.*17|17.*crash/);
});

test("the form and the text follow each other, and an edit changes only its own words", async ({ page }) => {
  await pasteCommand(page, SCRIPT);
  await expect(verdict(page)).toContainText("17 to 20");
  await field(page, "Max requests").press("End");
  for (const key of ["Backspace", "Backspace", "3", "2"]) await page.keyboard.press(key);
  await expectCommand(page).toBe(SCRIPT.replace("seqs 20", "seqs 32"));
  await expect(verdict(page)).not.toContainText("17 to 20");

  const end = SCRIPT.indexOf("tokens 4096") + "tokens 4096".length;
  await commandBox(page).focus();
  await commandBox(page).evaluate(
    (content, head) => content.cmTile.root.view.dispatch({ selection: { anchor: head - 4, head } }),
    end,
  );
  await page.keyboard.type("8192");
  await expect(field(page, "Token budget")).toHaveValue("8192");
});

test("a default is shown with its origin, and speculation goes on and off in one gesture", async ({ page }) => {
  const command = "vllm serve Qwen/Qwen3-8B --port 8001";
  await pasteCommand(page, command);
  await expect(field(page, "Token budget")).toHaveAttribute("placeholder", /^\d+ \(default\)$/);
  await expect(field(page, "Token budget")).toHaveAccessibleDescription("The default for this device");
  await expect(verdict(page)).toContainText("H100 (assumed)");
  await field(page, "Speculation").check();
  await expect(field(page, "Method")).toHaveValue("ngram");
  await field(page, "Speculation").uncheck();
  await expectCommand(page).toBe(command);
});

test("a rare option is found by its flag", async ({ page }) => {
  await pasteCommand(page, "vllm serve Qwen/Qwen3-8B");
  await page.getByText("More", { exact: true }).click();
  await field(page, "Search all options").fill("--pipeline-par");
  await field(page, "Pipeline parallel").fill("2");
  await expectCommand(page).toMatch(/--pipeline-parallel-size 2/);
});

test("undo and redo cover typing, the form and fixes, by button and by key", async ({ page }) => {
  await pasteCommand(page, SCRIPT);
  await commandBox(page).press("Control+End");
  await page.keyboard.type("#ok");
  await verdict(page).getByRole("button", { name: /^Fix/ }).click();
  await expect(verdict(page)).not.toContainText("17 to 20");
  await page.getByRole("status", { name: "Notice" }).getByRole("button", { name: "Undo" }).click();
  await expectCommand(page).toBe(`${SCRIPT}#ok`);

  await field(page, "Max requests").fill("8");
  await page.keyboard.press("Control+z");
  await expect(field(page, "Max requests")).toHaveValue("20");
  await page.getByRole("banner").getByRole("button", { name: "Undo" }).click();
  await expectCommand(page).toBe(SCRIPT);
  await page.keyboard.press("Control+Shift+z");
  await page.getByRole("button", { name: "Redo" }).click();
  await expectCommand(page).toBe(`${SCRIPT.replace("seqs 20", "seqs 8")}#ok`);
});

test("a half-typed command or value keeps the last good picture and says what is wrong", async ({ page }) => {
  const command = "vllm serve Qwen/Qwen3-8B --max-num-seqs 20";
  await pasteCommand(page, command);
  await field(page, "Max requests").fill("20x");
  await expect(field(page, "Max requests")).toHaveAccessibleDescription(/whole number/);
  await expectCommand(page).toBe(command);

  await commandBox(page).press("Control+End");
  await page.keyboard.type(` -cc '{"cudagraph_mode": `);
  await expect(commandBox(page)).toHaveAccessibleDescription(/Line 1 .+/);
  await expect(verdict(page)).toContainText("Last good picture");
  await expect(panel(page, "Ladder")).toBeVisible();
  await page.keyboard.type(`"PIECEWISE"}'`);
  await expect(verdict(page)).not.toContainText("Last good picture");
  await expect(field(page, "Graph mode")).toHaveValue("PIECEWISE");
});

test("an unknown model gets an answer, its facts can be typed, and the catalogue can be searched", async ({ page }) => {
  await pasteCommand(page, "vllm serve /models/in-house --max-num-seqs 24");
  await expect(verdict(page)).toContainText("in-house (assumed)");
  await expect(verdict(page)).toContainText("all the way to 24 requests");
  await field(page, "Model").fill("gemma-3-27b-it");
  await expect(verdict(page)).toContainText("gemma-3-27b-it");
  await page.getByText("Model facts").click();
  await field(page, "Longest context").fill("8192");
  await expect(field(page, "Context length")).toHaveAttribute("placeholder", "8192 (default)");
});

test("an unreadable value is asked for, never defaulted", async ({ page }) => {
  await pasteCommand(page, "vllm serve Qwen/Qwen3-8B --max-num-seqs $SEQS");
  await expect(verdict(page)).toContainText("--max-num-seqs cannot be read");
  await verdict(page).getByRole("button", { name: "Give the value" }).click();
  await page.keyboard.type("48");
  await page.keyboard.press("Enter");
  await expect(field(page, "Max requests")).toHaveValue("48");
  await expect(verdict(page)).not.toContainText("Last good picture");
});

test("pointing at a finding lights up its option in the command", async ({ page }) => {
  await pasteCommand(page, SCRIPT);
  await panel(page, "Findings").getByRole("listitem").first().hover();
  await expect(page.locator(".mark-spotlight").first()).toBeInViewport();
  await panel(page, "Findings").getByRole("button", { name: "Show this step" }).first().click();
  await expect(page.getByRole("tabpanel", { name: "Step" })).toBeInViewport();
});

test("several launches in one text can each be shown and edited", async ({ page }) => {
  const nodes = (seqs: number) =>
    [8, seqs].map((most, node) => `vllm serve Qwen/Qwen3-8B --port 800${node} --max-num-seqs ${most}`).join(" &\n");
  await pasteCommand(page, nodes(64));
  await expect(field(page, "Max requests")).toHaveValue("8");
  await page.getByRole("radiogroup", { name: "Launch shown" }).getByRole("radio").last().check();
  await expect(field(page, "Max requests")).toHaveValue("64");
  await field(page, "Max requests").fill("48");
  await expectCommand(page).toBe(nodes(48));
});

test("nodes of one group whose ladders differ are reported", async ({ page }) => {
  await pasteCommand(page, sample("10-k8s-leaderworkerset.yaml"));
  await expect(verdict(page)).toContainText("Kimi");
  await expect(panel(page, "Findings")).not.toContainText("ladder-mismatch");
  await field(page, "Max requests").fill("64");
  await expect(panel(page, "Findings")).toContainText("ladder-mismatch");
  await expect(verdict(page).getByRole("heading")).toContainText("ladders");
});

test("a command that is being typed is not objected to until the typing pauses", async ({ page }) => {
  await page.clock.install();
  await pasteCommand(page, "vllm serve Qwen/Qwen3-8B");
  await page.clock.pauseAt(Date.now() + 60_000);
  await commandBox(page).press("Control+End");
  const { y } = await field(page, "Engine").boundingBox();
  for (const key of " --max-num-seqs 20 --max-model-len") {
    await page.keyboard.press(key);
    await expect(verdict(page).getByRole("heading")).toContainText("Starts");
    expect((await field(page, "Engine").boundingBox()).y).toBe(y);
  }
  await expect(verdict(page)).toContainText("of 20 requests");
  await page.clock.runFor(1000);
  await expect(verdict(page).getByRole("heading")).toHaveText("Does not start: vLLM refuses the command");
  await expect(commandBox(page)).toHaveAccessibleDescription(/--max-model-len/);
});

test("undo takes back a word at a time, and a deletion by itself", async ({ page }) => {
  await pasteCommand(page, SCRIPT);
  for (const key of ["Control+a", "Delete"]) await commandBox(page).press(key);
  await page.keyboard.type("vllm serve");
  for (const text of ["vllm", "", SCRIPT]) {
    await page.keyboard.press("Control+z");
    await expectCommand(page).toBe(text);
  }
});

test("a long script opens at its finding, and the keyboard goes from there to the fixed copy", async ({ page }) => {
  await openPage(page);
  await expect(verdict(page)).toContainText("Example");
  await pasteCommand(page, SCRIPT);
  await expect(verdict(page)).not.toContainText("Example");
  await expect(page.locator(".cm-lintRange-warning").first()).toBeInViewport({ ratio: 1 });
  for (const key of ["Tab", "Enter", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".mark-edited").last()).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("button", { name: "Copy the command" })).toBeFocused();
});

test("a question shows each answer's outcome, and an answer settles it", async ({ page }) => {
  await pasteCommand(page, "vllm serve Qwen/Qwen3-8B");
  await verdict(page).getByText("Which device is this?").click();
  const answer = verdict(page).getByRole("button", { name: "A100", exact: true });
  await expect(answer).toHaveAccessibleDescription(/all the way to 256 requests/);
  await answer.click();
  await expect(field(page, "Device")).toHaveValue("A100");
  await expect(verdict(page)).not.toContainText("Which device is this?");
});

test("a file that is not UTF-8 is refused, and the command stays", async ({ page }) => {
  await pasteCommand(page, "vllm serve Qwen/Qwen3-8B");
  const buffer = Buffer.from("# caf\xe9\nvllm serve Qwen/Qwen3-32B\n", "latin1");
  await page.locator("input[type=file]").first().setInputFiles({ name: "run.sh", mimeType: "text/plain", buffer });
  await expect(page.getByText(/not UTF-8/)).toBeVisible();
  await expectCommand(page).toBe("vllm serve Qwen/Qwen3-8B");
});

test("a one-line error pasted beside a command is explained, and not written into it", async ({
  page,
  browserName,
}) => {
  test.skip(browserName === "firefox", "Playwright cannot insert text as a phone's keyboard does in a stock Firefox");
  await pasteCommand(page, "vllm serve Qwen/Qwen3-8B");
  await commandBox(page).press("End");
  await page.keyboard.insertText("RuntimeError: CUDA error: operation not permitted when stream is capturing");
  await expect(page.getByText("A graph cannot record that.")).toBeVisible();
  await expectCommand(page).toBe("vllm serve Qwen/Qwen3-8B");
});
