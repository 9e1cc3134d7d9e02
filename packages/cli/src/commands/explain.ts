import { explain, type UnrelatedError } from "@rungs/formats/logs/errors";
import type { ChoiceFlags } from "../choices.ts";
import { inFile } from "../exit.ts";
import { nameOf, readSource } from "../source.ts";
import { colours, paragraph, plain, print, printJson } from "../terminal.ts";
import { workspaceFor } from "../workspace.ts";

export async function explainFile(file: string, flags: ChoiceFlags): Promise<void> {
  // A flag that is wrong is refused here as in every other command.
  await workspaceFor(flags);
  const name = nameOf(file);
  const explanation = await inFile(name, async () => explain((await readSource(file)).text));
  if (flags.json) return printJson(explanation);

  const show = (heading: string, { line, cause, fix }: UnrelatedError): void =>
    print(
      `${plain(name)}:${line}: ${colours.bold(heading)}`,
      paragraph(cause),
      colours.green(paragraph(`Fix: ${fix}`)),
      "",
    );
  for (const error of explanation.errors) show(error.meaning, error);
  for (const error of explanation.unrelated) show("not about graphs", error);
  if (explanation.errors.length + explanation.unrelated.length === 0)
    print(`${plain(name)}: no error that concerns graphs was recognised.`);
}
