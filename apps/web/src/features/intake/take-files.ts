import type { Reading } from "@rungs/formats";
import { InputError } from "@rungs/planner/deployment";
import { currentSource, replaceText } from "../../store/actions.ts";
import { notify } from "../../store/notice.ts";
import { commit } from "../../store/store.ts";
import { headOf, isNeverCommand, takeIn } from "./take-in.ts";

/** The path by which a command's `--config` names this file. */
function configPath(command: string, name: string): string | undefined {
  const paths = [...command.matchAll(/--config["']?[\s=,\\]+(?:- +)?["']?([^\s"',\]]+)/g)].flatMap(
    ([, path]) => path ?? [],
  );
  return paths.find((path) => path.split("/").at(-1) === name);
}

function takeLaunchFile(name: string, text: string, reading: Reading | undefined): void {
  const source = currentSource();
  const path = configPath(source.text, name);
  if (path !== undefined) {
    commit({ source: { ...source, files: { ...source.files, [path]: text } } });
    notify({ tone: "good", text: `Read ${name} as the command's --config file.` });
  } else if (reading?.kind === "none")
    throw new InputError(`${name} holds nothing that Rungs reads. ${reading.reason}`);
  else replaceText(text);
}

/** A new command would sweep away the config or the log that came with it. */
async function splitCompanions(files: File[]): Promise<{ commands: File[]; companions: File[] }> {
  // A file that cannot be read says so in its turn.
  const heads = await Promise.all(files.map((file) => headOf(file).catch(() => "")));
  const companions = files.filter(
    ({ name }, index) =>
      isNeverCommand(heads[index] ?? "") || heads.some((head, other) => other !== index && configPath(head, name)),
  );
  return { commands: files.filter((file) => !companions.includes(file)), companions };
}

/** All that was dropped, if a folder is among it. A drop has its entries only during its event. */
export function droppedTree(dropped: DataTransfer | null): FileSystemEntry[] | undefined {
  const entries = [...(dropped?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.some(({ isDirectory }) => isDirectory) ? entries : undefined;
}

export async function takeTree(given: readonly (FileSystemEntry | File)[]): Promise<void> {
  await (await import("../repository/take-folder.ts")).takeFolder(given);
}

/** A file that the command names after `--config` completes the command. One that holds nothing replaces nothing. */
export async function takeFiles(files: FileList | null | undefined): Promise<void> {
  const all = [...(files ?? [])];
  const { commands, companions } = await splitCompanions(all);
  if (commands.length > 1) return takeTree(all);
  for (const file of [...commands, ...companions])
    await takeIn(file, (text, reading) => takeLaunchFile(file.name, text, reading));
}
