import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, type Page, test } from "@playwright/test";
import { commandBox, expectAccessible, expectCommand, getLink, openPage, panel, verdict } from "../support/page.ts";

const FILES = {
  "rungs.yaml": 'files:\n  - match: "**"\n    engine: vllm@0.26.0\n    device: H100\n',
  ".gitignore": "old/\nprod.env\n",
  "old/serve.sh": "vllm serve Qwen/Qwen3-4B\n",
  "chat/serve.sh": "source prod.env\nvllm serve Qwen/Qwen3-8B --max-num-seqs 20 --cudagraph-capture-sizes $SIZES\n",
  "chat/prod.env": "SIZES='1 2 4 8'\n",
  "batch/unit.service": "[Service]\nExecStart=vllm serve Qwen/Qwen3-32B --max-num-seqs 8 --calculate-kv-scales\n",
  "broken.yaml": "services:\n  a:\n    image: vllm/vllm-openai:v1\n   x: [\n",
};

function makeFolder(): string {
  const folder = test.info().outputPath("deploy");
  for (const [path, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

async function openFolder(page: Page): Promise<string> {
  const folder = makeFolder();
  await openPage(page);
  await page.locator("input[webkitdirectory]").setInputFiles(folder);
  return folder;
}

const launches = (page: Page) => page.getByRole("table", { name: "Every launch" }).getByRole("rowheader");

test("a folder becomes a table, worst first, that sorts and opens in the dashboard", async ({ page, browserName }) => {
  test.skip(browserName === "firefox", "Playwright cannot choose a folder in a stock Firefox");
  await openFolder(page);
  await expect(launches(page)).toHaveText(["chat/serve.sh:2", "batch/unit.service:2"]);
  await expect(panel(page, "Not read: 1")).toContainText("broken.yaml:4");
  await page.getByRole("button", { name: "Launch", exact: true }).click();
  await expect(launches(page)).toHaveText(["batch/unit.service:2", "chat/serve.sh:2"]);
  await expectAccessible(page);

  await page.getByRole("button", { name: "chat/serve.sh:2" }).click();
  await expect(verdict(page)).toContainText("9 to 20 requests");
  await expect(verdict(page)).toContainText("0.26.0");
  await expectCommand(page).toMatch(/source prod.env/);
  await page.getByRole("button", { name: "Back to the table" }).click();
  await expect(launches(page)).toHaveText(["batch/unit.service:2", "chat/serve.sh:2"]);
});

for (const [place, query] of [
  ["the page", ""],
  ["an embed", "?embed=verdict,command&edit=1"],
]) {
  test(`a folder dropped on the editor of ${place} becomes the table`, async ({ page, browserName }) => {
    test.skip(browserName === "firefox", "Only Chromium can be given a real drop");
    await openPage(page);
    await page.goto(`./${query}${new URL(await getLink(page)).hash}`);
    const { x, y } = await commandBox(page).boundingBox();
    const data = { items: [], files: [makeFolder()], dragOperationsMask: 1 };
    const session = await page.context().newCDPSession(page);
    for (const type of ["dragEnter", "dragOver", "drop"])
      await session.send("Input.dispatchDragEvent", { type, x: x + 20, y: y + 20, data });
    await expect(launches(page)).toHaveText(["chat/serve.sh:2", "batch/unit.service:2"]);
  });
}

test("the fixes, and those of a move, are patches that git apply takes", async ({ page, browserName }) => {
  test.skip(browserName === "firefox", "Playwright cannot choose a folder in a stock Firefox");
  const requests: string[] = [];
  page.on("request", (request) => requests.push(`${request.method()} ${new URL(request.url()).hostname}`));
  const folder = await openFolder(page);
  const apply = async (button: string): Promise<void> => {
    await page.getByRole("button", { name: button }).click();
    const downloading = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download rungs.patch" }).click();
    execFileSync("git", ["apply", await (await downloading).path()], { cwd: folder });
  };
  execFileSync("git", ["init", "--quiet"], { cwd: folder });
  await apply("Patch with all fixes");
  expect(readFileSync(join(folder, "chat/prod.env"), "utf8")).toMatch(/ 20'\n$/);

  await page.getByLabel("Compare with").selectOption("vllm@0.34.0");
  await expect(page.getByRole("row", { name: /unit\.service/ })).toContainText(/worse.*--calculate-kv-scales/);
  await apply("Patch for the move");
  expect(readFileSync(join(folder, "batch/unit.service"), "utf8")).toMatch(/--max-num-seqs 8\n$/);
  expect(requests.filter((request) => !/^GET (?:127\.0\.0\.1)?$/.test(request))).toEqual([]);
});
