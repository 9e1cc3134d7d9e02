import type { Deployment, Device, Edit, Model, Observed, Platform, Settings } from "@rungs/planner/deployment";
import type { OutOfScope } from "@rungs/planner/devices";
import type { Message, Problem } from "../arguments/report.ts";
import type { Span } from "../text/span.ts";
import type { TrafficReading } from "../traffic/types.ts";
import type { Beside, EditedFiles } from "./beside.ts";

export type { Observed };

/** One deployment as the text gives it: an entry of `deployments` in `rungs import --json`. */
export interface ImportedDeployment extends Settings {
  /** As written; null where it is an unknown variable. */
  model_name: string | null;
  /** Variables with no known value that reach an argument or a variable we read, sorted. */
  unresolved: string[];
  /** Arguments that were passed but cannot be read. They are absent from `args`: ask for them. */
  unknown_args?: string[];
  /** JSON arguments with a key that cannot be read. `args` has their other keys, and `unknown_args` the key's path. */
  partly_read?: string[];
  engine?: { platform?: Platform; release?: string };
  device?: Device;
  driver?: string;
  /** What a comment states of the model: one of the same shape, or its facts. */
  shape?: string | Model;
  /** A build of vLLM that captures no graphs of the kind that Rungs plans. */
  out_of_scope?: OutOfScope;
  entrypoint?: Deployment["entrypoint"];
  /** What a comment marks as assumed, though the text names it. */
  assumed?: ("engine" | "device" | "model")[];
  /** What a comment says of its place among the text's launches. */
  node?: { label?: string; group?: number };
  architecture?: string;
  problems?: Problem[];
  /** Why the engine's own parser refuses the command. */
  rejected?: string;
  observed?: Observed;
}

/** The whole text after an edit, with a `note` where it is not the obvious change, or why it cannot be edited. */
export type Rewrite = { text: string; note?: string; edited?: EditedFiles } | { refused: string };

export interface Launch {
  imported: ImportedDeployment;
  /** Tells it from the other launches of the text, such as "decode" or "worker". */
  label?: string;
  /** Launches with the same group are nodes of one data-parallel group, and must agree. */
  group?: number;
  span: Span;
  /** Where each argument, key or variable stands, by option path. */
  spans: Record<string, Span>;
  messages: Message[];
  /** Where the model's folder lies, as seen from the launch's own file. */
  modelPath?: string;
  /** For a log: what stopped the server, why, and what to do. */
  stoppedBy?: Message;
  /** Why another release's parser would refuse the command. Absent where no parser reads it. */
  refusalBy?(vllm_version: string): string | undefined;
  /** Changes only what it must. Reading the result gives `applyEdits(imported, edits)`. */
  rewrite(edits: readonly Edit[]): Rewrite;
}

/** Makes the edits of many launches at once. A launch gets all of its edits, or none and an entry in `refused`. */
export type RewriteTogether = (edits: ReadonlyMap<Launch, readonly Edit[]>) => {
  text: string;
  edited?: EditedFiles;
  notes: string[];
  refused: Map<Launch, string>;
};

/** `format` names what was recognised, for the operator: "Kubernetes manifest". */
export type Reading =
  | {
      kind: "deployment";
      format: string;
      launches: Launch[];
      traffic?: TrafficReading;
      rewriteTogether: RewriteTogether;
    }
  | { kind: "model"; format: string; model: Model }
  | TrafficReading
  | { kind: "none"; reason: string };

export interface ReadOptions {
  /** The release, where the operator chose one: it decides which option names exist. */
  vllm_version?: string;
  /** Its file's name says so, and a command in one of its comments or texts is then no launch. */
  isPython?: boolean;
  /** The release of a launch that names none. */
  usual_version?: string;
  beside?: Beside;
}

/** One entry of the list that `read` tries in order. Bad input throws an `InputError` with the line. */
export interface Format {
  /** Cheap, and loads no parser. */
  recognises(text: string): boolean;
  read(text: string, options: ReadOptions): Reading;
  /** What it recognises is nothing else, even if it starts no server. */
  isSure?: boolean;
}
