import { ChevronRight } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import "./Disclosure.css";

interface Props {
  summary: ReactNode;

  className?: string;
  children: ReactNode;
}

const CHEVRON = <ChevronRight aria-hidden="true" />;

/** Its children are rendered only while it is open, so a closed one costs a keystroke nothing. */
export function Disclosure({ summary, className = "", children }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <details className={`disclosure ${className}`} open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {CHEVRON}
        {summary}
      </summary>
      {open && <div className="disclosure-body">{children}</div>}
    </details>
  );
}
