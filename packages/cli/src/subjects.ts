import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { type Launch, lineAt, type Reading, read } from "@rungs/formats";
import { platformTold, type Question, releaseMeant, resolveLaunch } from "@rungs/formats/resolve";
import { applyEdits, type Deployment, InputError, platformOfDevice } from "@rungs/planner/deployment";
import { type LinkedNode, linkedNodes } from "@rungs/planner/link";
import type { Supplied } from "./choices.ts";
import { readSource, type Source } from "./source.ts";

/** One launch of a file, completed as far as it can be. */
export interface Subject {
  launch: Launch;
  line: number;
  assumed: string[];
  assumedFields?: LinkedNode["assumed"];
  deployment?: Deployment;
  /** Why there is no deployment, and how to supply what is missing. */
  missing?: string;
}

/** The files that `--config` names, where they lie beside the script. */
async function configFiles({ text, path }: Source): Promise<Record<string, string>> {
  const mentions = text.matchAll(/--config["',\s-]{1,64}([^\s"',\]]{1,4096}\.ya?ml)/g);
  const files: Record<string, string> = {};
  for (const name of new Set(Array.from(mentions, ([, mentioned]) => mentioned as string))) {
    // The path may be the one inside a container, or start with a variable.
    const found = [name, basename(name)].map((place) => resolve(dirname(path ?? "."), place)).find(existsSync);
    if (found) files[name] = (await readSource(found)).text;
  }
  return files;
}

export async function readText(source: Source, { engine }: Supplied): Promise<Reading> {
  return read(source.text, {
    vllm_version: engine?.releases[0].vllm_version,
    files: await configFiles(source),
  });
}

function howToAnswer({ field, text }: Question): string {
  return `${text} Pass ${field === "model" ? "--model NAME or --model PATH; rungs check --help lists the names" : `--set ${field}=VALUE`}.`;
}

function complete(launch: Launch, source: Source, { choices, engine, values }: Supplied, node?: LinkedNode): Subject {
  const line = lineAt(source.text, launch.span.from);
  const linked = node?.deployment;
  const own = linked && { engine: linked.engine, device: linked.device, model: linked.model, driver: linked.driver };
  const device = choices.device ?? linked?.device;
  const release = engine && releaseMeant(engine, device ? platformOfDevice(device) : platformTold(launch.imported));
  const { deployment, assumptions, questions } = resolveLaunch(applyEdits(launch.imported, values), {
    ...own,
    // The link's command names these, and marks them as assumed.
    ...Object.fromEntries(node?.assumed?.map((field) => [field, undefined]) ?? []),
    ...choices,
    ...(release && { engine: release.id }),
  });
  const assumed = assumptions.map(({ text }) => text);
  if (deployment === undefined) return { launch, line, assumed, missing: questions.map(howToAnswer).join(" ") };
  const reported_release = engine === undefined ? linked?.reported_release : undefined;
  const assumedFields = assumptions.map(({ field }) => field);
  return {
    launch,
    line,
    assumed,
    assumedFields,
    deployment: { ...deployment, ...(reported_release && { reported_release }) },
  };
}

export function subjectsOf(reading: Reading, source: Source, given: Supplied): Subject[] {
  const nodes = source.link ? linkedNodes(source.link) : [];
  if (reading.kind === "deployment")
    return reading.launches.map((launch, index) => complete(launch, source, given, nodes[index]));
  throw new InputError(
    reading.kind === "none" ? reading.reason : `This holds no launch command. It reads as: ${reading.format}.`,
  );
}

export async function readSubjects(source: Source, given: Supplied): Promise<Subject[]> {
  return subjectsOf(await readText(source, given), source, given);
}

export function deploymentOf({ deployment, missing, line, launch }: Subject): Deployment {
  const { rejected } = launch.imported;
  if (rejected !== undefined) throw new InputError(`vLLM refuses this command: ${rejected}`, { line });
  if (deployment === undefined) throw new InputError(missing ?? "", { line });
  return deployment;
}
