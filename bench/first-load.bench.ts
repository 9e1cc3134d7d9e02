import { gzipSync } from "node:zlib";
import { newPage, withRungs } from "./browser.ts";
import type { Measurement } from "./measure.ts";

export default function run(): Promise<Measurement[]> {
  return withRungs(async (browser, url) => {
    const page = await newPage(browser);
    const scripts: Promise<Buffer>[] = [];
    page.on("response", (response) => {
      if (/^http.*\.js$/.test(response.url())) scripts.push(response.body());
    });
    await page.goto(url, { waitUntil: "networkidle" });
    await page.getByRole("region", { name: "Ladder", exact: true }).waitFor();
    const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
    const detail = `scripts requested: ${scripts.length}`;
    return [
      { name: "Gzipped script at first load", value: bytes / 1000, unit: "kB", target: { at_most: 350 }, detail },
    ];
  });
}
