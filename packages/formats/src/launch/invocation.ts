import type { Json } from "@rungs/planner/deployment";
import type { Remark } from "../arguments/report.ts";
import type { Span } from "../text/span.ts";
import type { Change, Text } from "../text/text.ts";
import type { Word } from "../text/word.ts";
import type { Whereabouts } from "./beside.ts";

export interface EnvironmentVariable {
  value: Text;
  /** Takes it out of the text. */
  remove(): Change[];
}

export interface Environment {
  variables: ReadonlyMap<string, EnvironmentVariable>;
  /** More come from a file or a secret that is not at hand. */
  isPartial?: boolean;
  /** Ways to add a variable, best first. */
  additions(name: string, value: string): Change[][];
}

/** What the wrappers around a command contribute to it. */
export interface Surroundings extends Whereabouts {
  environment: Environment;
  image?: string;
  /** How many accelerators its container gets. */
  devices?: number;
  /** Texts that may tell the platform, release and device, nearest first. */
  context: readonly string[];
  label?: string;
  span: Span | undefined;
  remarks: Remark[];
  /** Ways to add an option, where that is not by writing words after the others. */
  addOption?(name: string, value: Json): Change[][];
}

/** A start of the server, as every wrapper reduces it to. */
export interface Invocation extends Surroundings {
  /** The word before the arguments: `serve`, or an image with that entrypoint. */
  program?: Word;
  /** The model, where a wrapper gives it to the server under a path of its own. */
  model?: string;
  words: Word[];
  /** The files that the paste has written by now, by base name. */
  files: ReadonlyMap<string, Text>;
}

export const NO_ENVIRONMENT: Environment = { variables: new Map(), additions: () => [] };
