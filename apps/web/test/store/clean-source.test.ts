import { readdirSync, readFileSync } from "node:fs";
import { read } from "@rungs/formats";
import type { Deployment } from "@rungs/planner/deployment";
import { type Plan, plan } from "@rungs/planner/engines";
import { decodeLink, encodeLink } from "@rungs/planner/link";
import { expect, it } from "vitest";
import { cleanSource } from "../../src/store/clean-source.ts";
import { understand } from "../../src/store/understand.ts";

const FOLDER = new URL("../../../../fixtures/conformance/", import.meta.url);

// These cases' models are not among the common ones, so the page waits for the whole catalogue.
await read("vllm serve acme");

function outcome(planned: Plan | undefined) {
  return planned?.starts ? { mode: planned.mode, graphs: planned.graphs } : planned?.error;
}

it.each(readdirSync(FOLDER).filter((name) => name.includes("@")))("a link opens on the same plan: %s", (name) => {
  const lines = readFileSync(new URL(name, FOLDER), "utf8")
    .trim()
    .split("\n")
    .filter((_line, index) => index % 8 === 0);
  const differing = lines.flatMap((line) => {
    const { id, deployment }: { id: string; deployment: Deployment } = JSON.parse(line);
    const opened = understand(cleanSource(decodeLink(encodeLink({ deployment }))));
    const isSame = JSON.stringify(outcome(opened.plan)) === JSON.stringify(outcome(plan(deployment)));
    // A few cases pass an option that their release's own command line does not have.
    const isRefused = /has no (?:option|key)/.test(opened.launch?.imported.rejected ?? "");
    return isSame || isRefused ? [] : [`${id}: ${opened.remarks[0]?.text}`];
  });
  expect(differing).toEqual([]);
});
