// npm runs this for `npm pack` and for installs from a git URL, which need the built files.
import { execSync } from "node:child_process";

if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  // These settings of the outer npm would redirect the inner install.
  const outerSetting = /^npm_config_(global|prefix|location|force|include|call|package)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !outerSetting.test(name)));
  execSync("npm run build", { stdio: "inherit", env: { ...env, CI: "true" } });
}
