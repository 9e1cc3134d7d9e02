import type { ReactElement, ReactNode } from "react";
import { type Tone, ToneIcon, toneClass } from "../../ui/index.ts";
import "./verdict.css";

interface Props {
  tone: Tone;
  /** The small line above the headline. */
  subject: ReactNode;
  headline: string;
  figures: string[];
  action?: ReactNode;
  children?: ReactNode;
}

export function VerdictCard({ tone, subject, headline, figures, action, children }: Props): ReactElement {
  return (
    <section className={`verdict ${toneClass(tone)}`} aria-label="Verdict" tabIndex={-1}>
      <ToneIcon tone={tone} />
      <div className="verdict-body">
        {subject}
        <div className="verdict-answer">
          <div className="verdict-words">
            <h2 aria-live="polite">{headline}</h2>
            <ul className="verdict-list verdict-figures">
              {figures.map((figure, index) => (
                <li key={index}>{figure}</li>
              ))}
            </ul>
          </div>
          {action}
        </div>
        {children}
      </div>
    </section>
  );
}
