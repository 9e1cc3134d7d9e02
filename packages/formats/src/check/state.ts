import { InputError } from "@rungs/planner/deployment";
import { findRelease } from "@rungs/planner/engines";
import { linesAround } from "../launch/comments.ts";
import type { Stated } from "../launch/stated.ts";
import { STATED_COMMENT, statedAt, writeStated } from "../launch/stated.ts";
import type { Launch } from "../launch/types.ts";
import { ParserLoading } from "../text/on-demand.ts";
import type { Span } from "../text/span.ts";
import { lineEnd, lineStart } from "../text/text.ts";
import { checkNow } from "./check.ts";
import type { Checked, Report } from "./types.ts";

/** The text with a `# rungs:` comment above a launch that says this too. What is given as undefined is taken out. */
function withComment(text: string, span: Span, change: Stated): string {
  const { from, to } = linesAround(text, span);
  const old = STATED_COMMENT.exec(text.slice(from, to));
  const stated = { ...statedAt(text, span), ...change };
  if (change.engine && stated.device && !findRelease(change.engine).devices.includes(stated.device))
    stated.device = undefined;
  const comment = writeStated(stated);
  const start = old ? from + old.index : lineStart(text, span.from);
  const end = old ? lineEnd(text, start) + 1 : start;
  const indent = /^[ \t]*/.exec(text.slice(start, start + 200))?.[0];
  return `${text.slice(0, start)}${comment && `${indent}# ${comment}${text.includes("\r\n") ? "\r\n" : "\n"}`}${text.slice(end)}`;
}

/** A comment that names a release and a device and says nothing else, so that rewriting it loses nothing. */
const HEADING =
  /^# vLLM(?:[ -]Ascend)? \d[\w.+-]*(?: \(TorchAir\))?(?: on (?:Atlas \w+ |RTX )?[a-z]{0,6}\d[\w-]*)?(?=\r?$)/im;

function withHeading(
  { files: { text }, launches }: Checked,
  { deployment }: Report,
  change: Stated,
): string | undefined {
  const isOnlyPlace = Object.keys(change).every((key) => key === "engine" || key === "device");
  if (!deployment || launches.length > 1 || !isOnlyPlace || !HEADING.test(text)) return undefined;
  const { engine = deployment.engine, device = deployment.device } = change;
  const release = findRelease(engine);
  return text.replace(HEADING, `# ${release.label}${release.devices.includes(device) ? ` on ${device}` : ""}`);
}

/** A model that is known gives way to the new one. Of any other, the new one only tells the shape. */
function withModelNamed({ launch, assumptions }: Report, text: string, name: string): string | undefined {
  const [old, span] = [launch.imported.model_name, launch.spans.model];
  const at = old && span ? text.indexOf(old, span.from) : -1;
  if (
    !old ||
    !span ||
    at < 0 ||
    at > span.to ||
    launch.imported.shape ||
    assumptions.some(({ field }) => field === "model")
  )
    return undefined;
  const familyOf = (model: string): string | undefined => /^[a-z]+/i.exec(model)?.[0].toLowerCase();
  const folder = old.slice(0, old.lastIndexOf("/") + 1);
  const keepsFolder = folder.startsWith("/") || familyOf(old.slice(folder.length)) === familyOf(name);
  return text.slice(0, at) + (keepsFolder ? folder : "") + name + text.slice(at + old.length);
}

function holds({ deployment, assumptions, questions }: Report, change: Stated): boolean {
  if (!deployment) return questions.length > 0;
  const model = typeof change.model === "string" ? deployment.model.name : deployment.model;
  const is = { ...deployment, model };
  return Object.entries(change).every(
    ([key, value]) =>
      value === undefined ||
      (JSON.stringify(is[key as keyof Stated]) === JSON.stringify(value) &&
        (key === "model" ||
          assumptions.every(({ field, unnamed }) => field !== key || (key === "engine" && !unnamed)))),
  );
}

/**
 * Writes a release, device, driver or model into the text, for a launch and the other nodes of its group, so that
 * the text reads back as what was chosen. Undefined where it cannot hold that, as JSON cannot hold a comment.
 */
export function stateInText(checked: Checked, index: number, change: Stated): string | undefined {
  const { files, launches, reportOf } = checked;
  const group = checked.groupOf(index).toReversed();
  const inEach = (write: (text: string, report: Report) => string | undefined): string | undefined =>
    group.reduce<string | undefined>((text, each) => text && write(text, reportOf(each)), files.text);
  const { model } = change;
  const ways = [
    () => withHeading(checked, reportOf(index), change),
    () => typeof model === "string" && inEach((text, report) => withModelNamed(report, text, model)),
    () => inEach((text, { launch }) => withComment(text, launch.span, change)),
  ];
  const argumentsOf = (all: readonly Launch[]): string =>
    JSON.stringify(all.map(({ imported: { args, env } }) => [args, env]));
  // YAML would take a comment in JSON, but whatever else reads the file would not.
  if (/^\s*(?:\{\s*"|\[\s*\{)/.test(files.text)) ways.pop();
  for (const way of ways) {
    try {
      const text = way();
      const after = text && checkNow({ ...files, text }, checked.choices);
      if (after && argumentsOf(after.launches) === argumentsOf(launches) && holds(after.reportOf(index), change))
        return text;
    } catch (error) {
      if (!(error instanceof InputError || error instanceof ParserLoading)) throw error;
    }
  }
  return undefined;
}
