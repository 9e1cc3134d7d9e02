import { GitCompareArrows, Share2, Table2 } from "lucide-react";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { ExamplesMenu } from "../../features/examples/ExamplesMenu.tsx";
import { FOLDER_BUTTON_ID, showFolder, useFolder } from "../../store/folder.ts";
import { sharedSource } from "../../store/links.ts";
import { showTab } from "../../store/show-tab.ts";
import { commit, useDocument } from "../../store/store.ts";
import { understand } from "../../store/understand.ts";
import { Button, Contained } from "../../ui/index.ts";
import { ThemeSwitch } from "./ThemeSwitch.tsx";
import { UndoRedo } from "./UndoRedo.tsx";

const ShareDialog = lazy(async () => ({ default: (await import("../../features/share/ShareDialog.tsx")).ShareDialog }));

/** A baseline that is already pinned stays: it is what the operator has been comparing with. */
function compare(): void {
  const { content, lastGood } = useDocument.getState();
  if (content.baseline === undefined && lastGood) commit({ baseline: understand(lastGood).plan?.deployment });
  showTab("compare");
}

function Sharing({ onClose }: { onClose(): void }): ReactElement {
  return (
    <Contained name="Share" retryOn={useDocument(sharedSource)}>
      <Suspense>
        <ShareDialog onClose={onClose} />
      </Suspense>
    </Contained>
  );
}

export function Header(): ReactElement {
  const { folder, isShown } = useFolder();
  const hasPlan = useDocument(({ lastGood }) => lastGood !== undefined) && !isShown;
  const hasVerdict = useDocument((page) => sharedSource(page) !== undefined) && !isShown;
  const [isSharing, setSharing] = useState(false);
  return (
    <header className="page-header">
      <h1>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <rect width="24" height="24" rx="6" />
          <path d="M5 18h4.5v-4H14v-4h5V6" />
        </svg>
        <span>Rungs</span>
      </h1>
      <ExamplesMenu />
      {folder && (
        <Button
          id={FOLDER_BUTTON_ID}
          variant="quiet"
          aria-label="Table of launches"
          aria-pressed={isShown}
          onClick={() => showFolder(!isShown)}
        >
          <Table2 aria-hidden="true" />
          <span className="page-wide-only">Table</span>
        </Button>
      )}
      <p className="page-tagline">
        Graph sizes, padding and limits for vLLM, before you start the server. Nothing leaves this browser.
      </p>
      <UndoRedo />
      <ThemeSwitch />
      <Button
        title="Pin this deployment as the baseline, then edit"
        aria-label="Compare"
        disabled={!hasPlan}
        onClick={compare}
      >
        <GitCompareArrows aria-hidden="true" />
        <span className="page-wide-only">Compare</span>
      </Button>
      <Button variant="primary" aria-label="Share" disabled={!hasVerdict} onClick={() => setSharing(true)}>
        <Share2 aria-hidden="true" />
        <span className="page-wide-only">Share</span>
      </Button>
      {isSharing && <Sharing onClose={() => setSharing(false)} />}
    </header>
  );
}
