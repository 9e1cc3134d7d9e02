import { publicName } from "@rungs/planner/deployment";
import { isUnknown, show } from "../text/unknown.ts";
import type { Word } from "../text/word.ts";
import type { Grammar } from "./grammar.ts";
import { type Remark, remark } from "./report.ts";
import { type Scan, scanWords, spanOfEntry } from "./scan.ts";

/** The words that a config file stands for, or undefined if we do not have the file. */
export type ConfigReader = (name: string, remarks: Remark[]) => Word[] | undefined;

/** Puts the options of the `--config` file before those of the command line, which so win. */
export function withConfigFile(
  scan: Scan,
  firstWord: Word | undefined,
  grammar: Grammar,
  readConfig: ConfigReader,
  remarks: Remark[],
): Scan {
  const uses = scan.entries.filter(({ name }) => name === "config");
  const [entry = uses[0], second] = uses.filter(({ words }) => words.length > 1);
  const name = entry?.values[0]?.value;
  if (!entry || name === undefined) return scan;
  const report = (severity: Remark["severity"], text: string, problem?: Remark["problem"]): Scan => {
    remarks.push(remark(severity, text, spanOfEntry(entry), problem));
    return scan;
  };
  if (entry.words.length === 1)
    return report("warning", "vLLM ignores a file given as --config=FILE. Put a space in place of the =.");
  if (second) return report("error", "vLLM takes only one --config file.");
  if (!/\.ya?ml$/.test(name) && !isUnknown(name))
    return report("error", "The name of a --config file must end in .yaml or .yml.");
  const words = readConfig(name, remarks);
  if (!words)
    return report(
      "warning",
      `The options in ${isUnknown(name) ? show(name) : publicName(name)} are left out, because that file is not here, or a command changes it. Put it beside this one, or paste it too, in a code fence or a here-document.`,
      "options-unread",
    );
  const file = scanWords(words, grammar, remarks);
  const entries = [...file.entries, ...scan.entries];
  if (scan.positionals[0] !== firstWord && !entries.some((option) => option.name === "model")) {
    report("error", "With --config, the model must be the first word after serve, or be named in the file.");
  }
  return { entries, positionals: [...scan.positionals, ...file.positionals] };
}
