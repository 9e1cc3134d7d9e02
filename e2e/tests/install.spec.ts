import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { samplePath, verdict } from "../support/page.ts";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** A user's shell has none of the settings that the package manager gives a script. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_registry)|pnpm_)/i.test(name)),
);
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

test.describe.configure({ mode: "default", timeout: 900_000 });

const scratchTest = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  scratch: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "rungs-install-"));
    mkdirSync(join(folder, "user"));
    writeFileSync(join(folder, "user", "package.json"), '{ "private": true, "type": "module" }');
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

/** The sources as a repository of their own. Packing builds, and must not touch what other tests are serving. */
function freshCheckout(scratch) {
  const checkout = join(scratch, "checkout");
  const files = run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter((name) => name && existsSync(join(ROOT, name))))
    cpSync(join(ROOT, file), join(checkout, file));
  run(checkout, "git", "init");
  run(checkout, "git", "add", ".");
  run(checkout, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "test");
  return checkout;
}

async function expectWorkingCommand(page, user) {
  const rungs = join(user, "node_modules", ".bin", "rungs");
  expect(run(user, rungs, "check", samplePath("09-k8s-deployment.yaml"))).toContain("Starts");
  const server = spawn(rungs, ["--port", "0", "--no-open", "--json"], { cwd: user, env });
  try {
    const [output] = await once(server.stdout, "data");
    await page.goto(JSON.parse(output).url);
    await expect(verdict(page)).toContainText("Starts");
  } finally {
    server.kill();
  }
}

scratchTest("a tarball from npm pack gives a rungs that needs no network", async ({ page, scratch }) => {
  const checkout = freshCheckout(scratch);
  const tarball = run(checkout, "npm", "pack", "--pack-destination", scratch).trim().split("\n").at(-1);
  rmSync(checkout, { recursive: true });
  run(join(scratch, "user"), "npm", "install", "--offline", join(scratch, tarball));
  await expectWorkingCommand(page, join(scratch, "user"));
});

scratchTest("npm install of a git URL gives a rungs", async ({ page, scratch }) => {
  run(join(scratch, "user"), "npm", "install", `git+${pathToFileURL(freshCheckout(scratch))}`);
  await expectWorkingCommand(page, join(scratch, "user"));
});

scratchTest("the packed planner runs the documented example in plain Node, and has its types", ({ scratch }) => {
  const user = join(scratch, "user");
  const tarball = run(join(ROOT, "packages/planner"), "npm", "pack", "--pack-destination", scratch)
    .trim()
    .split("\n")
    .at(-1);
  run(user, "npm", "install", join(scratch, tarball));
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/api.md"), "utf8"));
  writeFileSync(
    join(user, "example.js"),
    `${example}\nconsole.log(JSON.stringify(plan(applyFix(deployment, finding.fix)).ladder));`,
  );
  expect(JSON.parse(run(user, "node", "example.js"))).toEqual([1, 2, 4, 8, 16, 20]);

  const typed = `import { type Deployment, plan } from "@rungs/planner";
    declare const deployment: Deployment;
    const planned = plan(deployment);
    export const ladder: number[] = planned.starts ? planned.ladder : [];
    // @ts-expect-error A deployment is no string.
    plan("vllm serve");`;
  writeFileSync(join(user, "typed.ts"), typed);
  expect(
    run(
      user,
      join(ROOT, "node_modules/.bin/tsc"),
      "--noEmit",
      "--strict",
      "--skipLibCheck",
      "--module",
      "nodenext",
      "typed.ts",
    ),
  ).toBe("");
});

test("the lockfile names no registry host", () => {
  expect(readFileSync(join(ROOT, "pnpm-lock.yaml"), "utf8")).not.toMatch(/tarball\s*:/);
});
