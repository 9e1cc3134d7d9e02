import { gzipSync } from "node:zlib";
import { newPage, withRungs } from "./browser.ts";
import type { Measurement } from "./measure.ts";

export default function run(): Promise<Measurement[]> {
  return withRungs(async (browser, url) => {
    const page = await newPage(browser);
    const sizes = new Map<string, Promise<number>>();
    page.on("response", (response) => {
      if (/^http.*\.js$/.test(response.url()))
        sizes.set(
          response.url(),
          response.body().then((body) => gzipSync(body).length),
        );
    });
    await page.goto(url, { waitUntil: "networkidle" });
    await page.getByRole("textbox", { name: "Launch command" }).waitFor();
    const early = await page.evaluate(() => {
      const painted = performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? Infinity;
      return performance
        .getEntriesByType("resource")
        .flatMap(({ name, startTime }) => (startTime < painted ? name : []));
    });
    const row = async (name: string, isEarly: boolean): Promise<Measurement> => {
      const own = await Promise.all(
        [...sizes].flatMap(([address, size]) => (early.includes(address) === isEarly ? size : [])),
      );
      return {
        name,
        value: own.reduce((sum, bytes) => sum + bytes, 0) / 1000,
        unit: "kB",
        detail: `scripts requested: ${own.length}`,
      };
    };
    return [
      { ...(await row("Gzipped script at first load", true)), target: { at_most: 350 } },
      await row("The editor, after the first paint", false),
    ];
  });
}
