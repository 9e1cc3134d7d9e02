import { X } from "lucide-react";
import { type ComponentType, type ReactElement, useEffect, useId, useRef } from "react";
import type { PanelProps } from "../panels/panel-props.ts";
import { Button, Contained } from "../ui/index.ts";
import { ExportSection } from "./ExportSection.tsx";
import { LinkSection } from "./LinkSection.tsx";
import "./share.css";

/** One way of sharing each, in the order shown. */
const SECTIONS: { title: string; Section: ComponentType<PanelProps> }[] = [
  { title: "Permalink", Section: LinkSection },
  { title: "Export", Section: ExportSection },
];

export function ShareDialog({ onClose, ...props }: PanelProps & { onClose(): void }): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const headingId = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} className="share" aria-labelledby={headingId} closedby="any" onClose={onClose}>
      <header className="share-header">
        <h2 id={headingId}>Share</h2>
        <Button variant="quiet" aria-label="Close" onClick={() => dialog.current?.close()}>
          <X aria-hidden="true" />
        </Button>
      </header>
      {SECTIONS.map(({ title, Section }) => (
        <section key={title} className="share-section">
          <h3>{title}</h3>
          <Contained name={title} retryOn={props.plan}>
            <Section {...props} />
          </Contained>
        </section>
      ))}
    </dialog>
  );
}
