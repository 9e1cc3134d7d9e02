import { within } from "../../launch/beside.ts";
import { copy, detached, join, type Text } from "../../text/text.ts";
import { isUnknown, unknown } from "../../text/unknown.ts";
import type { Word } from "../../text/word.ts";
import { testWords } from "./conditions.ts";
import { arithmeticOfText } from "./expand.ts";
import { fieldsOf, separatorsOf } from "./fields.ts";
import { leave, withTarget } from "./paths.ts";
import {
  ARGUMENTS,
  argumentsOf,
  computed,
  forgetAll,
  moveTo,
  type Outcome,
  type Shell,
  setUnknown,
  setVariable,
  whereaboutsOf,
} from "./state.ts";

export interface Call {
  shell: Shell;
  words: readonly Word[];
  values: readonly string[];
  /** The command as it is written. */
  written: string;
  /** Its standard input, where the text shows it. */
  input(): Text | undefined;
  /** Runs a text in this same shell. */
  include(shell: Shell, script: Text): Outcome;
}

/** These prepare a toolchain, and set none of a launch script's own variables. */
const TOOLCHAIN =
  /activate|set_?env\.(?:ba)?sh|setvars\.sh|\b(?:conda|(?:micro)?mamba|pyenv|spack|modules?|lmod)\b|bash_?(?:rc|profile)|\/etc\/profile|\.cargo\/env|\.local\/bin\/env/;

