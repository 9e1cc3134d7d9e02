import { checkEncoding } from "../../text/limits.ts";
import { countWhile } from "../../text/lists.ts";
import { type LogLine, logLines } from "../log-lines.ts";
import { ASCEND_SIGNATURES } from "./ascend-signatures.ts";
import { CAPTURE_SIGNATURES } from "./capture-signatures.ts";
import type { Signature } from "./signature.ts";
import { TORCHAIR_SIGNATURES } from "./torchair-signatures.ts";
import { UNRELATED_SIGNATURES } from "./unrelated-signatures.ts";
import { VLLM_SIGNATURES } from "./vllm-signatures.ts";
import { type Passage, passagesOf } from "./wrapping.ts";

export interface UnrelatedError {
  cause: string;
  fix: string;
  /** Where the message first stands, counted from 1. */
  line: number;
}

export interface ExplainedError extends UnrelatedError {
  /** The code of the finding that predicts it. */
  meaning: string;
}

export interface Explanation {
  errors: ExplainedError[];
  unrelated: UnrelatedError[];
}

export interface Sighting {
  signature: Signature;
  line: number;
  captured: string[];
}

/** Where several rows match, the earlier is the more exact. */
const SIGNATURES = [
  ...VLLM_SIGNATURES,
  ...ASCEND_SIGNATURES,
  ...TORCHAIR_SIGNATURES,
  ...CAPTURE_SIGNATURES,
  ...UNRELATED_SIGNATURES,
];
const ANY_SIGNATURE = new RegExp(SIGNATURES.map(({ pattern }) => `(?:${pattern.source})`).join("|"));
/** Ranks print their tracebacks into one another, so one can span many lines. */
const CONTEXT_LINES = 600;
/** Every rank repeats a message. Looking again at each repeat would make a long log quadratic. */
const LOOKS_PER_SIGNATURE = 32;

/** A text in which a message may stand: one line, or a passage's lines joined. */
interface Candidate {
  text: string;
  /** Its first and last line, counted from 1. */
  line: number;
  last: number;
}

/** The likeliest reading comes first, as a line that was cut may end in half a number. */
function candidatesIn({ lines, joined, isCut }: Passage): Candidate[] {
  const [line = 0, last = 0] = [lines[0]?.line, lines.at(-1)?.line];
  const single = lines.map((each) => ({ text: each.text, line: each.line, last: each.line }));
  const whole = joined.map((text) => ({ text, line, last }));
  return (
    (isCut ? [...whole, ...single] : [...single, ...whole])
      // Some messages hold the indentation of the source lines that they were written over.
      .map((candidate) => ({ ...candidate, text: candidate.text.replace(/ {2,}/g, " ") }))
  );
}

/** The lines that lead up to a message, without those of a phase that had ended by then. */
function leadUp(lines: LogLine[], last: number): string {
  const end = countWhile(lines, ({ line }) => line <= last);
  const before = [...passagesOf(lines.slice(Math.max(0, end - CONTEXT_LINES), end))].flatMap(candidatesIn);
  const text = before.map((candidate) => candidate.text).join("\n");
  return text.slice(text.lastIndexOf("Graph capturing finished") + 1);
}

function sightings(lines: LogLine[]): Sighting[] {
  const found: Candidate[][] = [];
  for (const passage of passagesOf(lines)) {
    const candidates = candidatesIn(passage).filter(({ text }) => ANY_SIGNATURE.test(text));
    if (candidates.length > 0) found.push(candidates);
  }
  return SIGNATURES.flatMap((signature) => {
    const { pattern, after, notAfter } = signature;
    let looks = 0;
    for (const candidates of found) {
      const matching = candidates.filter(({ text }) => pattern.test(text));
      const [best] = matching;
      if (!best) continue;
      const { line, last } = matching.find((each) => each.line === each.last) ?? best;
      const context = after || notAfter ? leadUp(lines, last) : "";
      if (after?.test(context) !== false && !notAfter?.test(context)) {
        const [, ...groups] = pattern.exec(best.text) ?? [];
        return [{ signature, line, captured: groups.map((group) => group ?? "") }];
      }
      if (++looks === LOOKS_PER_SIGNATURE) break;
    }
    return [];
  });
}

/** Each meaning once, those that stop start-up first, then in the order of the text. */
export function findMessages(lines: LogLine[]): Sighting[] {
  const seen = sightings(lines);
  const isExplained = seen.some(({ signature }) => !signature.lastResort && !signature.starts);
  const all = seen.filter(({ signature }) => !(isExplained && signature.lastResort));
  const meanings = new Set(all.map(({ signature }) => signature.meaning));
  const identity = ({ signature }: Sighting): string | RegExp => signature.meaning ?? signature.pattern;
  return all
    .filter(({ signature }) => !signature.yieldsTo?.some((meaning) => meanings.has(meaning)))
    .filter((sighting, index, kept) => kept.findIndex((other) => identity(other) === identity(sighting)) === index)
    .sort((first, second) => harmRank(first) - harmRank(second) || first.line - second.line);
}

function harmRank({ signature }: Sighting): number {
  return signature.starts ? 1 : 0;
}

export function causeAndFix({ signature, captured }: Sighting): [cause: string, fix: string] {
  const say = (words: Signature["cause"]): string => (typeof words === "string" ? words : words(...captured));
  return [say(signature.cause), say(signature.fix)];
}

/** The cause and the fix of each message that we know in a traceback or a log. */
export function explain(text: string): Explanation {
  checkEncoding(text);
  const explanation: Explanation = { errors: [], unrelated: [] };
  for (const sighting of findMessages(logLines(text))) {
    const { signature, line } = sighting;
    const [cause, fix] = causeAndFix(sighting);
    if (signature.meaning !== null) explanation.errors.push({ meaning: signature.meaning, cause, fix, line });
    else explanation.unrelated.push({ cause: `This has nothing to do with graphs. ${cause}`, fix, line });
  }
  return explanation;
}
