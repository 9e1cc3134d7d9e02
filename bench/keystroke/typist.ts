import { ok } from "node:assert";
import type { Page } from "@playwright/test";

/** Longer than any pause that the page waits out before it goes on. */
const QUIET_MILLISECONDS = 450;
const DIGITS = [2, 3, 4, 5, 6, 7, 1];

/** In milliseconds from the key going down. */
export interface Keystroke {
  /** The main thread's CPU time until the frame is painted. */
  painted: number;
  /** The part of it that no script takes: editing the box, style, layout and paint. */
  browser: number;
  /** By the clock, until that frame is painted. */
  felt: number;
  /** The CPU time until nothing on the page changes any more. */
  settled: number;
  /** By the clock, until that last change. */
  waited: number;
}

interface Sighting {
  /** The markup of each part that is on screen. */
  screens: Record<"before" | "painted" | "settled", string[]>;
  felt: number;
  waited: number;
}

/** Runs in the page. Each `timeStamp` has the browser report the thread's CPU time. Looking is not timed. */
function watchNextKey({ parts, quiet }: { parts: string; quiet: number }): { sighting: Promise<Sighting> } {
  const look = (): string[] =>
    [...document.querySelectorAll(parts)]
      .filter((part) => part.getBoundingClientRect().top < innerHeight)
      .map((part) => part.outerHTML);
  const next = (type: string): Promise<unknown> =>
    new Promise((resolve) => addEventListener(type, resolve, { capture: true, once: true }));

  async function watch(): Promise<Sighting> {
    const before = look();
    await next("keydown");
    const pressed = performance.now();
    console.timeStamp("pressed");
    await next("input");
    // A message posted from a frame's callback arrives once that frame has been painted.
    requestAnimationFrame(() => postMessage("painted"));
    await next("message");
    console.timeStamp("painted");
    const felt = performance.now() - pressed;
    const painted = look();
    let changed = performance.now();
    const observer = new MutationObserver(() => {
      changed = performance.now();
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
    console.timeStamp("looked");
    while (performance.now() - changed < quiet || document.querySelector("[aria-busy=true]")) {
      await new Promise((resolve) => setTimeout(resolve, quiet / 3));
    }
    console.timeStamp("settled");
    observer.disconnect();
    return { screens: { before, painted, settled: look() }, felt, waited: changed - pressed };
  }
  return { sighting: watch() };
}

function selectDigit(page: Page, option: string, place: number): Promise<void> {
  return page
    .locator("textarea, [contenteditable]")
    .first()
    .evaluate(
      async (box: HTMLElement, wanted) => {
        const text =
          box instanceof HTMLTextAreaElement
            ? box.value
            : [...box.children].map(({ textContent }) => textContent).join("\n");
        const from = (new RegExp(`^.*?${wanted.option} \\d+`, "s").exec(text)?.[0].length ?? 0) - wanted.place;
        box.focus();
        if (box instanceof HTMLTextAreaElement) box.setSelectionRange(from, from + 1);
        else box.dispatchEvent(new CustomEvent("rungs:select", { detail: { from, to: from + 1 } }));
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      },
      { option, place },
    );
}

/**
 * Gives a function that types each of the digits in turn at that `place` of `--max-num-seqs`, and times them.
 * It fails unless each frame that it timed shows each of the page's `parts` anew, and as it ends up.
 */
export async function typist(page: Page, parts: string, place: number): Promise<() => Promise<Keystroke[]>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const stamps = new Map<string, { name: string; value: number }[]>();
  session.on("Performance.metrics", ({ title, metrics }) => stamps.set(title, metrics));
  function between(from: string, to: string, metric = "ThreadTime"): number {
    const at = (title: string): number => Number(stamps.get(title)?.find(({ name }) => name === metric)?.value);
    return 1000 * (at(to) - at(from));
  }

  async function press(digit: number): Promise<Keystroke> {
    await selectDigit(page, "--max-num-seqs", place);
    stamps.clear();
    const watcher = await page.evaluateHandle(watchNextKey, { parts, quiet: QUIET_MILLISECONDS });
    await page.keyboard.press(String(digit));
    const { screens, felt, waited } = await watcher.evaluate(({ sighting }) => sighting);
    await session.send("Performance.getMetrics");
    const unchanged = screens.painted.find((part, index) => part === screens.before[index]);
    ok(unchanged === undefined, `The key left a part as it was: ${unchanged?.slice(0, 80)}`);
    ok(
      screens.painted.join() === screens.settled.join(),
      "Something on screen changed after the frame that was timed.",
    );
    const painted = between("pressed", "painted");
    const browser = painted - between("pressed", "painted", "ScriptDuration");
    return { painted, browser, felt, settled: painted + between("looked", "settled"), waited };
  }

  let turns = 0;
  return async () => {
    // The page remembers its latest plans. Another context length keeps the digits from leading back to one.
    await selectDigit(page, "--max-model-len", 1);
    await page.keyboard.press(String(turns++));
    await page.waitForTimeout(2 * QUIET_MILLISECONDS);
    const keys: Keystroke[] = [];
    for (const digit of DIGITS) keys.push(await press(digit));
    return keys;
  };
}
