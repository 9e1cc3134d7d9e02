import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { read } from "@rungs/formats";
import { reportsOf } from "@rungs/formats/check";
import { expect, test } from "vitest";
import { sourceOf } from "../../../apps/web/src/store/document.ts";
import { understand } from "../../../apps/web/src/store/understand.ts";
import { readSource } from "../src/source.ts";
import { Workspace } from "../src/workspace.ts";

const FOLDER = fileURLToPath(new URL("../../../fixtures/samples/", import.meta.url));
const files = readdirSync(FOLDER, { withFileTypes: true }).filter((entry) => entry.isFile());
const sources = await Promise.all(files.map(({ name }) => readSource(FOLDER + name)));
const readings = await Promise.all(sources.map(({ text }) => read(text).catch(() => undefined)));
const launching = sources.filter((_, index) => readings[index]?.kind === "deployment");

const gist = ({ verdict, findings, assumptions, questions, deployment }) => ({
  verdict,
  findings,
  assumptions,
  questions,
  deployment,
});

test("there are samples to compare", () => expect(launching.length).toBeGreaterThan(15));

test.each(launching)("the page and the command give the same report on sample %#", async (source) => {
  const printed = reportsOf(await new Workspace({}, undefined).check({ ...source, path: undefined }));
  const shown = printed.map((_, launch) => understand({ ...sourceOf(source.text), launch }));
  expect(shown.map(gist)).toEqual(printed.map(gist));
});
