import type { Content, PageDocument } from "./document.ts";
import { fragmentOf, openLink } from "./links.ts";
import { notify, useNotice } from "./notice.ts";
import { type DocumentState, open, reconsider, useDocument } from "./store.ts";

const QUIET_MILLISECONDS = 250;
/** Raise it when `PageDocument` changes shape: a tab's history outlives an upgrade of the page. */
const STATE_KEY = "rungs-document-1";

function addressOf(page: PageDocument): string {
  const bare = location.href.replace(/#.*/s, "");
  try {
    const fragment = fragmentOf(page);
    return fragment === undefined ? bare : `${bare}#${fragment}`;
  } catch {
    // Too large for a link, which Share explains. An older link must not stand in for it.
    return bare;
  }
}

/** The link goes in the address. The operator's own text goes in the entry's state, which stays in this tab. */
function write(method: "pushState" | "replaceState", page: PageDocument, address = addressOf(page)): void {
  const { content, view, lastGood } = page;
  try {
    history[method]({ [STATE_KEY]: { content, view, lastGood } }, "", address);
  } catch {
    // A sandbox or a quota may refuse. The page works without its history.
  }
}

function openEntry(start: Content): void {
  const saved: PageDocument | undefined = history.state?.[STATE_KEY];
  if (saved) {
    open(saved.content, saved.view);
    useDocument.setState({ lastGood: saved.lastGood });
    reconsider();
  } else if (location.hash.length <= 1) open(start);
  else if (!openLink(location.hash)) keepDocument(start);
}

/** After a damaged link. Its address stays, to be mended or taken elsewhere. */
function keepDocument(start: Content): void {
  if (useDocument.getState().opened > 0) {
    write("replaceState", useDocument.getState(), location.href);
    return;
  }
  const { notice } = useNotice.getState();
  open(start);
  if (notice) notify({ ...notice, text: `${notice.text} What you see is an example.` });
}

/** Opens what the address holds, or else `start`, and keeps the two in step. An embed never calls this. */
export function mirrorUrl(start: Content): void {
  let unsaved: DocumentState | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isNavigating = false;

  function flush(): void {
    clearTimeout(timer);
    if (unsaved) write("replaceState", unsaved);
    unsaved = undefined;
  }

  function navigate(): void {
    unsaved = undefined;
    isNavigating = true;
    try {
      openEntry(start);
    } finally {
      isNavigating = false;
    }
  }

  useDocument.subscribe((state, before) => {
    const isSame = state.content === before.content && state.view === before.view && state.lastGood === before.lastGood;
    if (isNavigating || isSame) return;
    if (state.opened !== before.opened) {
      flush();
      return write("pushState", state);
    }
    unsaved = state;
    clearTimeout(timer);
    timer = setTimeout(flush, state.gesture ? QUIET_MILLISECONDS : 0);
  });
  addEventListener("popstate", navigate);
  addEventListener("beforeunload", flush);
  addEventListener("blur", flush);
  navigate();
}
