import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The Chromium on PATH, or undefined, which makes Playwright use its own. */
export function chromiumOnPath() {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find((path) => existsSync(path));
}
