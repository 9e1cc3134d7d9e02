import { defineConfig } from "@playwright/test";
import { chromiumOnPath } from "./support/browser.mjs";

const PORT = 4719;
/** Set RUNGS_URL to test a server that is already running, such as that of `npm run dev`. */
const runningAt = process.env.RUNGS_URL;

/** Set RUNGS_FIREFOX to the program of a stock Firefox, to drive that over WebDriver BiDi. */
const firefox = process.env.RUNGS_FIREFOX;

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    baseURL: runningAt ?? `http://127.0.0.1:${PORT}/`,
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: firefox ?? chromiumOnPath() },
    ...(firefox && { browserName: "firefox", channel: "moz-firefox" }),
  },
  webServer: runningAt
    ? undefined
    : { command: `node ../packages/cli/dist/cli.js --no-open --port ${PORT}`, port: PORT },
});
