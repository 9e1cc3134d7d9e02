import { type Browser, chromium, type Page } from "@playwright/test";
import { chromiumOnPath } from "../e2e/support/browser.mjs";
import { host } from "../e2e/support/static-host.ts";

/** From the benchmarks' folder, where they run. */
const BUILD = process.env.RUNGS_BUILD ?? "../apps/web/dist";

/** Serves the production build and starts a browser, for as long as the job takes. */
export async function withRungs<Result>(job: (browser: Browser, url: string) => Promise<Result>): Promise<Result> {
  const browser = await chromium.launch({ executablePath: chromiumOnPath() });
  const site = await host(BUILD, "/");
  try {
    return await job(browser, site.url);
  } finally {
    site.close();
    await browser.close();
  }
}

/** Each page has a process of its own, and so its own main thread. */
export function newPage(browser: Browser, height = 900): Promise<Page> {
  return browser.newPage({ viewport: { width: 1440, height } });
}
