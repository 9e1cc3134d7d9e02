import { ok } from "node:assert";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "@playwright/test";
import { plan, sweep } from "@rungs/planner/engines";
import { diagnose } from "@rungs/planner/findings";
import { TABS, type View } from "@rungs/planner/link";
import { median } from "simple-statistics";
import { build, defaultClientConditions } from "vite";
import { host } from "../e2e/support/static-host.ts";
import { newPage, withRungs } from "./browser.ts";
import {
  deploymentOf,
  fragmentOf,
  RESCALED,
  type Subject,
  TALL,
  TENFOLD,
  UNSURE,
  USUAL,
} from "./keystroke/subjects.ts";
import { type Keystroke, typist } from "./keystroke/typist.ts";
import { type Measurement, medianCpuTimes } from "./measure.ts";

const WARM_UP_TURNS = 2;
const TIMED_TURNS = 4;
const PLANS_A_TURN = 500;
/** The inputs, the verdict, the charts and the findings. */
const RUNGS_PARTS =
  ".page-inputs, .page-answer, .page-panels > .panel:not(:has(.padding-body)), .padding-body, .page-pair > :first-child";

interface Contender {
  name: string;
  command: string;
  takeTurn(): Promise<Keystroke[]>;
  keys: Keystroke[];
}

async function openPage(
  browser: Browser,
  name: string,
  url: string,
  parts: string,
  { place, height }: Subject,
): Promise<Contender> {
  const page = await newPage(browser, height);
  await page.goto(url, { waitUntil: "networkidle" });
  // A link to a comparison opens at it, with the charts scrolled out of sight.
  await page.evaluate(() => scrollTo(0, 0));
  const command = (await page.locator(".cm-line").allTextContents()).join("\n");
  return { name, command, takeTurn: await typist(page, parts, place), keys: [] };
}

async function openRungs(
  browser: Browser,
  url: string,
  subject: Subject,
  tabs: readonly View["tab"][],
): Promise<Contender[]> {
  const contenders: Contender[] = [];
  for (const tab of tabs) {
    contenders.push(await openPage(browser, `${tab} tab`, `${url}#${fragmentOf(subject, tab)}`, RUNGS_PARTS, subject));
  }
  return contenders;
}

async function openPlain(browser: Browser, url: string, command: string): Promise<Contender[]> {
  const query = new URLSearchParams([["command", command], ...USUAL.ladder.map((rung) => ["rung", String(rung)])]);
  return [await openPage(browser, "plain", `${url}?${query}#${fragmentOf(USUAL, "why")}`, "main", USUAL)];
}

/** The pages take turns, so a slow spell hits them alike. */
async function race(contenders: Contender[]): Promise<void> {
  for (let turn = 0; turn < WARM_UP_TURNS + TIMED_TURNS; turn++) {
    for (const { takeTurn, keys } of contenders) {
      const typed = await takeTurn();
      if (turn >= WARM_UP_TURNS) keys.push(...typed);
    }
  }
}

/** The median over all the keys of these pages. */
function timeOf(pages: Contender[], time: keyof Keystroke = "painted"): number {
  return median(pages.flatMap(({ keys }) => keys.map((key) => key[time])));
}

/** Each plan is a new object, so nothing that is remembered for a plan carries over. */
async function planningTime(): Promise<number> {
  const deployment = deploymentOf(USUAL);
  function turn(): void {
    for (let repeat = 0; repeat < PLANS_A_TURN; repeat++) {
      const planned = plan(deployment);
      ok(planned.starts && sweep(planned, "decode") && sweep(planned, "mixed") && diagnose(planned)[0]?.fix);
    }
  }
  return (await medianCpuTimes({ turn }, 9)).turn / PLANS_A_TURN;
}

function ratio(name: string, time: number, baseline: number, at_most?: number): Measurement {
  const detail = `${time.toPrecision(3)} ms against ${baseline.toPrecision(3)} ms`;
  return { name, value: time / baseline, unit: "×", target: at_most === undefined ? undefined : { at_most }, detail };
}

function settling(name: string, pages: Contender[]): Measurement {
  const waits = pages.map((page) => `${page.name} ${timeOf([page], "waited").toFixed(0)} ms`);
  const value = Math.max(...pages.map((page) => timeOf([page], "settled")));
  return { name, value, unit: "ms", detail: `by the clock, ${waits.join(", ")}` };
}

async function measure(browser: Browser, rungs: string, site: string): Promise<Measurement[]> {
  const usual = await openRungs(browser, rungs, USUAL, TABS);
  const command = usual[0]?.command ?? "";
  const plain = await openPlain(browser, `${site}plain.html`, command);
  const floor = await openPlain(browser, `${site}floor.html`, command);
  const unsure = await openRungs(browser, rungs, UNSURE, TABS);
  const rescaled = await openRungs(browser, rungs, RESCALED, ["why"]);
  // The other tabs finish in the worker, after the frame.
  const tall = await openRungs(browser, rungs, TALL, ["why", "step"]);
  const tenfold = await openRungs(browser, rungs, TENFOLD, TABS);
  await race([...plain, ...floor, ...usual, ...unsure, ...rescaled, ...tall, ...tenfold]);
  const [key, base] = [timeOf(usual), timeOf(plain)];
  const floorOf = (pages: Contender[]): number => timeOf(pages, "browser") + timeOf(floor) - timeOf(floor, "browser");
  return [
    ratio("Keystroke to paint: against one plain SVG path", key, base, 4.5),
    ratio("  Against its floor", key, floorOf(usual), 1.5),
    ratio("  The browser's part: editing, style, layout and paint", timeOf(usual, "browser"), base),
    ratio("  Its floor: that part, and the script that draws nothing", floorOf(usual), base),
    ratio("  By the clock", timeOf(usual, "felt"), timeOf(plain, "felt")),
    ratio("With an unknown device and model", timeOf(unsure), base, 4.5),
    ratio("With every panel on screen", timeOf(tall), base),
    ratio("  Its floor", floorOf(tall), base),
    ratio("A key that rescales both charts", timeOf(rescaled), base),
    ratio("At ten times the requests and rungs: against that keystroke", timeOf(tenfold), key, 2),
    ratio("plan, sweep and diagnose, warm: against that keystroke", await planningTime(), key, 0.1),
    settling("Keystroke until every panel has settled, on the slowest tab", usual),
    settling("The same at ten times the requests and rungs", tenfold),
  ];
}

export default async function run(): Promise<Measurement[]> {
  const outDir = mkdtempSync(join(tmpdir(), "rungs-bench-"));
  await build({
    root: "keystroke/pages",
    configFile: false,
    logLevel: "error",
    resolve: { conditions: ["rungs-source", ...defaultClientConditions] },
    build: { outDir, rolldownOptions: { input: ["keystroke/pages/plain.html", "keystroke/pages/floor.html"] } },
  });
  const site = await host(outDir, "/");
  try {
    return await withRungs((browser, rungs) => measure(browser, rungs, site.url));
  } finally {
    site.close();
    rmSync(outDir, { recursive: true });
  }
}
