import { anyOption } from "../arguments/grammar.ts";
import { remark } from "../arguments/report.ts";
import { isOptionWord } from "../arguments/scan.ts";
import { detached, slice, type Text } from "../text/text.ts";
import { isUnknown, isUnreadable, unknown } from "../text/unknown.ts";
import { removeWords, spanOfWord, type Word } from "../text/word.ts";
import { readApptainerRun } from "./apptainer.ts";
import { baseName } from "./beside.ts";
import { type Container, readDockerRun, startsServer } from "./container.ts";
import type { Surroundings } from "./invocation.ts";
import type { Paste } from "./paste.ts";

/** How a command reaches the shell evaluator, which in turn runs commands. */
export interface Host {
  paste: Paste;
  runScript(script: Text, positional: Word[], surroundings: Surroundings): void;
}

type Program =
  | { kind: "server" | "module" | "dynamo" | "docker" | "apptainer"; at: number; rest: number }
  | { kind: "script"; at: number; rest: number; script: Text }
  | { kind: "call" | "launcher"; at: number; rest: number };

/** Any other command may be a wrapper, such as `nohup`, `srun` or `numactl`. These only mention their words. */
const MENTIONS =
  /^(?:echo|printf|print|log\w*|info|warn\w*|die|[ef]?grep|p?kill|pgrep|killall|man|which|type|alias|git|sed|awk|cat|chmod|cp|mv|rm|vim?|nano|wget|curl|cd|ls|ln|mkdir|touch|sleep|:)$/;
/** The variables of the shell that runs these do not reach the command. */
const STARTS_ELSEWHERE = /(?:^| )(?:ssh|(?:docker|podman|nerdctl|kubectl) exec) /;
const SHELL = /^(?:ba|z|da|a)?sh$/;
const SERVER_MODULE = /^vllm[./]entrypoints[./](?:openai[./])?api_server$|\/vllm\/entrypoints\/openai\/api_server\.py$/;
const CLI_MODULE = /^vllm\.entrypoints\.cli\.main$/;

export function runsNothing(command: string): boolean {
  return MENTIONS.test(baseName(command));
}

export function mentionsServer(text: string): boolean {
  return /vllm +serve|vllm\.entrypoints|vllm-openai:|-m +dynamo\.vllm/.test(text);
}

function programAt(words: readonly Word[], at: number, paste: Paste): Program | undefined {
  const valueAt = (index: number): string => words[index]?.text.value ?? "";
  const value = valueAt(at);
  const name = baseName(value);
  const isCli = name === "vllm" || CLI_MODULE.test(value) || (isUnknown(value) && /vllm/i.test(name));
  if (isCli && valueAt(at + 1) === "serve") return { kind: "server", at, rest: at + 2 };
  if (SERVER_MODULE.test(value)) return { kind: "module", at, rest: at + 1 };
  if (value === "dynamo.vllm" && valueAt(at - 1) === "-m") return { kind: "dynamo", at, rest: at + 1 };
  if (/^(?:apptainer|singularity)$/.test(name) && /^(?:run|exec|instance)$/.test(valueAt(at + 1)))
    return { kind: "apptainer", at, rest: at + 1 };
  if (/^(?:docker|podman|nerdctl)$/.test(name)) {
    const verb = valueAt(at + 1) === "container" ? at + 2 : at + 1;
    if (/^(?:run|create)$/.test(valueAt(verb))) return { kind: "docker", at, rest: verb + 1 };
  }
  if (SHELL.test(name)) {
    let next = at + 1;
    let takesScript = false;
    for (; /^[-+]/.test(valueAt(next)); next += /^[-+][a-z]*o$/.test(valueAt(next)) ? 2 : 1) {
      takesScript ||= /^-[a-z]*c[a-z]*$/.test(valueAt(next));
    }
    const script = words[next]?.text;
    if (takesScript && script) return { kind: "script", at, rest: next + 2, script };
  }
  if (name === "launch_online_dp.py") return { kind: "launcher", at, rest: at + 1 };
  if (at > 0 && /\s/.test(value) && /^(?:ssh|tmux|screen|su|sbatch)$/.test(valueAt(0))) {
    const { text } = words[at] as Word;
    return { kind: "script", at, rest: words.length, script: slice(text, value.startsWith("--wrap=") ? 7 : 0) };
  }
  if (!/^[^=\s]+\.(?:ba)?sh$/.test(name)) return undefined;
  const script = paste.files.has(name) ? paste.open(name) : undefined;
  return script ? { kind: "script", at, rest: at + 1, script } : { kind: "call", at, rest: at + 1 };
}

/** What a command comes down to, behind its wrappers. */
export function findProgram(words: readonly Word[], paste: Paste): Program | undefined {
  if (runsNothing(words[0]?.text.value ?? "")) return undefined;
  let call: Program | undefined;
  for (let at = 0; at < words.length; at++) {
    const program = programAt(words, at, paste);
    // A script that we do not have may be one more wrapper.
    if (program?.kind === "call") call ??= program;
    else if (program) return program;
  }
  return call;
}

