import { expect, test } from "@playwright/test";
import { ASCEND_CLIFF } from "../support/commands.ts";
import {
  dropFile,
  expectCommand,
  field,
  openPage,
  panel,
  paste,
  pasteCommand,
  sample,
  samplePath,
  verdict,
} from "../support/page.ts";

const COMMAND = "vllm serve /models/Qwen3-30B-A3B --max-num-seqs 20";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

for (const [ending, newline] of Object.entries({ LF: "\n", CRLF: "\r\n" })) {
  test(`a dropped ${ending} manifest is fixed in one click, and copied back differing only in that argument`, async ({
    page,
  }) => {
    const manifest = sample("09-k8s-deployment.yaml").replaceAll("\n", newline);
    await openPage(page);
    await dropFile(page, "deployment.yaml", manifest);
    await expect(verdict(page)).toContainText("289 to 300");
    await expect(panel(page, "Findings").getByRole("figure").first()).toContainText("max_cudagraph_capture_size");
    await verdict(page).getByRole("button", { name: /^Fix/ }).click();
    await expect(verdict(page)).not.toContainText("289 to 300");

    await page.getByRole("button", { name: "Copy", exact: true }).click();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    const withoutArgument = (text: string) => text.replace(/\{"cudagraph_mode".*?\}/s, "");
    expect(copied).not.toBe(manifest);
    expect(withoutArgument(copied)).toBe(withoutArgument(manifest));
  });
}

test("a start-up log is set beside the prediction, and says where the two differ", async ({ page }) => {
  await openPage(page);
  await dropFile(page, "19-startup-cuda-colour.log");
  const log = panel(page, "Your start-up log");
  await expect(log).toContainText("Your server did what Rungs predicts");
  await field(page, "Max requests").fill("4");
  await expect(log.getByRole("row", { name: /differs/ }).first()).toBeVisible();
});

test("the verdict leads with what the logged server did, until the command is edited", async ({ page }) => {
  await openPage(page);
  await dropFile(page, "22-startup-ascend-streams.log");
  await expect(verdict(page)).toContainText("Your server failed to start, as Rungs warns");
  await page.getByRole("button", { name: /^Fix:/ }).click();
  await expect(verdict(page)).toContainText("Starts");
  await expect(panel(page, "Your start-up log")).toContainText("from before your edit");
});

test("a log of another model replaces the command, says so, and can be taken back", async ({ page }) => {
  const command = ASCEND_CLIFF;
  await pasteCommand(page, command);
  await paste(page, sample("22-startup-ascend-streams.log"));
  await expect(page.getByText("This log is of Qwen3-30B-A3B, not Qwen3-235B-A22B-w8a8")).toBeVisible();
  await expect(verdict(page)).toContainText(/Qwen3-30B-A3B.*as Rungs warns/s);
  await expect(panel(page, "What this error means")).toContainText("Yes. Rungs warns of this");
  await page.getByRole("button", { name: "Bring my command back" }).click();
  await expectCommand(page).toBe(command);
  await expect(verdict(page)).toContainText("Starts, but");
  await expect(panel(page, "Your start-up log")).toBeHidden();
});

test("an error says whether the command on the page predicts it, and follows edits", async ({ page }) => {
  await pasteCommand(page, ASCEND_CLIFF);
  await paste(page, "RuntimeError: [SqCqManage]Alloc sq cq fail, stream_id=1984");
  const card = panel(page, "What this error means");
  await expect(card).toContainText(/No\. Rungs does not predict this .* another command.*Usual fix/);
  await field(page, "Driver").fill("25.2.0");
  await field(page, "Graph mode").selectOption("PIECEWISE");
  await field(page, "Max requests").fill("256");
  await expect(card).toContainText("Yes. Rungs warns of this");
});

test("a log, a traceback, a config.json and traffic each leave the command alone", async ({ page }) => {
  await pasteCommand(page, COMMAND);
  await paste(page, sample("19-startup-cuda-colour.log"));
  await expect(panel(page, "Your start-up log").getByRole("table")).toContainText("Observed");

  await paste(page, "Traceback (most recent call last):\nRuntimeError: [SqCqManage]Alloc sq cq fail, stream_id=1984");
  await expect(panel(page, "What this error means")).toContainText(/Cause.*streams.*Usual fix/s);

  await page
    .locator(".editor input[type=file]:not([webkitdirectory])")
    .setInputFiles(samplePath("36-config-sparse-mla.json"));
  await page.getByText("Model facts").click();
  await expect(field(page, "Attention")).toHaveValue("sparse-mla");

  await dropFile(page, "24-running-one-engine.log");
  await expect(page.getByRole("tabpanel", { name: "Traffic and optimiser" })).toBeInViewport();
  await expect(verdict(page)).toContainText("steps");
  await expectCommand(page).toBe(COMMAND);
});

