import { ExternalLink } from "lucide-react";
import { type ReactElement, useEffect, useLayoutEffect, useMemo } from "react";
import { Toast } from "../page/Toast.tsx";
import { UndoRedo } from "../page/UndoRedo.tsx";
import { ownAddress } from "../share/address.ts";
import { usePanelProps, useParsers } from "../store/hooks.ts";
import { fragmentOf, openLink } from "../store/links.ts";
import { useDocument } from "../store/store.ts";
import { Contained, CopyButton } from "../ui/index.ts";
import { connectToHost } from "./host.ts";
import { EMBED_PANELS, type EmbedOptions } from "./options.ts";
import { PANELS } from "./panels.tsx";
import "./embed.css";

function FullPageLink(): ReactElement {
  const link = `${ownAddress()}#${fragmentOf(useDocument())}`;
  return (
    <>
      {/* A frame that may only run scripts cannot open a tab, but it can copy. */}
      <CopyButton size="small" variant="quiet" text={() => link}>
        Copy link
      </CopyButton>
      <a href={link} target="_blank" rel="noopener noreferrer">
        Open in Rungs <ExternalLink aria-hidden="true" />
      </a>
    </>
  );
}

function useLinkedDocument(): void {
  useLayoutEffect(() => {
    const openOwnLink = (): void => void openLink(location.hash);
    openOwnLink();
    addEventListener("hashchange", openOwnLink);
    return () => removeEventListener("hashchange", openOwnLink);
  }, []);
}

export function Embed({ panels, editable, theme }: EmbedOptions): ReactElement {
  useLinkedDocument();
  useParsers();
  useEffect(() => connectToHost(theme), [theme]);
  const page = usePanelProps();
  const props = useMemo(() => (editable || !page ? page : { ...page, actions: undefined }), [editable, page]);
  return (
    <main className="embed">
      <h1 className="visually-hidden">Rungs</h1>
      {props &&
        panels.map((panel) => {
          const Shown = PANELS[panel];
          return (
            <Contained key={panel} name={EMBED_PANELS[panel]} retryOn={props}>
              <Shown {...props} />
            </Contained>
          );
        })}
      <Toast />
      {props && (
        <div className="embed-footer">
          {editable && <UndoRedo />}
          <span className="muted">{editable ? "Edit freely: nothing is saved or sent." : "Predicted by Rungs."}</span>
          <Contained name="Link" retryOn={props}>
            <FullPageLink />
          </Contained>
        </div>
      )}
    </main>
  );
}
