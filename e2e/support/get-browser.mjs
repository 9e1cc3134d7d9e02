import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromiumOnPath } from "./browser.mjs";

if (!chromiumOnPath()) {
  const canUseApt = process.getuid?.() === 0 && existsSync("/usr/bin/apt-get");
  const command = canUseApt
    ? "apt-get update && apt-get install -y --no-install-recommends chromium"
    : "playwright install --only-shell chromium";
  execSync(command, { stdio: "inherit" });
}
