import { InputError } from "@rungs/planner/deployment";
import { minorOf } from "@rungs/planner/engines";
import type { Beside } from "../launch/beside.ts";
import { byBaseName } from "../launch/beside.ts";
import type { Launch, Reading, ReadOptions } from "../launch/types.ts";
import { engineSpelt } from "../resolve/spellings.ts";
import { lineAt } from "../text/line-at.ts";
import { whenLoaded } from "../text/on-demand.ts";
import { firstThatStarts } from "./candidates.ts";
import { evidenceOf, modelBeside } from "./evidence.ts";
import { judge } from "./judge.ts";
import { spanOfOption } from "./places.ts";
import { findingsOfGroup, planIfValid } from "./planned.ts";
import { readNow } from "./read.ts";
import { silencedAt } from "./silenced.ts";
import type { CheckChoices, Checked, Files, Report } from "./types.ts";

type Launches = Extract<Reading, { kind: "deployment" }>;

/** The text starts no server. */
export class NothingFound extends InputError {}

/** The text holds something else, such as a model's config or traffic. */
export class NoLaunch extends NothingFound {}

let latest: { text: string; options: ReadOptions; reading: Reading } | undefined;

/** A new choice leaves the text as it is, and a long one takes a second to read. */
function launchesIn(text: string, options: ReadOptions): Launches {
  const isSame = (key: keyof ReadOptions): boolean => latest?.options[key] === options[key];
  if (latest?.text !== text || !(["vllm_version", "usual_version", "isPython", "beside"] as const).every(isSame))
    latest = { text, options, reading: readNow(text, options) };
  const { reading } = latest;
  if (reading.kind === "deployment") return reading;
  if (reading.kind === "none") throw new NothingFound(reading.reason);
  throw new NoLaunch(`This holds no launch command. It reads as: ${reading.format}.`);
}

const finders = new WeakMap<object, Beside>();

function besideOf({ beside, files }: Files): Beside | undefined {
  if (beside || !files) return beside;
  const finder = finders.get(files) ?? byBaseName(files);
  finders.set(files, finder);
  return finder;
}

const linkedLaunches = new WeakMap<object, Launch[]>();

function launchesOfLink({ linked }: Files): Launch[] {
  if (linked === undefined) return [];
  const launches = linkedLaunches.get(linked) ?? launchesIn(linked.text, {}).launches;
  linkedLaunches.set(linked, launches);
  return launches;
}

/** The parser of a release that only stands in must refuse nothing. */
function versionOf(engine: string | undefined): string | undefined {
  const spelt = engine ? engineSpelt(engine) : undefined;
  return spelt && (minorOf(spelt.version) ? spelt.version : spelt.releases[0].vllm_version);
}

function lazily<Value>(make: (index: number) => Value): (index: number) => Value {
  const made: Value[] = [];
  return (index) => (made[index] ??= make(index));
}

/** Throws `ParserLoading` until the parser that the text needs is there, and `InputError` where it holds no launch. */
export function checkNow(files: Files, choices: CheckChoices = {}): Checked {
  const asLinked = launchesOfLink(files);
  const beside = besideOf(files);
  const { format, launches, rewriteTogether } = launchesIn(files.text, {
    vllm_version: choices.reported_release ?? versionOf(choices.engine),
    isPython: files.isPython,
    usual_version: versionOf(choices.defaults?.engine),
    beside,
  });
  const groups = new Map<number | undefined, number[]>();
  for (const [index, { group }] of launches.entries()) {
    if (group !== undefined && !groups.get(group)?.push(index)) groups.set(group, [index]);
  }
  const groupOf = (index: number): number[] => groups.get(launches[index]?.group) ?? [index];
  // Not on demand, as the reader of a config may have to load.
  const models = choices.model || !beside ? [] : launches.map((launch) => modelBeside(launch, beside));
  const isAligned = asLinked.length === launches.length;
  const evidenceAt = lazily((index) =>
    evidenceOf(launches[index] as Launch, index, files, choices, {
      asLinked: isAligned ? asLinked[index] : undefined,
      model: models[index],
    }),
  );
  const plansOfGroup = lazily((first) =>
    groupOf(first).flatMap((index) => {
      const { deployment, refusal, candidates } = evidenceAt(index);
      const plan = deployment && refusal === undefined && planIfValid(deployment);
      return plan ? firstThatStarts(plan, candidates) : [];
    }),
  );
  const betweenNodes = lazily((first) => findingsOfGroup(plansOfGroup(first)));
  const reportOf = lazily((index): Report => {
    const launch = launches[index] as Launch;
    const ignored = [...(choices.ignore ?? []), ...silencedAt(files.text, launch.span)];
    const [first = index] = groupOf(index);
    const judgement = judge(evidenceAt(index), betweenNodes(first));
    return {
      launch,
      index,
      line: lineAt(files.text, launch.span.from),
      group: plansOfGroup(first),
      ignored,
      ...judgement,
      findings: judgement.findings.filter(({ code }) => !ignored.includes(code)),
      remarks: judgement.remarks.map((remark) =>
        remark.field ? { ...remark, span: spanOfOption(launch, remark.field) } : remark,
      ),
    };
  });
  return { files, choices, format, launches, reportOf, groupOf, rewriteTogether };
}

/** The one way from text to what Rungs says of it. */
export function check(files: Files, choices: CheckChoices = {}): Promise<Checked> {
  return whenLoaded(() => checkNow(files, choices));
}

export function reportsOf({ launches, reportOf }: Checked): Report[] {
  return launches.map((_, index) => reportOf(index));
}
