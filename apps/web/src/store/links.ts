import { InputError } from "@rungs/planner/deployment";
import { decodeLink, encodeLink } from "@rungs/planner/link";
import { cleanSource } from "./clean-source.ts";
import type { PageDocument } from "./document.ts";
import { notify } from "./notice.ts";
import { open } from "./store.ts";
import { understand } from "./understand.ts";

/** Opens a fragment, or a whole URL of any host. A damaged or newer link says so and changes nothing. */
export function openLink(link: string): boolean {
  try {
    const { deployment, baseline, traffic, view } = decodeLink(link);
    open({ source: cleanSource(deployment), baseline, traffic }, view);
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notify({ tone: "error", text: `${error.message} Nothing on the page was changed.` });
    return false;
  }
}

/** The fragment, without `#`, for the picture on the page. Throws an `InputError` where it is too large for a link. */
export function fragmentOf({ content, view, lastGood }: PageDocument): string | undefined {
  const deployment = lastGood && understand(lastGood).deployment;
  return deployment && encodeLink({ deployment, baseline: content.baseline, traffic: content.traffic, view });
}
