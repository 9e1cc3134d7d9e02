import { type Launch, type Message, ParserLoading, type Reading, type ReadOptions, readNow } from "@rungs/formats";
import { type Resolution, resolveLaunch } from "@rungs/formats/resolve";
import { type Deployment, InputError } from "@rungs/planner/deployment";
import { findRelease, type Plan, plan } from "@rungs/planner/engines";
import type { Source } from "./document.ts";
import { spanOfLine, spanOfOption } from "./spans.ts";

export interface Remark extends Message {
  /** The option path or deployment field at fault. */
  field?: string;
}

/** How far a source gets on its way from text to plan, and what is to be said about it. */
export interface Understanding extends Resolution {
  format?: string;
  launches: Launch[];
  launch?: Launch;
  plan?: Plan;
  remarks: Remark[];
  /** Set while a parser loads. Once it settles, `understand` gets further. */
  loading?: Promise<unknown>;
}

const NOTHING: Understanding = { launches: [], remarks: [], assumptions: [], questions: [] };
const understood = new WeakMap<Source, Understanding>();
/** Enough for the nodes of one text, so that a keystroke plans and diagnoses only the node that it changes. */
export const PLANS_KEPT = 48;
const latestPlans = new Map<string, Plan>();

/** A keystroke in a comment or a port number leaves the plan the same object, so no panel is drawn again. */
function stablePlan(deployment: Deployment): Plan {
  const key = JSON.stringify(deployment);
  const planned = latestPlans.get(key) ?? plan(deployment);
  latestPlans.delete(key);
  latestPlans.set(key, planned);
  const [oldest = key] = latestPlans.keys();
  if (latestPlans.size > PLANS_KEPT) latestPlans.delete(oldest);
  return planned;
}

let latestReading: { text: string; options: ReadOptions; reading: Reading } | undefined;

/** A new choice or launch leaves the text as it is, and a long one takes a second to read. */
function stableReading(text: string, options: ReadOptions): Reading {
  const { vllm_version, files } = latestReading?.options ?? {};
  if (latestReading?.text !== text || vllm_version !== options.vllm_version || files !== options.files) {
    latestReading = { text, options, reading: readNow(text, options) };
  }
  return latestReading.reading;
}

function remarkOn(error: unknown, text: string, launch?: Launch): Remark {
  if (!(error instanceof InputError)) return { severity: "error", text: `Rungs failed on this text. ${error}` };
  const { message, field, line } = error;
  const span = line === undefined ? spanOfOption(launch, field) : spanOfLine(text, line);
  return { severity: "error", text: message, field, span };
}

function whyNoLaunch(reading: Reading): string {
  if (reading.kind === "none") return reading.reason;
  return "This is not a launch command. To use it beside one, paste it whole or drop it as a file.";
}

export function planLaunch({ text, choices }: Source, launch: Launch): Omit<Understanding, "launches"> {
  const { deployment, assumptions, questions } = resolveLaunch(launch.imported, choices);
  const { rejected } = launch.imported;
  const remarks: Remark[] = [...launch.messages];
  const isBroken = (): boolean => remarks.some((remark) => remark.severity === "error");
  if (rejected !== undefined && !isBroken()) remarks.unshift({ severity: "error", text: rejected });

  const reported = choices.reported_release ? { reported_release: choices.reported_release } : {};
  const result = { launch, remarks, assumptions, questions, deployment: deployment && { ...deployment, ...reported } };
  if (result.deployment === undefined || isBroken()) return result;
  try {
    return { ...result, plan: stablePlan(result.deployment) };
  } catch (error) {
    return { ...result, remarks: [remarkOn(error, text, launch), ...remarks] };
  }
}

function derive(source: Source): Understanding {
  const { text, choices, files } = source;
  if (text.trim() === "") return NOTHING;
  try {
    const vllm_version = choices.engine === undefined ? undefined : findRelease(choices.engine).vllm_version;
    const reading = stableReading(text, { vllm_version, files });
    const launch = reading.kind === "deployment" ? (reading.launches[source.launch] ?? reading.launches[0]) : undefined;
    if (reading.kind !== "deployment" || launch === undefined) throw new InputError(whyNoLaunch(reading));
    return { format: reading.format, launches: reading.launches, ...planLaunch(source, launch) };
  } catch (error) {
    if (!(error instanceof ParserLoading)) return { ...NOTHING, remarks: [remarkOn(error, text)] };
    const loading = error.loaded.then(
      () => understood.delete(source),
      () => understood.set(source, { ...NOTHING, remarks: [NO_PARSER] }),
    );
    return { ...NOTHING, loading };
  }
}

const NO_PARSER: Remark = {
  severity: "error",
  text: "The reader for this kind of file did not load. Reload the page: your text is kept.",
};

/** Never throws, and gives the same object for the same source. */
export function understand(source: Source): Understanding {
  const understanding = understood.get(source) ?? derive(source);
  understood.set(source, understanding);
  return understanding;
}
