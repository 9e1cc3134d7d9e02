import type { ReactElement, ReactNode } from "react";
import { type Tone, toneClass } from "./tone.ts";
import "./Badge.css";

interface Props {
  tone?: Tone;
  title?: string;
  children: ReactNode;
}

export function Badge({ tone = "neutral", title, children }: Props): ReactElement {
  return (
    <span className={`badge ${toneClass(tone)}`} title={title}>
      {children}
    </span>
  );
}
