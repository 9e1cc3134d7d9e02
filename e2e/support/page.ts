import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";

export function samplePath(name: string): string {
  return fileURLToPath(new URL(`../../fixtures/samples/${name}`, import.meta.url));
}

export function sample(name: string): string {
  return readFileSync(samplePath(name), "utf8");
}

export function commandBox(page: Pick<Page, "getByRole">): Locator {
  return page.getByRole("textbox", { name: "Launch command" });
}

/** All of the editor's text. It draws only the lines in sight, so the element does not hold it. */
export function commandText(page: Pick<Page, "getByRole">): Promise<string> {
  return commandBox(page).evaluate((content) => content.cmTile.root.view.state.doc.toString());
}

export function expectCommand(page: Pick<Page, "getByRole">): ReturnType<typeof expect.poll<string>> {
  return expect.poll(() => commandText(page));
}

/** A card of the page, by its heading. */
export function panel(page: Page, name: string): Locator {
  return page.getByRole("region", { name, exact: true });
}

export function verdict(page: Page): Locator {
  return panel(page, "Verdict");
}

/** A field of the form, by its label. */
export function field(page: Page, label: string): Locator {
  return page.getByRole("form", { name: "Deployment" }).getByLabel(label, { exact: true });
}

export async function openPage(page: Page): Promise<void> {
  // In a stock Firefox, Playwright fills a field by setting its value, which React would take for its own doing.
  if (process.env.RUNGS_FIREFOX)
    await page.addInitScript(() =>
      addEventListener("input", ({ target }) => target._valueTracker?.setValue("\0"), true),
    );
  await page.goto("./");
  await expect(verdict(page)).toBeVisible();
}

/** Pastes over all that the command box holds. For links, logs and tracebacks, which do not stay in it. */
export async function paste(page: Pick<Page, "getByRole">, text: string): Promise<void> {
  await commandBox(page).press("ControlOrMeta+a");
  if (text === "") return commandBox(page).press("Delete");
  await commandBox(page).evaluate((content, pasted) => {
    const event = new ClipboardEvent("paste", { clipboardData: new DataTransfer(), bubbles: true, cancelable: true });
    event.clipboardData.setData("text/plain", pasted);
    content.dispatchEvent(event);
  }, text);
}

/** Pastes a command and waits until the page has taken it. Opens the page first where it is not open. */
export async function pasteCommand(page: Page, text: string): Promise<void> {
  if (page.url() === "about:blank") await openPage(page);
  await paste(page, text);
  await expectCommand(page).toBe(text.replaceAll("\r\n", "\n"));
}

/** Drops a file on the page, as from a file manager. */
export async function dropFile(page: Page, name: string, text = sample(name)): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
}

export async function openTab(page: Page, name: string): Promise<Locator> {
  await page.getByRole("tab", { name }).click();
  return page.getByRole("tabpanel", { name });
}

/** The permalink, as Share gives it. */
export async function getLink(page: Page): Promise<string> {
  await page.getByRole("button", { name: "Share", exact: true }).click();
  const link = await page.getByRole("dialog").getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  return link;
}

export async function expectAccessible(page: Page): Promise<void> {
  // A result that is being worked out again is dimmed for that moment.
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`)).toEqual([]);
}
