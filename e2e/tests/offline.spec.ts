import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { ASCEND_CLIFF } from "../support/commands.ts";
import { dropFile, getLink, openTab, paste, verdict } from "../support/page.ts";
import { host, STATIC_BUILD } from "../support/static-host.ts";

/** Uses every part that loads on demand, the worker included. Returns the addresses that were asked for. */
async function useEverything(page, url) {
  const requests = [];
  const complaints = [];
  page.context().on("request", (request) => requests.push(request.url()));
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));

  await page.goto(url);
  await expect(verdict(page)).toBeVisible();
  for (const [name, format] of [
    ["13-offline-llm.py", "Python"],
    ["09-k8s-deployment.yaml", "Kubernetes"],
  ]) {
    await dropFile(page, name);
    await expect(page.locator(".editor-format")).toContainText(format);
  }
  await paste(page, ASCEND_CLIFF);
  await expect(await openTab(page, "Step")).toContainText("Saturated");
  await expect(await openTab(page, "Compare")).toContainText("Before you upgrade");
  await dropFile(page, "33-trace-azure-form.csv");
  await expect(page.getByRole("button", { name: /^Apply/ }).last()).toBeVisible();
  await expect(page.getByRole("tabpanel")).toContainText("Proposal");

  const link = await getLink(page);
  const opened = page.url().replace(/#.*/, "");
  await page.getByRole("button", { name: "Share", exact: true }).click();
  await page.getByRole("dialog").getByText("Image", { exact: true }).click();
  await expect(page.getByRole("button", { name: "Save PNG" })).toBeVisible();
  await page.getByRole("dialog").getByText("Embed", { exact: true }).click();
  await expect(page.frameLocator("dialog iframe").getByRole("region", { name: "Verdict" })).toContainText("17 to 20");
  await page.goto("about:blank");
  expect(link).toMatch(/^http:/);
  await page.goto(opened + new URL(link).hash);
  await expect(verdict(page)).toContainText("17 to 20");

  expect(complaints).toEqual([]);
  return requests.filter((address) => !/^(data|blob):/.test(address));
}

test("the single file does everything from file://, with nothing beside it", async ({ page, browserName }, info) => {
  test.slow();
  const file = info.outputPath("copied.html");
  copyFileSync(join(STATIC_BUILD, "rungs.html"), file);
  const { href } = pathToFileURL(file);
  const requests = await useEverything(page, href);
  // Firefox reports no request for a file.
  const expected = browserName === "firefox" ? [] : [href];
  expect(new Set(requests.map((address) => address.replace(/[?#].*/, "")))).toEqual(new Set(expected));
});

test("the static build works under any path, and asks only for its own files", async ({ page }) => {
  test.slow();
  const site = await host(STATIC_BUILD, "/some/deep/path/");
  const requests = await useEverything(page, site.url);
  expect(requests.length).toBeGreaterThan(5);
  expect(requests.filter((address) => !address.startsWith(site.url))).toEqual([]);
  site.close();
});

for (const file of ["index.html", "rungs.html"]) {
  test(`the policy of ${file} forbids a connection even to its own server`, async ({ page }) => {
    await page.goto(file);
    const violated = await page.evaluate(() => {
      const violation = new Promise((resolve) =>
        addEventListener("securitypolicyviolation", (event) => resolve(event.violatedDirective)),
      );
      return fetch(location.href).then(
        () => "connected",
        () => violation,
      );
    });
    expect(violated).toBe("connect-src");
  });
}
