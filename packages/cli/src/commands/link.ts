import { formatNumber, InputError } from "@rungs/planner/deployment";
import { encodeLink, type LinkedNode, MOST_NODES, type RungsDocument, showingNode } from "@rungs/planner/link";
import { type ChoiceFlags, supplied } from "../choices.ts";
import { inFile } from "../exit.ts";
import { nameOf, readSource } from "../source.ts";
import { deploymentOf, readSubjects } from "../subjects.ts";
import { print, printJson, warn } from "../terminal.ts";

/** Where each link holds every launch, the work grows with the square of their number. */
const MOST_TOGETHER = 32;

/** A link holds all the launches of its file. Where they are too many, it holds those that must agree with its own. */
function documentFor(nodes: readonly LinkedNode[], index: number): RungsDocument {
  if (nodes.length <= MOST_TOGETHER) return showingNode(nodes, index);
  const shown = nodes[index] as LinkedNode;
  const group = shown.group === undefined ? [shown] : nodes.filter((node) => node.group === shown.group);
  if (group.length <= MOST_NODES) return showingNode(group, group.indexOf(shown));
  throw new InputError(
    `A link holds at most ${MOST_NODES} launches, and this data-parallel group has ${formatNumber(group.length)}. Give a file with fewer.`,
  );
}

export async function link(file: string, flags: ChoiceFlags & { baseUrl: string }): Promise<void> {
  if (!URL.canParse(flags.baseUrl))
    throw new InputError(`--base-url ${flags.baseUrl} is not a whole URL, such as https://docs.example.com/rungs/.`);
  const given = await supplied(flags);
  const links = await inFile(nameOf(file), async () => {
    const source = await readSource(file);
    const { baseline, traffic, view } = source.link ?? {};
    const subjects = await readSubjects(source, given);
    const nodes = subjects.map((subject) => {
      const { label, group } = subject.launch;
      return { deployment: deploymentOf(subject), assumed: subject.assumedFields, label, group };
    });
    return subjects.map((subject, index) => {
      const url = new URL(`#${encodeLink({ ...documentFor(nodes, index), baseline, traffic, view })}`, flags.baseUrl);
      return { url: url.href, line: subject.line, label: subject.launch.label, assumed: subject.assumed };
    });
  });
  if (flags.json) return printJson({ links });
  for (const text of new Set(links.flatMap(({ assumed }) => assumed))) warn(`Assumed: ${text}`);
  print(...links.map(({ url }) => url));
}
