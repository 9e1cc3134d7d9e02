import { type ReactElement, type ReactNode, useId } from "react";
import "./Panel.css";

interface Props {
  title: string;
  /** Controls at the right of the heading. */
  tools?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A card, and a region named by its heading. */
export function Panel({ title, tools, className = "", children }: Props): ReactElement {
  const headingId = useId();
  return (
    <section className={`panel ${className}`} aria-labelledby={headingId}>
      <header className="panel-header">
        <h2 id={headingId}>{title}</h2>
        {tools && <div className="panel-tools">{tools}</div>}
      </header>
      {children}
    </section>
  );
}
