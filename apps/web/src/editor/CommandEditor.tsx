import { FolderOpen } from "lucide-react";
import { memo, type ReactElement, useRef } from "react";
import { useShallow } from "zustand/react/shallow";
import { takeFiles } from "../intake/take-in.ts";
import { currentSource, selectLaunch } from "../store/actions.ts";
import { useDocument } from "../store/store.ts";
import { understand } from "../store/understand.ts";
import { Button, CopyButton, Segmented, Select } from "../ui/index.ts";
import { CommandBox } from "./CommandBox.tsx";
import { Remarks } from "./Remarks.tsx";
import "./editor.css";

const MOST_SIDE_BY_SIDE = 4;

function LaunchSwitcher(): ReactElement | null {
  const labels = useDocument(
    useShallow(({ content }) =>
      understand(content.source).launches.map(({ label }, index) =>
        label ? `${index + 1}. ${label}` : `Launch ${index + 1}`,
      ),
    ),
  );
  const selected = useDocument(({ content }) => content.source.launch);
  if (labels.length < 2) return null;
  const Switch = labels.length > MOST_SIDE_BY_SIDE ? Select : Segmented;
  return (
    <Switch
      label="Launch shown"
      value={String(selected < labels.length ? selected : 0)}
      options={labels.map((label, index) => ({ value: String(index), label }))}
      onChange={(value) => selectLaunch(Number(value))}
    />
  );
}

function OpenFile(): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button size="small" variant="quiet" onClick={() => input.current?.click()}>
        <FolderOpen aria-hidden="true" />
        Open file
      </Button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          takeFiles(target.files);
          target.value = "";
        }}
      />
    </>
  );
}

export const CommandEditor = memo(function CommandEditor(): ReactElement {
  const format = useDocument(({ content }) => understand(content.source).format);
  return (
    <div className="editor">
      <header className="editor-header">
        <h2>Launch command</h2>
        <span className="editor-format">{format}</span>
        <OpenFile />
        <CopyButton size="small" variant="quiet" text={() => currentSource().text} />
      </header>
      <LaunchSwitcher />
      <CommandBox />
      <Remarks />
    </div>
  );
});
