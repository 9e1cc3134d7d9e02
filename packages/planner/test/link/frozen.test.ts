import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { decodeLink, plan } from "../../src/index.ts";

/** Links as users hold them, a file for each format. Never regenerate them: migrate in `decodeLink` instead. */
const FOLDER = new URL("../../../../fixtures/links/", import.meta.url);
const LINKS = readdirSync(FOLDER).flatMap((file) => JSON.parse(readFileSync(new URL(file, FOLDER), "utf8")));

test.each(LINKS)("a frozen link opens whole: $name", ({ link, document: content, ladder }) => {
  const opened = decodeLink(link);
  expect(opened).toMatchObject(content);
  expect(plan(opened.deployment).ladder).toEqual(ladder);
});
