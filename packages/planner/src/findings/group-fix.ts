import { type Edit, formatSizes, givenValue, OPTION_PATHS } from "../deployment/index.ts";
import { describeEdit, joinChanges } from "../engines/common/remedies/index.ts";
import {
  type Axis,
  checkRanksAgree,
  defaultLadderEdits,
  ladderEdits,
  ladderKey,
  type Plan,
  requestedLadder,
  type StartedPlan,
  topOf,
  twoLadderEdits,
} from "../engines/index.ts";
import { fixCost } from "./fix-cost.ts";
import { planEdited } from "./plan-edited.ts";
import { harmsOf } from "./problems.ts";
import type { Fix } from "./types.ts";

/** How many of a group's different ladders are tried as the one for all. A keystroke waits for this. */
const MOST_LEADERS = 3;

function giveTheSame(nodes: readonly Plan[], path: string): boolean {
  return new Set(nodes.map(({ deployment }) => JSON.stringify(givenValue(deployment, path)))).size === 1;
}

/**
 * Whether edits made for one node should go to another of its group too: it has the values that they replace, it
 * keeps its own ladder and reach, and they bring it no harm that they do not bring the first.
 */
export function suitsNode(edits: readonly Edit[], first: Plan, other: Plan): boolean {
  if (!edits.every(({ path }) => giveTheSame([first, other], path))) return false;
  const [firstAfter, otherAfter] = [planEdited(first, edits), planEdited(other, edits)];
  if (!firstAfter || !otherAfter) return false;
  if (checkRanksAgree([first, other]) && checkRanksAgree([other, otherAfter])) return false;
  if (other.facts.max_decodes > first.facts.max_decodes && topOf(otherAfter) < topOf(other)) return false;
  const accepted = [...harmsOf(other), ...harmsOf(firstAfter)];
  return harmsOf(otherAfter).every((code) => accepted.includes(code));
}

/** The nodes whose ladder the others might take, the one that reaches furthest first. */
function leadersOf(nodes: readonly Plan[]): Plan[] {
  const started = nodes.filter((node) => node.starts);
  return [...new Map(started.map((node) => [ladderKey(node), node])).values()]
    .sort((one, other) => topOf(other) - topOf(one))
    .slice(0, MOST_LEADERS);
}

/** A list, written where the leader keeps its own, without whatever would conflict with it on any node. */
function sameList(givers: readonly Plan[], leader: Plan, nodes: readonly Plan[]): Edit[] {
  const sizesOn = (axis: Axis): number[] => [...new Set(givers.flatMap((node) => requestedLadder(node, axis)))];
  const sizes = sizesOn("decode");
  const own = leader.facts.ladder_rules.sides
    ? twoLadderEdits(leader, { decode: sizes, mixed: sizesOn("mixed") })
    : ladderEdits(leader, sizes);
  const conflicts = nodes.flatMap(defaultLadderEdits).filter(({ path }) => !own.some((edit) => edit.path === path));
  return sizes.length === 0 ? [] : [...new Map([...own, ...conflicts].map((edit) => [edit.path, edit])).values()];
}

/** The node on which one ladder for all adds most. */
function lightest(nodes: readonly Plan[]): Plan | undefined {
  return nodes.filter((node) => node.starts).sort((one, other) => one.graph_count - other.graph_count)[0];
}

function asFix(edits: readonly Edit[], before: Plan, after: StartedPlan): Fix {
  const { summary } = joinChanges(edits.map((edit) => ({ summary: describeEdit(edit), edits: [edit] })));
  const isList = edits.some(({ value }) => Array.isArray(value));
  const said =
    isList && edits.length === 1
      ? `Give every node the ladder ${formatSizes(after.ladder)}`
      : `${summary} on every node`;
  return { summary: said, edits: [...edits], cost: fixCost(before, after), everyNode: true };
}

/** Edits that, planned again on every node, give all one ladder and none a harm that the group did not have. */
export function fixMismatch(nodes: readonly Plan[]): Fix | undefined {
  const known = new Set(nodes.flatMap(harmsOf));
  const cures = (edits: readonly Edit[]): boolean => {
    const after = nodes.flatMap((node) => planEdited(node, edits) ?? []);
    if (after.length < nodes.length || checkRanksAgree(after)) return false;
    const stillStarts = after.every((node, index) => node.starts || !nodes[index]?.starts);
    return stillStarts && after.flatMap(harmsOf).every((code) => known.has(code));
  };
  const differing = OPTION_PATHS.filter((path) => !giveTheSame(nodes, path));
  for (const leader of leadersOf(nodes)) {
    const sameOptions = differing.map((path): Edit => ({ path, value: givenValue(leader.deployment, path) ?? null }));

    // A list goes first: it leaves the operator's other options as they are.
    let edits = [sameList([leader], leader, nodes), sameList(nodes, leader, nodes), sameOptions].find(cures);
    if (edits === undefined) continue;
    for (const edit of edits) {
      const fewer: Edit[] = edits.filter((other) => other !== edit);
      if (cures(fewer)) edits = fewer;
    }
    const after = planEdited(leader, edits);
    if (after?.starts) return asFix(edits, lightest(nodes) ?? leader, after);
  }
  return undefined;
}
