import { InputError } from "@rungs/planner/deployment";
import { decodeLink, encodeLink, type RungsDocument, showingNode } from "@rungs/planner/link";
import { cleanSource } from "./clean-source.ts";
import type { PageDocument, Source } from "./document.ts";
import { nodesOf } from "./nodes.ts";
import { notify } from "./notice.ts";
import { open } from "./store.ts";
import { understand } from "./understand.ts";

/** Opens a fragment, or a whole URL of any host. A damaged or newer link says so and changes nothing. */
export function openLink(link: string): boolean {
  try {
    const { baseline, traffic, view, ...nodes } = decodeLink(link);
    open({ source: cleanSource(nodes), baseline, traffic }, view);
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notify({ tone: "error", text: `${error.message} Nothing on the page was changed.` });
    return false;
  }
}

/** The launches of a source that gives a plan, as a link holds them. One that gives none stays out. */
export function nodesToShare(source: Source): RungsDocument {
  const planned = nodesOf(source).flatMap(({ plan, launch, assumptions, isShown }) => {
    const about = { assumed: assumptions.map(({ field }) => field), label: launch?.label, group: launch?.group };
    return plan ? { node: { deployment: plan.deployment, ...about }, isShown } : [];
  });
  return showingNode(
    planned.map(({ node }) => node),
    planned.findIndex(({ isShown }) => isShown),
  );
}

/** The fragment, without `#`, for the picture on the page. Throws an `InputError` where it is too large for a link. */
export function fragmentOf({ content, view, lastGood }: PageDocument): string | undefined {
  if (lastGood === undefined || !understand(lastGood).plan) return undefined;
  return encodeLink({ ...nodesToShare(lastGood), baseline: content.baseline, traffic: content.traffic, view });
}
