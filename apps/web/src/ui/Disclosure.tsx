import { ChevronRight } from "lucide-react";
import { memo, type ReactElement, type ReactNode, useState } from "react";
import "./Disclosure.css";

interface Props {
  summary: ReactNode;
  className?: string;
  children: ReactNode;
}

const CHEVRON = <ChevronRight aria-hidden="true" />;

const Details = memo(function Details(props: Props & { open: boolean; onToggle(open: boolean): void }): ReactElement {
  const { summary, className = "", open, onToggle, children } = props;
  return (
    <details className={`disclosure ${className}`} open={open} onToggle={(event) => onToggle(event.currentTarget.open)}>
      <summary>
        {CHEVRON}
        {summary}
      </summary>
      {open && <div className="disclosure-body">{children}</div>}
    </details>
  );
});

/** Its children are rendered only while it is open, so a closed one costs a keystroke nothing. */
export function Disclosure({ summary, className, children }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <Details summary={summary} className={className} open={open} onToggle={setOpen}>
      {open && children}
    </Details>
  );
}
