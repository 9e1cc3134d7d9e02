import { ExternalLink } from "lucide-react";
import { type ReactElement, useEffect, useLayoutEffect, useMemo } from "react";
import { CommandEditor } from "../../features/editor/CommandEditor.tsx";
import { DeploymentForm } from "../../features/form/DeploymentForm.tsx";
import { DropTarget } from "../../features/intake/DropTarget.tsx";
import { ExplanationPanel } from "../../features/intake/ExplanationPanel.tsx";
import { ObservedPanel } from "../../features/intake/ObservedPanel.tsx";
import { ownAddress } from "../../features/share/address.ts";
import { nameCompanions } from "../../features/share/companions.ts";
import { TrafficFollower } from "../../features/traffic/TrafficFollower.tsx";
import { PageVerdict } from "../../features/verdict/PageVerdict.tsx";
import { EMBED_PANELS, type EmbedOptions, type EmbedPanel } from "../../store/embed-options.ts";
import { usePanelProps, useParsers } from "../../store/hooks.ts";
import { fragmentOf, openLink } from "../../store/links.ts";
import type { PanelProps } from "../../store/panel-props.ts";
import { useDocument } from "../../store/store.ts";
import { Contained, CopyButton } from "../../ui/index.ts";
import { FolderView } from "../page/FolderView.tsx";
import { Toast } from "../page/Toast.tsx";
import { UndoRedo } from "../page/UndoRedo.tsx";
import { connectToHost } from "./host.ts";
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
      <DropTarget />
      <FolderView />
      <DeploymentForm isBrief />
      <ExplanationPanel />
      {props?.log && <ObservedPanel {...props} />}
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
  const lacksInspector = !panels.includes("step");
  const props = useMemo(
    () => page && { ...page, lacksInspector, actions: editable ? page.actions : undefined },
    [editable, lacksInspector, page],
  );
  const isOpen = useDocument(({ opened }) => opened > 0);

  /** A pasted command may give no plan. Its box and its question must stay. */
  function show(panel: EmbedPanel): ReactElement | undefined {
    if (panel === "command" && editable) return <Editor props={props} />;
    if (panel === "verdict") return <PageVerdict {...props} hasForm={editable && panels.includes("command")} />;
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