test("an error that has nothing to do with graphs is no command either", async ({ page }) => {
  await pasteCommand(page, COMMAND);
  await paste(page, 'Traceback (most recent call last):\n  File "app.py", line 1\nKeyError: 3');
  await expect(panel(page, "What this error means")).toContainText("None of the graph errors");
  await expectCommand(page).toBe(COMMAND);
});

test("a file that holds nothing, or is past the limit, is refused by name", async ({ page }) => {
  await pasteCommand(page, COMMAND);
  await dropFile(page, "notes.txt", "Buy milk.");
  await expect(page.getByRole("alert")).toContainText("notes.txt");
  await dropFile(page, "huge.sh", `${COMMAND}\n${"# padding\n".repeat(900_000)}`);
  await expect(page.getByRole("alert")).toContainText("8 MiB");
  await expectCommand(page).toBe(COMMAND);
});

test("a broken config.json says what is wrong, and replaces nothing", async ({ page }) => {
  await pasteCommand(page, COMMAND);
  await paste(page, '{"architectures": ["LlamaForCausalLM"], "hidden_size": 4096}');
  await expect(page.getByRole("alert")).toContainText("layers");
  await expectCommand(page).toBe(COMMAND);
});

test("a dropped --config file completes the command", async ({ page }) => {
  const command = "vllm serve Qwen/Qwen3-8B --config /etc/vllm/serve.yaml";
  await pasteCommand(page, command);
  await dropFile(page, "serve.yaml", "max-num-seqs: 77\n");
  await expect(field(page, "Max requests")).toHaveValue("77");
  await expectCommand(page).toBe(command);
});

test("files that are opened together complete one another, in whatever order they come", async ({ page }) => {
  const files = {
    "config.json": sample("36-config-sparse-mla.json"),
    "defaults.yaml": "max-num-seqs: 77\n",
    "run.sh": "vllm serve /models/acme --config /etc/vllm/defaults.yaml",
  };
  await openPage(page);
  await page
    .locator(".editor input[type=file]:not([webkitdirectory])")
    .setInputFiles(
      Object.entries(files).map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })),
    );
  await expectCommand(page).toBe(files["run.sh"]);
  await expect(field(page, "Max requests")).toHaveValue("77");
  await page.getByText("Model facts").click();
  await expect(field(page, "Attention")).toHaveValue("sparse-mla");
});

test("where the text cannot take an edit, a clean command is offered", async ({ page }) => {
  await pasteCommand(page, COMMAND);
  await page.keyboard.press("Control+a");
  await page.keyboard.type("?");
  await field(page, "Max requests").fill("16");
  await expect(page.getByRole("status", { name: "Notice" })).toContainText("Your text was not changed");
  await page.getByRole("button", { name: "Go on with a clean command" }).click();
  await expectCommand(page).toMatch(/--max-num-seqs 16/);
});

test("a flag in a fix's diff is never broken at a hyphen", async ({ page }) => {
  await pasteCommand(page, `# vLLM 0.26.0 on H100\n${sample("01-one-line.txt")}`);
  const flag = panel(page, "Findings").getByText("--compilation-config", { exact: true });
  for (const width of [1440, 1300, 390]) {
    await page.setViewportSize({ width, height: 900 });
    expect((await flag.boundingBox()).height).toBeLessThan(24);
  }
});

test("a config that a manifest names completes it", async ({ page }) => {
  const manifest = `kind: Pod
spec:
  containers:
    - image: vllm/vllm-openai:v0.26.0
      args: ["Qwen/Qwen3-8B", "--config", "/etc/serve.yaml"]
`;
  await pasteCommand(page, manifest);
  await dropFile(page, "serve.yaml", "max-num-seqs: 24\n");
  await expect(verdict(page)).toContainText("24 requests");
  await expectCommand(page).toBe(manifest);
});
