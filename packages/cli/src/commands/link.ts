import { linkedNodeOf, reportsOf } from "@rungs/formats/check";
import { InputError } from "@rungs/planner/deployment";
import { encodeLink, type LinkedNode, type RungsDocument, shareable, showingNode } from "@rungs/planner/link";
import { assumedIn, checkSource, whyUnplanned } from "../checked.ts";
import { type ChoiceFlags, supplied } from "../choices.ts";
import { inFile } from "../exit.ts";
import { nameOf, readSource } from "../source.ts";
import { print, printJson, warn } from "../terminal.ts";

/** Where each link holds every launch, the work grows with the square of their number. */
const MOST_TOGETHER = 32;

/** A mismatch shows between any two ladders, so more kinds of node than this tell no more. */
const MOST_KINDS = 8;

/** One node of each kind, for every data-parallel group. */
function kindsByGroup(nodes: readonly LinkedNode[]): Map<number | undefined, Map<string, LinkedNode>> {
  const groups = new Map<number | undefined, Map<string, LinkedNode>>();
  for (const node of nodes.filter(({ group }) => group !== undefined)) {
    const kinds = groups.get(node.group) ?? new Map();
    const key = JSON.stringify(shareable(node.deployment));
    if (kinds.size < MOST_KINDS && !kinds.has(key)) kinds.set(key, node);
    groups.set(node.group, kinds);
  }
  return groups;
}

/** A link holds all the launches of its file. Where they are too many, it holds its own and its group's kinds of node. */
function documentsFor(nodes: readonly LinkedNode[]): RungsDocument[] {
  if (nodes.length <= MOST_TOGETHER) return nodes.map((_, index) => showingNode(nodes, index));
  const groups = kindsByGroup(nodes);
  return nodes.map((node) => {
    const peers = [...(groups.get(node.group)?.values() ?? [])].filter((peer) => peer !== node);
    return showingNode([node, ...peers], 0);
  });
}

export async function link(file: string, flags: ChoiceFlags & { baseUrl: string }): Promise<void> {
  if (!URL.canParse(flags.baseUrl))
    throw new InputError(`--base-url ${flags.baseUrl} is not a whole URL, such as https://docs.example.com/rungs/.`);
  const given = await supplied(flags);
  const links = await inFile(nameOf(file), async () => {
    const source = await readSource(file);
    const { baseline, traffic, view } = source.link ?? {};
    const reports = reportsOf(await checkSource(source, given));
    const nodes = reports.map((report) => {
      const node = linkedNodeOf(report);
      if (node) return node;
      throw whyUnplanned(report, source.text);
    });
    const documents = documentsFor(nodes);
    return reports.map((report, index) => {
      const fragment = encodeLink({ ...(documents[index] as RungsDocument), baseline, traffic, view });
      const url = new URL(`#${fragment}`, flags.baseUrl).href;
      return { url, line: report.line, label: report.launch.label, assumed: assumedIn(report) };
    });
  });
  if (flags.json) return printJson({ links });
  for (const text of new Set(links.flatMap(({ assumed }) => assumed))) warn(`Assumed: ${text}`);
  print(...links.map(({ url }) => url));
}
