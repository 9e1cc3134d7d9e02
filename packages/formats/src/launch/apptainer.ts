import { slice } from "../text/text.ts";
import type { Word } from "../text/word.ts";
import { type ContainerRun, mountsWithin } from "./container.ts";
import { readEnvFile, variablesOfFiles } from "./env-file.ts";
import type { Surroundings } from "./invocation.ts";
import type { Paste } from "./paste.ts";

const TAKES_VALUE =
  /^(?:-[BHoSW]|--(?:bind|env|env-file|home|overlay|scratch|workdir|pwd|cwd|mount|app|hostname|network|network-args|dns|security|add-caps|drop-caps|no-mount|device|cpus|cpuset-cpus|cpuset-mems|memory|fusemount|apply-cgroups|pid-file|authfile))$/;
const CLEARS_VARIABLES = /^(?:-[a-zA-Z]*[eC][a-zA-Z]*|--(?:cleanenv|containall|compat))$/;
const PASSED_IN = /^(?:APPTAINER|SINGULARITY)ENV_/;

/** Reads the words after `apptainer run` or `exec`. Unlike Docker, it passes the host's variables on. */
export function readApptainerRun(
  [verb, ...words]: readonly Word[],
  outer: Surroundings,
  paste: Paste,
): ContainerRun | undefined {
  const isInstance = verb?.text.value === "instance";
  const options: { name: string; value?: Word["text"] }[] = [];
  let at = isInstance ? 1 : 0;
  for (let word = words[at]; word?.text.value.startsWith("-"); word = words[++at]) {
    const [name = ""] = word.text.value.split("=", 1);
    const attached = name === word.text.value ? undefined : slice(word.text, name.length + 1);
    options.push({ name, value: attached ?? (TAKES_VALUE.test(name) ? words[++at]?.text : undefined) });
  }
  const imageWord = words[at];
  if (!imageWord) return undefined;
  const all = (...names: string[]): Word["text"][] =>
    options.flatMap(({ name, value }) => (value && names.includes(name) ? value : []));

  const host = [...outer.environment.variables];
  const isClean = options.some(({ name }) => CLEARS_VARIABLES.test(name));
  const named = host.flatMap(([name, variable]) =>
    PASSED_IN.test(name) ? [[name.replace(PASSED_IN, ""), variable] as const] : [],
  );
  const files = all("--env-file").map(({ value }) => value);
  const inherited = new Map([...(isClean ? [] : host), ...named]);
  const fromFiles = variablesOfFiles(files, (file) => readEnvFile(file, "compose"), paste, outer, inherited);
  const variables = new Map(fromFiles.variables);
  for (const list of all("--env")) {
    for (const { 0: pair, 1: name = "", index } of list.value.matchAll(/(\w+)=.*?(?=,\w+=|$)/g))
      variables.set(name, { value: slice(list, index + name.length + 1, index + pair.length), remove: () => [] });
  }

  const command = words.slice(at + (isInstance ? 2 : 1));
  const isExec = verb?.text.value === "exec";
  return {
    container: {
      image: imageWord.text.value,
      entrypoint: isExec ? command : undefined,
      command: isExec ? [] : command,
    },
    imageWord,
    environment: {
      variables,
      isPartial: fromFiles.isPartial || outer.environment.isPartial,
      additions: (name, value) => outer.environment.additions(isClean ? `APPTAINERENV_${name}` : name, value),
    },
    directory: all("--pwd", "--cwd").at(-1)?.value ?? outer.directory,
    mounts: mountsWithin(
      outer,
      all("-B", "--bind").flatMap(({ value }) => value.split(",")),
    ),
  };
}
