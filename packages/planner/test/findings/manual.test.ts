import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FAMILIES, type FindingDefinition, RANKS } from "../../src/engines/index.ts";
import { CATALOGUE, FINDING_CODES } from "../../src/findings/catalogue.ts";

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

const HEADINGS: Record<FindingDefinition["rank"], string> = {
  refusal: "Start-up failures",
  "root-cause": "Sizes that outgrow a limit",
  "late-failure": "Failures after the engine's checks",
  crash: "Crashes under load",
  "rare-crash": "Crashes in unusual steps",
  hazard: "Hazards read from the source",
  "lost-graphs": "Lost graphs",
  "start-risk": "Risks that are estimated or assumed",
  slowdown: "Slowdowns and lesser hazards",
  rewrite: "Rewrites",
  padding: "Thinned ladders",
};

function withCodeSpans(text: string) {
  return text.replace(/\b\w+_\w+\b|\bPIECEWISE\b|\bFULL\b|\bNONE\b/g, "`$&`");
}

function row(definition: FindingDefinition) {
  const { code, title, cause, advice, severity } = definition;
  const grade = typeof severity === "string" ? severity : "warning or note";
  const family = FAMILIES.slice(1).find(({ findings }) => findings.includes(definition));
  const where = family ? ` (${family.label})` : "";
  return `| \`${code}\`${where} | ${grade} | **${withCodeSpans(title)}.** ${cause} | ${withCodeSpans(advice)} |`;
}

function section(rank: FindingDefinition["rank"]) {
  const rows = CATALOGUE.filter((definition) => definition.rank === rank).map(row);
  const head = [`## ${HEADINGS[rank]}`, "", "| Code | Severity | Cause | Fix |", "| --- | --- | --- | --- |"];
  return [...head, ...rows.sort(), ""].join("\n");
}

test("docs/findings.md is up to date", async () => {
  await expect([INTRODUCTION, ...RANKS.map(section)].join("\n")).toMatchFileSnapshot("../../../../docs/findings.md");
});

test("no code is defined twice", () => {
  expect(FINDING_CODES.filter((code, index) => FINDING_CODES.indexOf(code) !== index)).toEqual([]);
});

test("every code of a family is raised by a rule, a limit or a detector", () => {
  const root = new URL("../../src/engines/", import.meta.url);
  const source = readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts") && !/findings[\\/]/.test(file))
    .map((file) => readFileSync(new URL(file, root), "utf8"))
    .join("\n");
  const codes = FAMILIES.flatMap(({ findings }) => findings.map(({ code }) => code));
  expect(codes.filter((code) => !source.includes(`"${code}"`))).toEqual([]);
});
