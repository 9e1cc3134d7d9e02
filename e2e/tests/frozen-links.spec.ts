import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { verdict } from "../support/page.ts";

const LINKS = JSON.parse(readFileSync(new URL("../../fixtures/links/v1.json", import.meta.url), "utf8"));

for (const { name, link, document: content } of LINKS) {
  test(`a link of the first format opens in the page: ${name}`, async ({ page }) => {
    await page.goto(`#${link}`);
    await expect(verdict(page)).toContainText(content.deployment.model.name);
    await expect(verdict(page)).toContainText(content.deployment.device);
    await expect(page.getByRole("tab", { selected: true })).toContainText(content.view?.tab ?? "why", {
      ignoreCase: true,
    });
  });
}
