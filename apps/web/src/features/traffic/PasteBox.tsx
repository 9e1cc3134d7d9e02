import { type ClipboardEvent, type ReactElement, useEffect, useState } from "react";
import { Button } from "../../ui/index.ts";
import { useTrafficIntake } from "./intake.ts";

/** A text box crawls under a long log, so a longer paste is read at once, without being shown. */
const LONGEST_SHOWN = 2000;

/** Stays open until its text has been read, so that a mistake in it can be mended. */
export function PasteBox({ onClose }: { onClose(): void }): ReactElement {
  const offer = useTrafficIntake((state) => state.offer);
  const [text, setText] = useState("");
  useEffect(() => useTrafficIntake.subscribe(({ wanted }) => wanted && onClose()), [onClose]);

  function paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData.getData("text");
    if (text !== "" || pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    offer(pasted);
  }

  return (
    <div className="traffic-paste">
      <textarea
        // biome-ignore lint/a11y/noAutofocus: it has just been opened in order to paste into it
        autoFocus
        aria-label="Traffic as text"
        placeholder={"requests,steps\n8,1200\n12,3400"}
        spellCheck={false}
        wrap="off"
        value={text}
        onChange={(event) => setText(event.target.value)}
        onPaste={paste}
      />
      <div className="traffic-buttons">
        <Button size="small" variant="primary" disabled={text.trim() === ""} onClick={() => offer(text)}>
          Read it
        </Button>
        <Button size="small" variant="quiet" onClick={onClose}>
          Close
        </Button>
      </div>
    </div>
  );
}
