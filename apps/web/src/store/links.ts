import { linkedNodeOf } from "@rungs/formats/check";
import { InputError } from "@rungs/planner/deployment";
import { decodeLink, encodeLink, type RungsDocument, showingNode } from "@rungs/planner/link";
import { cleanSource } from "./clean-source.ts";
import type { PageDocument, Source } from "./document.ts";
import { allReports } from "./nodes.ts";
import { notifyUnchanged } from "./notice.ts";
import { showTab } from "./show-tab.ts";
import { open } from "./store.ts";
import { understand } from "./understand.ts";

/** Opens a fragment, or a whole URL of any host. A damaged or newer link says so and changes nothing. */
export function openLink(link: string): boolean {
  try {
    const { baseline, traffic, view, ...nodes } = decodeLink(link);
    open({ source: cleanSource(nodes), baseline, traffic }, view);
    // What its sender was looking at may lie far down the page.
    if (view?.tab === "compare") showTab("compare");
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notifyUnchanged(error.message);
    return false;
  }
}

/** The launches of a source, as a link holds them. One that still needs an answer stays out. */
export function nodesToShare(source: Source): RungsDocument {
  const { index: shown } = understand(source);
  const held = allReports(source).flatMap((report) => {
    const node = linkedNodeOf(report);
    return node ? { node, isShown: report.index === shown } : [];
  });
  return showingNode(
    held.map(({ node }) => node),
    held.findIndex(({ isShown }) => isShown),
  );
}

/** The source whose verdict is on the page. A refusal is a verdict too. */
export function sharedSource({ content, lastGood }: PageDocument): Source | undefined {
  const { refusal, deployment } = understand(content.source);
  return refusal !== undefined && deployment ? content.source : lastGood;
}

/** The fragment, without `#`, for the verdict on the page. Throws an `InputError` where it is too large for a link. */
export function fragmentOf(page: PageDocument): string | undefined {
  const { content, view } = page;
  const source = sharedSource(page);
  if (source === undefined || !understand(source).deployment) return undefined;
  return encodeLink({ ...nodesToShare(source), baseline: content.baseline, traffic: content.traffic, view });
}
