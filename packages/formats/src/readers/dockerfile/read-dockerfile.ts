import { parseJsonText } from "../../arguments/json-text.ts";
import type { Whereabouts } from "../../launch/beside.ts";
import { within } from "../../launch/beside.ts";
import { bindAll, interpolate } from "../../launch/interpolate.ts";
import type { Environment, EnvironmentVariable } from "../../launch/invocation.ts";
import type { Paste } from "../../launch/paste.ts";
import { runContainer } from "../../launch/program.ts";
import { splitWords } from "../../launch/split-words.ts";
import type { Change, Text } from "../../text/text.ts";
import { detached, slice } from "../../text/text.ts";
import { cover, spanOf } from "../../text/trace.ts";
import { unknown } from "../../text/unknown.ts";
import type { Word } from "../../text/word.ts";
import { removeWords } from "../../text/word.ts";
import { shellHost } from "../shell/evaluate.ts";
import { parseYaml } from "../yaml/document.ts";
import { listWords } from "../yaml/edit.ts";
import { type Instruction, instructionsOf } from "./instructions.ts";

type Variables = Map<string, EnvironmentVariable>;

interface Stage extends Whereabouts {
  image: string;
  variables: Variables;
  entrypoint?: Instruction;
  command?: Instruction;
}

/** `NAME=value` pairs, or the old form, in which all after the name is the value. */
function assignments({ text, from, to }: Instruction, file: Text, fill: (text: Text) => Text): Variables {
  const words = splitWords(text);
  const removeLine = (): Change[] => [{ text: file, from, to: Math.min(to + 1, file.value.length), insert: "" }];
  const [first, second] = words;
  if (first && second?.place && !first.text.value.includes("=")) {
    const value = words.length === 2 ? second.text : slice(text, second.place.row.items[1]?.from ?? 0);
    return new Map([[first.text.value, { value: fill(value), remove: removeLine }]]);
  }
  const pairs = words.flatMap((word) => {
    const name = /^\w+(?==)/.exec(word.text.value)?.[0];
    const remove = words.length === 1 ? removeLine : (): Change[] => removeWords([word]);
    return name ? [[name, { value: fill(slice(word.text, name.length + 1)), remove }] as const] : [];
  });
  return new Map(pairs);
}

/** The words of the exec form, which is a JSON list. Anything else is for a shell. */
function execWords({ text }: Instruction, paste: Paste): Word[] | undefined {
  const parsed = parseJsonText(text, false);
  const [list] = "tree" in parsed && parsed.tree.type === "array" ? parseYaml(text, paste) : [];
  return list && listWords(list);
}

function wordsOf(instruction: Instruction | undefined, paste: Paste): Word[] | undefined {
  const shell = ["/bin/sh", "-c"].map(detached);
  return instruction && (execWords(instruction, paste) ?? [...shell, instruction.text].map((text) => ({ text })));
}

/** Only the last stage becomes the image. */
function lastStage(file: Text, paste: Paste): Stage {
  const stages = new Map<string, Stage>();
  const known: Variables = new Map();
  const fill = (text: Text): Text => interpolate(text, { variables: known }, paste);
  let stage: Stage = { image: unknown(""), variables: new Map() };
  let inherited: Instruction | undefined;
  for (const instruction of instructionsOf(file)) {
    const { name, text, input } = instruction;
    const operands = /^(?:FROM|COPY|ADD|WORKDIR)$/.test(name)
      ? fill(text)
          .value.split(/\s+/)
          .filter((word) => /^(?!--)./.test(word))
      : [];
    const [first = "", second = "", alias] = operands;
    if (name === "FROM") {
      const base = stages.get(first.toLowerCase());
      stage = { image: first, ...base, variables: new Map(base?.variables) };
      paste.spend(stage.variables.size * 16);
      inherited = stage.command;
      if (alias) stages.set(alias.toLowerCase(), stage);
    } else if (name === "ARG" || name === "ENV") {
      const assigned = assignments(instruction, file, fill);
      bindAll(assigned, file, paste);
      for (const [key, variable] of assigned) {
        known.set(key, variable);
        if (name === "ENV") stage.variables.set(key, variable);
      }
    } else if (name === "CMD") stage.command = instruction;
    else if (name === "ENTRYPOINT") {
      stage.entrypoint = instruction;
      if (stage.command === inherited) stage.command = undefined;
    } else if (name === "WORKDIR") stage.directory = within(stage.directory, first);
    else if (name === "COPY" && input) paste.write(operands.at(-1) ?? "", input);
    else if (name === "COPY" && operands.length === 2 && !/(?:\/|^\.)$/.test(second))
      stage.mounts = [...(stage.mounts ?? []).slice(-64), { outside: first, inside: within(stage.directory, second) }];
  }
  return stage;
}

export function findInDockerfile(file: Text, paste: Paste): string {
  const { image, variables, entrypoint, command, directory, mounts } = lastStage(file, paste);
  const given = [entrypoint, command].filter((instruction) => instruction !== undefined);
  const from = Math.min(...given.map((instruction) => instruction.from));
  // An entrypoint in the shell form takes no arguments.
  const takesCommand = !entrypoint || execWords(entrypoint, paste) !== undefined;
  const container = {
    image,
    entrypoint: wordsOf(entrypoint, paste),
    command: (takesCommand && wordsOf(command, paste)) || [],
  };
  const additions: Environment["additions"] = (name, value) => [
    [{ text: file, from, to: from, insert: `ENV ${name}=${JSON.stringify(value)}\n` }],
  ];
  const span = cover(given.map((instruction) => spanOf(file, instruction.from, instruction.to)));
  const surroundings = {
    environment: { variables, additions },
    directory,
    mounts,
    context: [file.value],
    span,
    remarks: [],
  };
  const since = paste.invocations.length;
  if (given.length > 0) runContainer(container, undefined, surroundings, shellHost(paste));
  // An image that leaves all the arguments to whoever runs it starts no server of its own.
  if (paste.invocations.slice(since).every(({ words }) => words.length === 0)) paste.invocations.length = since;
  return "Dockerfile";
}
