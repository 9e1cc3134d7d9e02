import { formatNumber } from "@rungs/planner/deployment";
import { type ReactElement, useState } from "react";
import { Button } from "../../ui/index.ts";

interface Props<Item> {
  kind: "added" | "moved" | "dropped" | "final";
  label: string;
  items: readonly Item[];
  text(item: Item): string;
}

const HEAD = 8;
const TAIL = 2;

/** Sizes as chips. A long list shows its ends, and opens as one run of text, so its length costs no elements. */
export function Chips<Item>({ kind, label, items, text }: Props<Item>): ReactElement | null {
  const [open, setOpen] = useState(false);
  if (items.length === 0) return null;
  const hidden = items.length - HEAD - TAIL;
  const folds = hidden > 2;
  const chips = (part: readonly Item[]): ReactElement[] =>
    [...new Set(part.map(text))].map((words) => (
      <span key={words} className={`why-chip why-chip-${kind}`}>
        {words}
      </span>
    ));
  return (
    <div className="why-line">
      <span className="why-label">{label}</span>
      <div className="why-chips">
        {chips(folds ? items.slice(0, HEAD) : items)}
        {folds && (
          <Button size="small" variant="quiet" aria-expanded={open} onClick={() => setOpen(!open)}>
            {open ? "fewer" : `${formatNumber(hidden)} more`}
          </Button>
        )}
        {folds && chips(items.slice(-TAIL))}
        {folds && open && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a long list
          <p className="why-all" tabIndex={0}>
            {items.map(text).join(", ")}
          </p>
        )}
      </div>
    </div>
  );
}
