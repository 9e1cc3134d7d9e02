import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ASCEND_FAILURES } from "../../src/findings/catalogue/ascend-failures.ts";
import { DEVICE_CAUTIONS, LATE_FAILURES, OVERGROWN_SIZES } from "../../src/findings/catalogue/device-failures.ts";
import type { Entries } from "../../src/findings/catalogue/entry.ts";
import { LOAD_CRASHES } from "../../src/findings/catalogue/load-crashes.ts";
import { HAZARDS, LOST_GRAPHS, REWRITES } from "../../src/findings/catalogue/rewrites.ts";
import { STARTUP_FAILURES } from "../../src/findings/catalogue/startup-failures.ts";
import { TORCHAIR_FAILURES } from "../../src/findings/catalogue/torchair-failures.ts";
import { FINDING_CODES } from "../../src/findings/index.ts";
import { CAUSES } from "./causes.ts";

const INTRODUCTION = `# Findings

<!-- Generated. To refresh it: npx vitest run packages/planner/test/findings/manual.test.ts --update -->

A finding says what will go wrong with one deployment, with its own numbers. This page lists every code.

| Severity | Meaning |
| --- | --- |
| error | The server does not start, or a step that its scheduler can produce crashes it. |
| warning | It serves, but loses graphs or does other than was asked; or an estimate or the source suggests a failure. |
| note | Worth knowing. The gap above the default ladder is one, unless you set \`max_num_seqs\` or the largest size. |

Findings come worst first. Those with one cause are merged, and the lesser codes are listed in \`also\`. A deployment that
does not start has one finding: the first failure that the engine meets.

A fix is planned again before it is offered. It cures its finding, the result starts, and it brings nothing as bad:
where a second problem hides behind the first, the fix holds the edits for both. It uses no more of a device limit that
is already at risk, unless nothing else cures an error. Edits that keep what you asked for come first, so a rung is
added before \`max_num_seqs\` is lowered, and no fix sets \`enforce_eager\`. Fix all applies the worst finding's fix, notes
included, until none has one.

Streams and events are only estimated. The verdict says "May not start" where the estimate reaches the limit, and no
finding means no promise that they fit. Running out of memory is not predicted.
`;

const SECTIONS: [heading: string, Entries][] = [
  ["Start-up failures", STARTUP_FAILURES],
  ["Start-up failures: vLLM Ascend with ACL graphs", ASCEND_FAILURES],
  ["Start-up failures: TorchAir", TORCHAIR_FAILURES],
  ["Ascend's limits", { ...OVERGROWN_SIZES, ...LATE_FAILURES, ...DEVICE_CAUTIONS }],
  ["Crashes under load", LOAD_CRASHES],
  ["Hazards read from the source", HAZARDS],
  ["Lost graphs", LOST_GRAPHS],
  ["Slowdowns and rewrites", REWRITES],
];

function withCodeSpans(text: string) {
  return text.replace(/\b\w+_\w+\b|\bPIECEWISE\b|\bFULL\b|\bNONE\b/g, "`$&`");
}

function section([heading, entries]: (typeof SECTIONS)[number]) {
  const rows = Object.entries(entries).map(([code, { title, advice, severity }]) => {
    const grade = typeof severity === "string" ? severity : "warning or note";
    return `| \`${code}\` | ${grade} | **${withCodeSpans(title)}.** ${CAUSES[code]} | ${withCodeSpans(advice)} |`;
  });
  return [`## ${heading}`, "", "| Code | Severity | Cause | Fix |", "| --- | --- | --- | --- |", ...rows, ""].join(
    "\n",
  );
}

test("docs/findings.md is up to date", async () => {
  await expect([INTRODUCTION, ...SECTIONS.map(section)].join("\n")).toMatchFileSnapshot("../../../../docs/findings.md");
});

test("the manual has every code once, with its cause", () => {
  const codes = FINDING_CODES.toSorted();
  expect(SECTIONS.flatMap(([, entries]) => Object.keys(entries)).sort()).toEqual(codes);
  expect(Object.keys(CAUSES).sort()).toEqual(codes);
});

test("the codes are those that the engines and the detectors raise", () => {
  const sourceOf = (folder: string) => {
    const root = new URL(`../../src/${folder}/`, import.meta.url);
    const files = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ts"));
    return files.map((file) => readFileSync(new URL(file, root), "utf8")).join("\n");
  };
  const source = sourceOf("engines") + sourceOf("findings/detectors");
  const raisers = [
    /\b(?:fail\(|code: |error: )\s*"([a-z\d-]+)"/g,
    /\b(?:crash|noticeIf)\([^";]*"([a-z\d]+-[a-z\d-]+)"/g,
    /\bgivenTwice\("[^"]+", "([a-z-]+)"/g,
    /"([a-z\d-]+)",\s*\(\) =>/g,
  ];
  const raised = new Set(raisers.flatMap((raiser) => [...source.matchAll(raiser)].map((match) => match[1])));
  expect([...raised].sort()).toEqual(FINDING_CODES.toSorted());
});
