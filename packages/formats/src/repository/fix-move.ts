import type { Edit, Json } from "@rungs/planner/deployment";
import { givenValue, isJsonObject } from "@rungs/planner/deployment";
import type { Finding, Fix } from "@rungs/planner/findings";
import { droppedAfter, flagOf, grammarOf } from "../arguments/grammar.ts";
import { check, reportsOf } from "../check/check.ts";
import type { FixOutcome } from "../check/fix.ts";
import { fixText, wordingFix } from "../check/fix.ts";
import type { Checked, Report } from "../check/types.ts";
import { withEdited } from "../launch/beside.ts";
import { nameOf } from "../launch/write/edit.ts";
import type { SpeltEngine } from "../resolve/spellings.ts";
import { checkOn, movesOf, targetFor } from "./move.ts";
import { renameRelease } from "./rename-release.ts";

function pathsIn(value: Json | undefined, prefix: string): string[] {
  return isJsonObject(value)
    ? Object.entries(value).flatMap(([key, inner]) => [`${prefix}.${key}`, ...pathsIn(inner, `${prefix}.${key}`)])
    : [];
}

/** What took the place of an option that was dropped. */
function successorOf(path: string, value: Json): Edit | undefined {
  if (path === "compilation_config.level") return { path: "compilation_config.mode", value };
  if (path !== "cuda_graph_sizes" || !Array.isArray(value)) return undefined;
  return value.length === 1
    ? { path: "max_cudagraph_capture_size", value: value[0] ?? null }
    : { path: "cudagraph_capture_sizes", value };
}

/** The options that a release has dropped, each with the edits that do without it. */
function withoutDropped({ launch: { imported } }: Report, version: string): Fix[] {
  const grammar = grammarOf(version);
  const flags = Object.keys(imported.args).filter((name) => !grammar.options.has(flagOf(name)));
  const keys = pathsIn(imported.args.compilation_config, "compilation_config").filter(
    (path) => !grammar.keys.has(path),
  );
  return [...flags, ...keys].flatMap((path): Fix | [] => {
    const name = path.includes(".") ? path : flagOf(path);
    const successor = successorOf(path, givenValue(imported, path) ?? null);
    const last = droppedAfter(name, grammar);
    if (!grammar.listed || !(successor || last)) return [];
    const why = successor ? "It means the same." : `vLLM dropped it after ${last}: see that you do not rely on it.`;
    const summary = successor ? `Write ${nameOf(successor.path)} for ${name}` : `Remove ${name}`;
    return wordingFix(summary, why, [{ path, value: null }, ...(successor ? [successor] : [])]);
  });
}

function errorsIn(checked: Checked): number {
  return reportsOf(checked).flatMap(({ findings }) => findings.filter(({ severity }) => severity === "error")).length;
}

/** Makes the edits that a move to another release needs: for all its errors, and for the warnings that it brings. */
export async function fixForMove(checked: Checked, to: SpeltEngine, wantsNotes = false): Promise<FixOutcome> {
  const moves = (await movesOf(checked, to)).filter(({ after }) => after);
  const outcome: FixOutcome = { text: checked.files.text, fixes: [], left: [], remarks: [] };
  const take = ({ text, edited }: Pick<FixOutcome, "text" | "edited">): void =>
    void Object.assign(outcome, { text }, edited && { edited: { ...outcome.edited, ...edited } });
  const present = (): Checked => ({
    ...checked,
    files: { ...checked.files, text: outcome.text, beside: withEdited(checked.files.beside, outcome.edited) },
  });

  const dropped = moves.flatMap(({ before, after }) =>
    after?.refusal && !before.observed ? { before, fixes: withoutDropped(before, to.version) } : [],
  );
  const rewritten = checked.rewriteTogether(
    new Map(dropped.map(({ before, fixes }) => [before.launch, fixes.flatMap(({ edits }) => edits)])),
  );
  take(rewritten);
  for (const {
    before: { launch, line },
    fixes,
  } of dropped)
    if (!rewritten.refused.has(launch)) outcome.fixes.push(...fixes.map((fix) => ({ ...fix, line })));

  const isWanted = ({ code, severity }: Finding, { index }: Report): boolean =>
    (wantsNotes || severity !== "note") &&
    (severity === "error" ||
      !checked.reportOf(index).findings.some((old) => old.code === code && old.severity === severity));
  for (const target of new Set(moves.flatMap(({ before }) => targetFor(before, to) ?? []))) {
    const only = moves.flatMap(({ before }) => (targetFor(before, to) === target ? before.index : []));
    const fixed = fixText(await checkOn(present(), target), { isWanted, only });
    take(fixed);
    outcome.fixes.push(...fixed.fixes);
    outcome.left.push(...fixed.left);
    outcome.remarks.push(...fixed.remarks);
  }

  const named = new Set(moves.flatMap(({ before }) => before.launch.imported.engine?.release ?? []));
  named.delete(to.version);
  if (outcome.fixes.length === 0 || named.size === 0) return outcome;
  // Edits that the present release would refuse must not stand beside its name.
  const mustRename =
    moves.length === checked.launches.length &&
    errorsIn(await check(present().files, checked.choices)) > errorsIn(checked);
  const { text, remark } = mustRename
    ? renameRelease(outcome.text, named, to.version)
    : { text: outcome.text, remark: `The file still names ${[...named].join(" and ")}. Change that when you move.` };
  return { ...outcome, text, remarks: [...outcome.remarks, remark] };
}
