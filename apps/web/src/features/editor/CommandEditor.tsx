import { FileUp, FolderOpen } from "lucide-react";
import { memo, type ReactElement, useRef } from "react";
import { currentSource } from "../../store/actions.ts";
import { judgedSource } from "../../store/resting.ts";
import { useDocument } from "../../store/store.ts";
import { understand } from "../../store/understand.ts";
import { Button, CopyButton } from "../../ui/index.ts";
import { takeFiles, takeTree } from "../intake/take-files.ts";
import { CommandBox } from "./CommandBox.tsx";
import { LaunchSwitcher } from "./LaunchSwitcher.tsx";
import { Remarks } from "./Remarks.tsx";
import "./editor.css";

const COMMAND_KEY = /Mac|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";

function Open({ what }: { what: "file" | "folder" }): ReactElement {
  const Icon = what === "file" ? FileUp : FolderOpen;
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        size="small"
        variant="quiet"
        aria-label={`Open ${what}`}
        title={`Open a ${what}`}
        onClick={() => input.current?.click()}
      >
        <Icon aria-hidden="true" />
        {what === "file" ? "File" : "Folder"}
      </Button>
      <input
        ref={input}
        type="file"
        multiple
        {...(what === "folder" && { webkitdirectory: "" })}
        hidden
        onChange={({ target }) => {
          if (what === "file") takeFiles(target.files);
          else takeTree([...(target.files ?? [])]);
          target.value = "";
        }}
      />
    </>
  );
}

export const CommandEditor = memo(function CommandEditor(): ReactElement {
  const format = useDocument((state) => understand(judgedSource(state)).checked?.format);
  return (
    <div className="editor">
      <header className="editor-header">
        <h2>Launch command</h2>

        <Open what="file" />
        <Open what="folder" />
        <CopyButton size="small" variant="quiet" text={() => currentSource().text} />
      </header>
      <LaunchSwitcher />
      <CommandBox />
      <p className="editor-footer">
        <span className="editor-format">{format}</span>
        <span className="editor-keys">
          <kbd>Ctrl+Space</kbd> complete · <kbd>{COMMAND_KEY}+I</kbd> explain · <kbd>{COMMAND_KEY}+.</kbd> fix
        </span>
      </p>
      <Remarks />
    </div>
  );
});
