import { X } from "lucide-react";
import { type ComponentType, type ReactElement, useEffect, useId, useRef, useState } from "react";
import { usePanelProps } from "../../store/hooks.ts";
import { sharedSource } from "../../store/links.ts";
import type { PanelProps } from "../../store/panel-props.ts";
import { useDocument } from "../../store/store.ts";
import { understand } from "../../store/understand.ts";
import { Button, Contained, Note, Segmented } from "../../ui/index.ts";
import { AddressSection } from "./AddressSection.tsx";
import { nameCompanions } from "./companions.ts";
import { EmbedSection } from "./EmbedSection.tsx";
import { ExportSection } from "./ExportSection.tsx";
import { ImageSection } from "./ImageSection.tsx";
import { LinkSection } from "./LinkSection.tsx";
import { MarkdownSection } from "./MarkdownSection.tsx";
import "./share.css";

const ADDRESS = { "Where Rungs is hosted": AddressSection };

/** Each way of sharing, with its sections by title. */
const WAYS = {
  Permalink: { Permalink: LinkSection, ...ADDRESS, Export: ExportSection },
  Embed: { "Embed in your docs": EmbedSection, ...ADDRESS },
  Markdown: { Summary: MarkdownSection, ...ADDRESS },
  Image: { "The chart": ImageSection },
} satisfies Record<string, Record<string, ComponentType<PanelProps>>>;

type Way = keyof typeof WAYS;
const WAY_OPTIONS = (Object.keys(WAYS) as Way[]).map((value) => ({ value, label: value }));

export function ShareDialog({ onClose }: { onClose(): void }): ReactElement {
  const page = usePanelProps();
  const source = useDocument(sharedSource);
  // A refused command has a verdict to link to, but no plan to draw or export.
  const props = source && understand(source).plan ? page : undefined;
  const dialog = useRef<HTMLDialogElement>(null);
  const headingId = useId();
  const [way, setWay] = useState<Way>("Permalink");
  const [isShared, setShared] = useState({ baseline: true, traffic: true });
  const companions = nameCompanions(props ?? {});
  const shared = props && {
    ...props,
    baseline: isShared.baseline ? props.baseline : undefined,
    traffic: isShared.traffic ? props.traffic : undefined,
  };
  const isStale = useDocument(({ content }) => content.source !== source);
  useEffect(
    () => useDocument.subscribe(({ opened }, before) => opened !== before.opened && dialog.current?.close()),
    [],
  );
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} className="share" aria-labelledby={headingId} closedby="any" onClose={onClose}>
      <div className="share-header">
        <h2 id={headingId}>Share</h2>
        {shared && <Segmented label="Share as" value={way} options={WAY_OPTIONS} onChange={setWay} />}
        <Button variant="quiet" aria-label="Close" onClick={() => dialog.current?.close()}>
          <X aria-hidden="true" />
        </Button>
      </div>
      {isStale && (
        <Note tone="warning">The command gives no plan as it stands. This shares the last good picture.</Note>
      )}
      {companions.length > 0 && (
        <fieldset className="share-choices share-companions">
          <legend className="field-label">Also share</legend>
          {companions.map(({ id, name }) => (
            <label key={id}>
              <input
                type="checkbox"
                checked={isShared[id]}
                onChange={({ target }) => setShared({ ...isShared, [id]: target.checked })}
              />
              {name}
            </label>
          ))}
        </fieldset>
      )}
      {!shared && (
        <section className="share-section">
          <Note>vLLM refuses this command. Its link says so, without the words at fault.</Note>
          <LinkSection />
          <AddressSection />
        </section>
      )}
      {shared &&
        Object.entries<ComponentType<PanelProps>>(WAYS[way]).map(([title, Section]) => (
          <section key={title} className="share-section">
            <h3>{title}</h3>
            <Contained name={title} retryOn={shared.plan}>
              <Section {...shared} />
            </Contained>
          </section>
        ))}
    </dialog>
  );
}