/** `env X=1 …`, `sudo X=1 …`, `docker exec -e X=1 …` and `env -u X …`. */
function withWrapperVariables(wrappers: readonly Word[], surroundings: Surroundings): Surroundings {
  const line = wrappers.map(({ text }) => text.value).join(" ");
  const variables = new Map(STARTS_ELSEWHERE.test(line) ? [] : surroundings.environment.variables);
  for (const [index, word] of wrappers.entries()) {
    const previous = wrappers[index - 1];
    const name = /^([A-Za-z_]\w*)=/.exec(word.text.value)?.[1];
    const written = previous && /^(?:-e|--env)$/.test(previous.text.value) ? [previous, word] : [word];
    if (name) variables.set(name, { value: slice(word.text, name.length + 1), remove: () => removeWords(written) });
    else if (previous?.text.value === "-u") variables.delete(word.text.value);
    else if (previous?.text.value === "env" && word.text.value === "-i") variables.clear();
  }
  return { ...surroundings, environment: { ...surroundings.environment, variables } };
}

/** vLLM Ascend's launcher calls its template with cards, port, DP size, DP rank, address, RPC port and TP size. */
function launcherCall(words: readonly Word[]): Word[] {
  const given = (flag: string): Word | undefined => {
    const at = words.findLastIndex(({ text }) => text.value.replaceAll("_", "-").split("=", 1)[0] === flag);
    const text = words[at]?.text;
    return text && (text.value.length > flag.length ? { text: slice(text, flag.length + 1) } : words[at + 1]);
  };
  const flags = ["", "--vllm-start-port", "--dp-size", "--dp-rank-start", "--dp-address", "--dp-rpc-port", "--tp-size"];
  return flags.map((flag, index) => (flag && given(flag)) || { text: detached(unknown(String(index + 1))) });
}

function addServer(program: Word | undefined, words: Word[], surroundings: Surroundings, { paste }: Host): void {
  if (words.some(({ text }) => /^(?:-h$|--help)/.test(text.value))) return;
  paste.add({ ...surroundings, program, words });
}

/** Only `vllm serve` looks at a model that stands by itself. */
function addModule(program: Word | undefined, words: Word[], surroundings: Surroundings, host: Host): void {
  const [first] = words;
  const namesModel = words.some(({ text }) => /^--(?:model|config)(?:=|$)/.test(text.value));
  if (first && !namesModel && !isOptionWord(first) && !isUnreadable(first.text.value)) {
    const text =
      "The api_server module ignores a model that stands by itself, and serves its small default model. Put --model before it. These results are for the model that you name.";
    surroundings.remarks.push(remark("warning", text, spanOfWord(first)));
  }
  addServer(program, words, surroundings, host);
}

/** A program around the engine, such as Dynamo's worker, takes options of its own among vLLM's. */
export function engineWords(words: readonly Word[]): Word[] {
  let isOwn = false;
  return words.filter((word) => {
    if (isOptionWord(word)) isOwn = !anyOption(word.text.value.replace(/[=.].*/s, "").replaceAll("_", "-"));
    return !isOwn;
  });
}

export function runContainer(container: Container, imageWord: Word | undefined, outer: Surroundings, host: Host): void {
  const { image, entrypoint, command } = container;
  const surroundings = { ...outer, image };
  const words = [...(entrypoint ?? []), ...command];
  const program = findProgram(words, host.paste);
  if (entrypoint || !startsServer(container) || (program && !image.includes("vllm-openai"))) {
    if (program) runProgram(program, words, () => surroundings, host);
  } else if (program?.at === 0) {
    const text =
      "This image already starts the server, and takes this command as its arguments. Give only the model and options, or set the entrypoint.";
    outer.remarks.push(remark("warning", text, command[0] && spanOfWord(command[0])));
    runProgram(program, words, () => surroundings, host);
  } else if (!SHELL.test(baseName(command[0]?.text.value ?? ""))) {
    addServer(imageWord, command, surroundings, host);
  }
}

/** Gathering the surroundings costs a look at every variable, which a call to a missing script is spared. */
export function runProgram(program: Program, words: readonly Word[], gather: () => Surroundings, host: Host): void {
  const rest = words.slice(program.rest);
  if (program.kind === "call" || program.kind === "launcher") {
    host.paste.calls.push(program.kind === "call" ? rest : launcherCall(rest));
    return;
  }
  const surroundings = withWrapperVariables(words.slice(0, program.at), gather());
  if (program.kind === "server") addServer(words[program.rest - 1], rest, surroundings, host);
  else if (program.kind === "module") addModule(words[program.at], rest, surroundings, host);
  else if (program.kind === "dynamo") addServer(words[program.at], engineWords(rest), surroundings, host);
  else if (program.kind === "script") host.runScript(program.script, rest, surroundings);
  else {
    const run = (program.kind === "docker" ? readDockerRun : readApptainerRun)(rest, surroundings, host.paste);
    if (!run) return;
    const { container, imageWord, ...own } = run;
    const flags = rest.map(({ text }) => text.value).join(" ");
    const inside = { ...surroundings, ...own, context: [flags, ...surroundings.context] };
    host.paste.nest(() => runContainer(container, imageWord, inside, host));
  }
}

/** A command that no shell runs. */
export function runWords(words: readonly Word[], surroundings: Surroundings, host: Host): void {
  const program = findProgram(words, host.paste);
  if (program) runProgram(program, words, () => surroundings, host);
}
