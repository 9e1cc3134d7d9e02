import { ok } from "node:assert";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "@playwright/test";
import { plan, sweep } from "@rungs/planner/engines";
import { diagnose } from "@rungs/planner/findings";
import { TABS, type View } from "@rungs/planner/link";
import { median } from "simple-statistics";
import { build } from "vite";
import { host } from "../e2e/support/static-host.ts";
import { newPage, withRungs } from "./browser.ts";
import { deploymentOf, fragmentOf, type Subject, TENFOLD, USUAL } from "./keystroke/subjects.ts";
import { type Keystroke, typist } from "./keystroke/typist.ts";
import { type Measurement, medianCpuTimes } from "./measure.ts";

const WARM_UP_KEYS = 10;
const TIMED_KEYS = 21;
const PLANS_A_TURN = 500;
const RUNGS_PARTS = ".page-inputs, .page-answer, .page-panels > *";

interface Contender {
  name: string;
  press(): Promise<Keystroke>;
}

/** Rungs on each tab, and the plain page with the same command. */
async function openPages(
  browser: Browser,
  urls: Record<"rungs" | "plain", string>,
  subject: Subject,
): Promise<Contender[]> {
  let command = "";
  async function openRungs(tab: View["tab"]): Promise<Contender> {
    const page = await newPage(browser);
    await page.goto(`${urls.rungs}#${fragmentOf(subject, tab)}`, { waitUntil: "networkidle" });
    command = await page.getByRole("textbox", { name: "Launch command" }).inputValue();
    return { name: `${tab} tab`, press: await typist(page, RUNGS_PARTS) };
  }
  const contenders: Contender[] = [];
  for (const tab of TABS) contenders.push(await openRungs(tab));
  const page = await newPage(browser);
  const query = new URLSearchParams([["command", command], ...subject.ladder.map((rung) => ["rung", String(rung)])]);
  await page.goto(`${urls.plain}?${query}`);
  return [{ name: "plain", press: await typist(page, "main") }, ...contenders];
}

type Result = Keystroke & { name: string };

/** The pages take turns, so a slow spell hits them alike. */
async function race(contenders: Contender[]): Promise<Result[]> {
  const runs = contenders.map((contender) => ({ ...contender, keys: [] as Keystroke[] }));
  for (let round = 0; round < WARM_UP_KEYS + TIMED_KEYS; round++) {
    for (const { press, keys } of runs) keys.push(await press());
  }
  return runs.map(({ name, keys }) => {
    const middle = (time: keyof Keystroke): number => median(keys.slice(WARM_UP_KEYS).map((key) => key[time]));
    return {
      name,
      painted: middle("painted"),
      browser: middle("browser"),
      settled: middle("settled"),
      waited: middle("waited"),
    };
  });
}

function slowest(results: Result[], time: keyof Keystroke): Result {
  return results.reduce((worst, result) => (result[time] > worst[time] ? result : worst));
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

function ratio(name: string, time: number, baseline: number, note: string, at_most?: number): Measurement {
  const detail = `${time.toPrecision(3)} ms against ${baseline.toPrecision(3)} ms of CPU, ${note}`;
  return { name, value: time / baseline, unit: "×", target: at_most === undefined ? undefined : { at_most }, detail };
}

function settling(name: string, results: Result[]): Measurement {
  const worst = slowest(results, "settled");
  const detail = `${worst.name}; by the clock, ${results.map((each) => `${each.name} ${each.waited.toFixed(0)} ms`).join(", ")}`;
  return { name, value: worst.settled, unit: "ms", detail };
}

async function measure(browser: Browser, urls: Record<"rungs" | "plain", string>): Promise<Measurement[]> {
  const small = await openPages(browser, urls, USUAL);
  const [, ...large] = await openPages(browser, urls, TENFOLD);
  const [plain, ...results] = await race([...small, ...large]);
  const [usual, tenfold] = [results.slice(0, TABS.length), results.slice(TABS.length)];
  const [key, largeKey] = [slowest(usual, "painted"), slowest(tenfold, "painted")];
  return [
    ratio("Keystroke to paint: against one plain SVG path", key.painted, Number(plain?.painted), key.name, 3),
    ratio("The same without its script: the floor", key.browser, Number(plain?.painted), key.name),
    ratio(
      "At ten times the requests and rungs: against that keystroke",
      largeKey.painted,
      key.painted,
      largeKey.name,
      2,
    ),
    ratio("plan, sweep and diagnose: against that keystroke", await planningTime(), key.painted, "warm", 0.1),
    settling("Keystroke until every panel has settled: CPU", usual),
    settling("The same at ten times the requests and rungs", tenfold),
  ];
}

export default async function run(): Promise<Measurement[]> {
  const outDir = mkdtempSync(join(tmpdir(), "rungs-bench-"));
  await build({ root: "keystroke/plain-page", configFile: false, logLevel: "error", build: { outDir } });
  const plain = await host(outDir, "/");
  try {
    return await withRungs((browser, rungs) => measure(browser, { rungs, plain: plain.url }));
  } finally {
    plain.close();
    rmSync(outDir, { recursive: true });
  }
}
