import { linkedNodeOf, reportsOf, whyUnplanned } from "@rungs/formats/check";
import { InputError } from "@rungs/planner/deployment";
import { documentsFor, encodeLink, type RungsDocument } from "@rungs/planner/link";
import type { ChoiceFlags } from "../choices.ts";
import { inFile } from "../exit.ts";
import { nameOf, readSource } from "../source.ts";
import { print, printJson, warn } from "../terminal.ts";
import { workspaceFor } from "../workspace.ts";

export async function link(file: string, flags: ChoiceFlags & { baseUrl: string }): Promise<void> {
  if (!URL.canParse(flags.baseUrl))
    throw new InputError(`--base-url ${flags.baseUrl} is not a whole URL, such as https://docs.example.com/rungs/.`);
  const workspace = await workspaceFor(flags);
  const links = await inFile(nameOf(file), async () => {
    const source = await readSource(file);
    const { baseline, traffic, view } = source.link ?? {};
    const reports = reportsOf(await workspace.check(source));
    const nodes = reports.map((report) => {
      const node = linkedNodeOf(report);
      if (node) return node;
      throw whyUnplanned(report, source.text);
    });
    const documents = documentsFor(nodes);
    return reports.map((report, index) => {
      const fragment = encodeLink({ ...(documents[index] as RungsDocument), baseline, traffic, view });
      const url = new URL(`#${fragment}`, flags.baseUrl).href;
      return { url, line: report.line, label: report.launch.label, assumed: report.assumed };
    });
  });
  if (flags.json) return printJson({ links });
  for (const text of new Set(links.flatMap(({ assumed }) => assumed))) warn(`Assumed: ${text}`);
  print(...links.map(({ url }) => url));
}
