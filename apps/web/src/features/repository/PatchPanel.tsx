import { count, formatNumber } from "@rungs/planner/deployment";
import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "../../ui/Button.tsx";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { download } from "../../ui/download.ts";
import { Panel } from "../../ui/Panel.tsx";
import type { Patch } from "./patch.ts";

const MOST_LINES = 400;
const MOST_NOTES = 50;
const LINE_CLASSES: Record<string, string> = { "+": "repository-added", "-": "repository-removed", "@": "muted" };

export function PatchPanel({
  patch: { text, fixes, files, notes },
  isMove,
}: {
  patch: Patch;
  isMove: boolean;
}): ReactElement {
  const lines = text.split("\n", MOST_LINES);
  const tools = text && (
    <>
      <CopyButton size="small" text={() => text} />
      <Button size="small" variant="primary" onClick={() => download(new Blob([text]), "rungs.patch")}>
        <Download aria-hidden="true" />
        Download rungs.patch
      </Button>
    </>
  );
  return (
    <Panel title="Patch" tools={tools}>
      <p role="status">
        {text ? (
          <>
            {count(fixes, "fix", "fixes")} in {count(files, "file")}. In the folder, run{" "}
            <code>git apply rungs.patch</code>.
          </>
        ) : isMove ? (
          "The move needs no edit that Rungs can make."
        ) : (
          "No error or warning has a fix to apply."
        )}
      </p>
      {notes.length > 0 && (
        <ul className="repository-notes">
          {notes.slice(0, MOST_NOTES).map((note, index) => (
            <li key={index}>{note}</li>
          ))}
          {notes.length > MOST_NOTES && <li>And {formatNumber(notes.length - MOST_NOTES)} more.</li>}
        </ul>
      )}
      {text && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <section className="repository-patch" aria-label="The patch's text" tabIndex={0}>
          <pre>
            {lines.map((line, index) => (
              <span
                key={index}
                className={/^(?:---|\+\+\+) /.test(line) ? "repository-file" : LINE_CLASSES[line.charAt(0)]}
              >
                {`${line}\n`}
              </span>
            ))}
            {lines.length === MOST_LINES && "… The rest is in the download."}
          </pre>
        </section>
      )}
    </Panel>
  );
}
