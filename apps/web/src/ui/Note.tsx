import type { ReactElement, ReactNode } from "react";
import { ToneIcon } from "./ToneIcon.tsx";
import { type Tone, toneClass } from "./tone.ts";
import "./Note.css";

interface Props {
  tone?: Tone;
  /** Buttons at the end of the note. */
  actions?: ReactNode;
  children: ReactNode;
}

/** A message in a tinted box. An error is announced. */
export function Note({ tone = "neutral", actions, children }: Props): ReactElement {
  return (
    <div className={`note ${toneClass(tone)}`} role={tone === "error" ? "alert" : undefined}>
      <ToneIcon tone={tone} />
      <div className="note-body">
        <div className="note-text">{children}</div>
        {actions && <div className="note-actions">{actions}</div>}
      </div>
    </div>
  );
}
