import { ExternalLink } from "lucide-react";
import { type ReactElement, useEffect, useLayoutEffect, useMemo } from "react";
import { CommandEditor } from "../editor/CommandEditor.tsx";
import { ExplanationPanel } from "../intake/ExplanationPanel.tsx";
import { ObservedPanel } from "../intake/ObservedPanel.tsx";
import { Toast } from "../page/Toast.tsx";
import { UndoRedo } from "../page/UndoRedo.tsx";
import type { PanelProps } from "../panels/panel-props.ts";
import { TrafficFollower } from "../panels/traffic/TrafficFollower.tsx";
import { ownAddress } from "../share/address.ts";
import { nameCompanions } from "../share/companions.ts";
import { usePanelProps, useParsers } from "../store/hooks.ts";
import { fragmentOf, openLink } from "../store/links.ts";
import { useDocument } from "../store/store.ts";
import { Contained, CopyButton } from "../ui/index.ts";
import { PageVerdict } from "../verdict/PageVerdict.tsx";
import { connectToHost } from "./host.ts";
import { EMBED_PANELS, type EmbedOptions, type EmbedPanel } from "./options.ts";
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

/** The box takes an error, a log or traffic too, so what answers them comes with it. */
function Editor({ props }: { props: PanelProps | undefined }): ReactElement {
  return (
    <>
      <CommandEditor />
      <ExplanationPanel />
      {props?.observed && <ObservedPanel {...props} />}
      {props && <TrafficFollower {...props} />}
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
  const isOpen = useDocument(({ opened }) => opened > 0);

  /** A pasted command may give no plan. Its box and its question must stay. */
  function show(panel: EmbedPanel): ReactElement | undefined {
    if (panel === "command" && editable) return <Editor props={props} />;
    if (panel === "verdict") return <PageVerdict {...props} />;
    const Shown = PANELS[panel];
    return props && <Shown {...props} />;
  }

  return (
    <main className="embed">
      <h1 className="visually-hidden">Rungs</h1>
      {isOpen &&
        panels.map((panel) => (
          <Contained key={panel} name={EMBED_PANELS[panel]} retryOn={props}>
            {show(panel)}
          </Contained>
        ))}
      {props &&
        nameCompanions(props).map(({ id, name }) => (
          <p key={id} className="embed-companion">
            {name}
          </p>
        ))}
      <Toast />
      {isOpen && (
        <div className="embed-footer">
          {editable && <UndoRedo />}
          <span className="muted">{editable ? "Edit freely: nothing is saved or sent." : "Predicted by Rungs."}</span>
          <Contained name="Link" retryOn={props}>
            {props && <FullPageLink />}
          </Contained>
        </div>
      )}
    </main>
  );
}
