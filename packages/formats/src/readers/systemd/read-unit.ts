import { mountsWithin } from "../../launch/container.ts";
import { readEnvFile, variablesOfFiles } from "../../launch/env-file.ts";
import { bindAll } from "../../launch/interpolate.ts";
import type { Environment, EnvironmentVariable, Surroundings } from "../../launch/invocation.ts";
import type { Paste } from "../../launch/paste.ts";
import { runContainer, runWords } from "../../launch/program.ts";
import { joinContinued, splitWords } from "../../launch/split-words.ts";
import { doubleDollars } from "../../text/quoting.ts";
import type { Text } from "../../text/text.ts";
import { copy, decode, join, slice } from "../../text/text.ts";
import { spanOf } from "../../text/trace.ts";
import { unknown } from "../../text/unknown.ts";
import type { Word } from "../../text/word.ts";
import { removeWords } from "../../text/word.ts";
import { shellHost } from "../shell/evaluate.ts";

interface Setting {
  text: Text;
  from: number;
  to: number;
}

type Section = Map<string, Setting[]>;

const LINE = /^[ \t]*(?:\[(\w+)\]|(\w+)[ \t]*=[ \t]*((?:.*\\\n(?:[ \t]*[#;].*\n)*)*.*))/gm;

/** `%i` and the like are systemd's to fill in. */
function withoutSpecifiers(text: Text): Text {
  const whole = copy(text, 0, text.value.length, (added) => added.replaceAll("%", "%%"));
  return join(decode(whole, /%([%a-zA-Z])/g, ([, letter]) => (letter === "%" ? "%" : unknown(`%${letter}`))));
}

/** Each key's settings in order. An empty one takes back those before it. */
function sectionsOf(unit: Text): Map<string, Section> {
  const sections = new Map<string, Section>();
  let section: Section = new Map();
  for (const { 0: line, 1: heading, 2: key = "", 3: value = "", index: from } of unit.value.matchAll(LINE)) {
    const to = from + line.length;
    if (heading) {
      section = sections.get(heading) ?? new Map();
      sections.set(heading, section);
    } else if (value.trim() === "") section.delete(key);
    else {
      const setting = { text: withoutSpecifiers(joinContinued(unit, to - value.length, to, " ")), from, to };
      if (!section.get(key)?.push(setting)) section.set(key, [setting]);
    }
  }
  return sections;
}

function valuesOf(section: Section | undefined, key: string): string[] {
  return (section?.get(key) ?? []).map(({ text }) => text.value.trim());
}

function ownVariables(unit: Text, section: Section | undefined): Map<string, EnvironmentVariable> {
  const variables = new Map<string, EnvironmentVariable>();
  for (const { text, from, to } of section?.get("Environment") ?? []) {
    const words = splitWords(text);
    for (const word of words) {
      const [name = ""] = word.text.value.split("=", 1);
      const wholeLine = [{ text: unit, from, to: Math.min(to + 1, unit.value.length), insert: "" }];
      variables.set(name, {
        value: slice(word.text, name.length + 1),
        remove: () => (words.length > 1 ? removeWords([word]) : wholeLine),
      });
    }
  }
  return variables;
}

function additionsBefore(unit: Text, { from }: Setting): Environment["additions"] {
  return (name, value) => [
    [{ text: unit, from, to: from, insert: `Environment=${JSON.stringify(`${name}=${value}`)}\n` }],
  ];
}

/** `$X` as a word of its own is split into words, and `${X}` anywhere stays one. */
function expanded(words: readonly Word[], { variables }: Pick<Environment, "variables">, paste: Paste): Word[] {
  return words.flatMap((word) => {
    const split = variables.get(/^\$(\w+)$/.exec(word.text.value)?.[1] ?? "")?.value;
    const whole = copy(word.text, 0, word.text.value.length, doubleDollars);
    const text = join(
      decode(whole, /\$\$|\$\{(\w+)\}|^\$(\w+)$/g, ([, braced, bare]) => {
        const name = braced ?? bare;
        const variable = name === undefined ? undefined : variables.get(name)?.value;
        paste.spend(variable?.value.length ?? 0);
        return variable ? { value: variable.value, variable } : name === undefined ? "$" : unknown(name);
      }),
    );
    return split ? splitWords(text).map((inner) => ({ ...inner, outer: word.place })) : { ...word, text };
  });
}

/** A service, or a container of Podman's Quadlet. */
export function findInUnit(unit: Text, paste: Paste): string {
  const sections = sectionsOf(unit);
  const [service, quadlet] = [sections.get("Service"), sections.get("Container")];
  const files = valuesOf(service, "EnvironmentFile").map((name) => name.replace(/^-/, ""));
  // The files win over `Environment=`, wherever they stand.
  const own = variablesOfFiles(files, (file) => readEnvFile(file, "systemd"), paste, {}, ownVariables(unit, service));
  bindAll(own.variables, unit, paste);
  const around = (setting: Setting, environment: Omit<Environment, "additions">): Surroundings => ({
    environment: { ...environment, additions: additionsBefore(unit, setting) },
    context: [unit.value],
    span: spanOf(unit, setting.from, setting.to),
    remarks: [],
  });

  const exec = quadlet?.get("Exec")?.at(-1);
  if (exec) {
    const fromFiles = variablesOfFiles(
      valuesOf(quadlet, "EnvironmentFile"),
      (file) => readEnvFile(file, "docker"),
      paste,
    );
    const variables = new Map([...fromFiles.variables, ...ownVariables(unit, quadlet)]);
    const entrypoint = quadlet?.get("Entrypoint")?.at(-1);
    const container = {
      image: valuesOf(quadlet, "Image").at(-1) ?? unknown(""),
      entrypoint: entrypoint && splitWords(entrypoint.text),
      command: expanded(splitWords(exec.text), own, paste),
    };
    const mounts = mountsWithin({}, valuesOf(quadlet, "Volume"));
    runContainer(container, undefined, { ...around(exec, { ...fromFiles, variables }), mounts }, shellHost(paste));
    return "Podman Quadlet";
  }
  for (const start of service?.get("ExecStart") ?? []) {
    const prefix = /^[-@:+!|]*/.exec(start.text.value)?.[0] ?? "";
    const words = splitWords(slice(start.text, prefix.length)).filter(
      (_, index) => index !== 1 || !prefix.includes("@"),
    );
    const directory = valuesOf(service, "WorkingDirectory").at(-1);
    runWords(
      prefix.includes(":") ? words : expanded(words, own, paste),
      { ...around(start, own), directory },
      shellHost(paste),
    );
  }
  return "systemd unit";
}
