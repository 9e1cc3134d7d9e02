import { type ReactElement, useEffect, useRef, useState } from "react";
import {
  asTheme,
  DEFAULT_PANELS,
  EMBED_PANEL_IDS,
  EMBED_PANELS,
  type EmbedOptions,
  type EmbedPanel,
  embedQuery,
} from "../../store/embed-options.ts";
import type { PanelProps } from "../../store/panel-props.ts";
import { CopyButton, Segmented } from "../../ui/index.ts";
import { pageAddress, useShareAddress } from "./address.ts";
import { hostScriptSnippet, iframeSnippet } from "./snippets.ts";

const ACCESS = [
  { value: "read", label: "Read-only" },
  { value: "edit", label: "Editable" },
];
const THEMES = [
  { value: "auto", label: "Reader's theme" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];

function Preview({
  src,
  height,
  onHeight,
}: {
  src: string;
  height: number;
  onHeight(height: number): void;
}): ReactElement {
  const frame = useRef<HTMLIFrameElement>(null);
  useEffect(() => {
    const listen = ({ source, data }: MessageEvent): void => {
      const embed = frame.current?.contentWindow;
      if (source === embed && data?.type === "rungs:escape") frame.current?.closest("dialog")?.close();
      if (!embed || source !== embed || data?.type !== "rungs:height") return;
      onHeight(data.height);
      embed.postMessage({ type: "rungs:theme", theme: document.documentElement.dataset.theme }, "*");
    };
    addEventListener("message", listen);
    return () => removeEventListener("message", listen);
  }, [onHeight]);
  // A new frame for each address: changing one frame's address would add to the browser's history.
  return (
    <iframe key={src} ref={frame} className="share-preview" title="Preview of the embed" src={src} style={{ height }} />
  );
}

export function EmbedSection(props: PanelProps): ReactElement {
  const { address, fragment } = useShareAddress(props);
  const [options, setOptions] = useState<EmbedOptions>({ panels: DEFAULT_PANELS, editable: false });
  const [height, setHeight] = useState(600);
  const { panels, editable, theme } = options;
  const snippet = `${iframeSnippet(address, fragment, options, height)}\n${hostScriptSnippet(address)}`;
  const toggle = (panel: EmbedPanel): void =>
    setOptions({ ...options, panels: EMBED_PANEL_IDS.filter((each) => panels.includes(each) !== (each === panel)) });

  return (
    <>
      <fieldset className="share-choices">
        <legend className="field-label">Panels</legend>
        {EMBED_PANEL_IDS.map((panel) => (
          <label key={panel}>
            <input
              type="checkbox"
              checked={panels.includes(panel)}
              disabled={panels.join() === panel}
              onChange={() => toggle(panel)}
            />
            {EMBED_PANELS[panel]}
          </label>
        ))}
      </fieldset>
      <div className="share-row share-wraps">
        <Segmented
          label="Access"
          value={editable ? "edit" : "read"}
          options={ACCESS}
          onChange={(access) => setOptions({ ...options, editable: access === "edit" })}
        />
        <Segmented
          label="Theme"
          value={theme ?? "auto"}
          options={THEMES}
          onChange={(value) => setOptions({ ...options, theme: asTheme(value) })}
        />
        <CopyButton variant="primary" text={() => snippet}>
          Copy snippet
        </CopyButton>
      </div>
      <textarea className="share-text" aria-label="Embed snippet" readOnly rows={5} value={snippet} />
      <p className="field-message">
        The script fits the frame to its content and gives it your site's theme. A page with several frames needs it
        once.
      </p>
      <Preview src={pageAddress() + embedQuery(options) + fragment} height={height} onHeight={setHeight} />
    </>
  );
}
