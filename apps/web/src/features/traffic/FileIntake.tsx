import { INPUT_LIMITS, InputError } from "@rungs/planner/deployment";
import { ClipboardPaste, FileUp } from "lucide-react";
import { type DragEvent, memo, type ReactElement, useRef, useState } from "react";
import { Button, Note } from "../../ui/index.ts";
import { droppedTree } from "../intake/take-files.ts";
import { useTrafficIntake } from "./intake.ts";
import { PasteBox } from "./PasteBox.tsx";

function Progress({ name, share }: { name: string; share: number }): ReactElement {
  return (
    <div className="traffic-progress">
      <p>
        <span className="traffic-name">Reading {name}</span>
        <span className="muted">{Math.round(100 * share)}%</span>
      </p>
      <progress aria-label={`Reading ${name}`} value={share} />
      <Button size="small" onClick={useTrafficIntake.getState().cancel}>
        Cancel
      </Button>
    </div>
  );
}

/** Takes a dropped, chosen or pasted source of traffic. */
export const FileIntake = memo(function FileIntake({ arriving }: { arriving: string | undefined }): ReactElement {
  const { progress: reading, failure, offer, cancel } = useTrafficIntake();
  const progress = arriving === undefined ? reading : { name: arriving, share: 1 };
  const [pasting, setPasting] = useState(false);
  const [hovered, setHovered] = useState(false);
  const picker = useRef<HTMLInputElement>(null);

  function drag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setHovered(event.type === "dragover");
    const file = event.type === "drop" && !droppedTree(event.dataTransfer) && event.dataTransfer.files[0];
    if (file) offer(file);
  }

  return (
    <section
      className="traffic-way"
      aria-labelledby="traffic-measure"
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
    >
      <h3 id="traffic-measure" className="traffic-heading">
        Or bring what your server saw
      </h3>
      {progress && <Progress {...progress} />}
      {pasting && <PasteBox onClose={() => setPasting(false)} />}
      {!progress && !pasting && (
        <div className="traffic-drop" data-hovered={hovered}>
          <p>Drop a server log, a Prometheus or Grafana export, a benchmark result, a request trace or a histogram.</p>
          <div className="traffic-buttons">
            <Button size="small" onClick={() => picker.current?.click()}>
              <FileUp aria-hidden="true" /> Choose a file
            </Button>
            <Button size="small" onClick={() => setPasting(true)}>
              <ClipboardPaste aria-hidden="true" /> Paste text
            </Button>
            <span className="muted">
              Up to {INPUT_LIMITS.streamed_bytes / 2 ** 30} GiB. It never leaves your browser.
            </span>
          </div>
        </div>
      )}
      <input
        ref={picker}
        type="file"
        aria-label="Traffic file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) offer(target.files[0]);
          target.value = "";
        }}
      />
      {failure && (
        <Note
          tone="error"
          actions={
            <Button size="small" onClick={cancel}>
              Dismiss
            </Button>
          }
        >
          <strong>
            {failure.name}
            {failure.error instanceof InputError && failure.error.line && `, line ${failure.error.line}`}:
          </strong>{" "}
          {failure.error.message}
        </Note>
      )}
    </section>
  );
});