function namesIn(values: readonly string[]): string[] {
  return values.flatMap((value) => /^[A-Za-z_]\w*(?=$|\[)/.exec(value)?.[0] ?? []);
}

function forget(shell: Shell, names: readonly string[]): undefined {
  for (const name of names) setUnknown(shell, name);
}

function runUnseen({ shell, written }: Call): undefined {
  if (!TOOLCHAIN.test(written)) forgetAll(shell);
}

function jump(kind: "break" | "continue"): (call: Call) => Outcome {
  return ({ shell, values: [levels = "1"] }) => {
    const loop = shell.loops.at(-Math.min(Number(levels), shell.loops.length));
    if (!/^[1-9]\d*$/.test(levels)) forgetAll(shell);
    else if (loop) leave(shell, loop[kind]);
    return true;
  };
}

function end({ shell, values: [status = ""] }: Call, target?: Shell["return"]): Outcome {
  if (shell.attempt.isLenient && !shell.isUndecided && status !== "0") return undefined;
  shell.attempt.wasCutShort = true;
  leave(shell, target, /^\d+$/.test(status) ? Number(status) === 0 : undefined);
  return undefined;
}

function source(call: Call): Outcome {
  const { shell, values, include } = call;
  // A toolchain's script beside the launch would only cost time, and make what follows unknown.
  const isToolchain = /(?:^|\/)activate$|^\/(?:usr|etc\/profile|opt\/conda)/.test(values[0] ?? "");
  const file = isToolchain ? undefined : shell.paste.open(values[0] ?? "", whereaboutsOf(shell));
  if (!file || values.length > 1) return runUnseen(call) ?? true;
  shell.paste.sourced.add(file).add(shell.script);
  return withTarget(shell, (inner, target) => include({ ...inner, return: target }, file));
}

function changeDirectory({ shell, values }: Call): Outcome {
  const [target = "~"] = values.filter((value) => !/^-[-LP]$/.test(value));
  moveTo(shell, target === "-" ? unknown("") : within(whereaboutsOf(shell).directory, target));
  return undefined;
}

function evaluate(call: Call): Outcome {
  const script = join(call.words.flatMap(({ text }) => [copy(text), copy(detached(" "))]).slice(0, -1));
  const outcome = call.include(call.shell, script);
  return /^(?:export )?\w*\uE000/.test(script.value) ? runUnseen(call) : outcome;
}

function read({ shell, values, input }: Call): Outcome {
  const flags = values.filter((value) => value.startsWith("-")).join("");
  const names = namesIn(values);
  const [name = "REPLY"] = names;
  const text = input();
  const separators = separatorsOf(shell);
  const isExact = text && !isUnknown(text.value) && (flags.includes("r") || !text.value.includes("\\"));
  if (text && /^[-r]*d$/.test(flags) && values.includes("") && names.length === 1) {
    setVariable(shell, name, [{ text }]);
    return false;
  }
  const fields = isExact && /^[-ra]*$/.test(flags) && fieldsOf(text.value.split("\n", 1)[0] ?? "", separators);
  if (!fields || (fields.length > names.length && !flags.includes("a"))) return forget(shell, [name, ...names]);
  const words = fields.flatMap(({ from, to }) => computed(text.value.slice(from, to)));
  if (flags.includes("a")) setVariable(shell, name, words);
  else for (const [index, each] of names.entries()) setVariable(shell, each, computed(words[index]?.text.value ?? ""));
  return undefined;
}

function mapfile({ shell, values, input }: Call): Outcome {
  const name = namesIn(values).at(-1) ?? "MAPFILE";
  const lines = input()?.value;
  if (lines === undefined || isUnknown(lines) || values.join(" ") !== `-t ${name}`) return forget(shell, [name]);
  setVariable(shell, name, (lines.match(/.*\n|.+/g) ?? []).map((line) => line.replace("\n", "")).flatMap(computed));
  return true;
}

function shift({ shell, values: [amount = "1"] }: Call): Outcome {
  const given = shell.variables.get(ARGUMENTS);
  if (!given) return undefined;
  if (given.isUncounted || !/^\d+$/.test(amount)) return forget(shell, [ARGUMENTS]);
  if (Number(amount) > given.values.length) return false;
  setVariable(shell, ARGUMENTS, given.values.slice(Number(amount)));
  return true;
}

function set({ shell, words, values }: Call): Outcome {
  const sign = /(?:^| )([-+])[a-z]{0,16}(?:a|o allexport)/.exec(values.join(" "))?.[1];
  const start = values[0] === "--" ? 1 : /^[^-+]/.test(values[0] ?? "") ? 0 : undefined;
  if (start !== undefined) setVariable(shell, ARGUMENTS, words.slice(start), values.some(isUnknown));
  else if (values.includes("--")) setUnknown(shell, ARGUMENTS);
  else if (sign) shell.exportsAll = sign === "-";
  return true;
}

function unset({ shell, values }: Call): Outcome {
  for (const name of namesIn(values)) {
    if (values.includes("-f")) shell.functions.delete(name);
    else if (!values.includes(name)) setUnknown(shell, name);
    else if (shell.variables.get(name)?.kind !== "readonly") shell.variables.set(name, undefined);
  }
  return true;
}

function letBuiltin({ shell, values }: Call): Outcome {
  const result = values.map((value) => arithmeticOfText(shell, value)).at(-1) ?? unknown("");
  return typeof result === "number" ? result !== 0 : undefined;
}

export const BUILTINS: ReadonlyMap<string, (call: Call) => Outcome> = new Map<string, (call: Call) => Outcome>([
  ["true", () => true],
  [":", () => true],
  ["false", () => false],
  ["[", ({ shell, values }) => testWords(shell, values.slice(0, -1))],
  ["test", ({ shell, values }) => testWords(shell, values)],
  ["break", jump("break")],
  ["continue", jump("continue")],
  ["return", (call) => call.shell.return && end(call, call.shell.return)],
  ["exit", end],
  ["cd", changeDirectory],
  ["pushd", changeDirectory],
  ["popd", ({ shell }) => moveTo(shell, unknown(""))],
  ["source", source],
  [".", source],
  ["eval", evaluate],
  ["let", letBuiltin],
  ["read", read],
  ["mapfile", mapfile],
  ["readarray", mapfile],
  ["shift", shift],
  ["set", set],
  ["unset", unset],
  ["printf", ({ shell, values }) => (values[0] === "-v" ? forget(shell, namesIn(values.slice(1, 2))) : true)],
  [
    "getopts",
    ({ shell, values }) =>
      values.length === 2 && argumentsOf(shell)?.values.length === 0
        ? false
        : forget(shell, [...namesIn(values.slice(1, 2)), "OPTARG", "OPTIND"]),
  ],
]);
