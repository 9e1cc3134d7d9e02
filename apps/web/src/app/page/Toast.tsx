import { X } from "lucide-react";
import { type ReactElement, useEffect, useRef } from "react";
import { currentSource } from "../../store/actions.ts";
import { dismissNotice, useNotice } from "../../store/notice.ts";
import { Button, CopyButton, Note } from "../../ui/index.ts";

const CONFIRMATION_MILLISECONDS = 10_000;

/** The latest notice. A confirmation goes by itself; a problem stays until it is read. */
export function Toast(): ReactElement {
  const { notice } = useNotice();
  const toast = useRef<HTMLDivElement>(null);

  useEffect(() => {
    // A fix's button goes with its finding. The keyboard carries on from here, with Copy and Undo.
    const hasLostFocus = document.activeElement === document.body;
    if (notice?.action && hasLostFocus) toast.current?.querySelector("button")?.focus();
    if (notice?.tone !== "good") return;
    const timer = setTimeout(
      () => toast.current?.matches(":hover, :has(:focus-visible)") || dismissNotice(),
      CONFIRMATION_MILLISECONDS,
    );
    return () => clearTimeout(timer);
  }, [notice]);

  const actions = (
    <>
      {notice?.offersCopy && (
        <CopyButton size="small" text={() => currentSource().text}>
          Copy<span className="visually-hidden"> the command</span>
        </CopyButton>
      )}
      {notice?.action && (
        <Button size="small" onClick={notice.action.run}>
          {notice.action.label}
        </Button>
      )}
      <Button size="small" variant="quiet" aria-label="Dismiss" onClick={dismissNotice}>
        <X aria-hidden="true" />
      </Button>
    </>
  );
  return (
    <div ref={toast} className="page-toast" role="status" aria-label="Notice">
      {notice && (
        <Note tone={notice.tone} actions={actions}>
          {notice.text}
        </Note>
      )}
    </div>
  );
}
