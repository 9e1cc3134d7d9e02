import { ChevronDown } from "lucide-react";
import { type ReactElement, useId } from "react";
import { sourceOf } from "../../store/document.ts";
import { open, useDocument } from "../../store/store.ts";
import { Badge, Button } from "../../ui/index.ts";
import { EXAMPLES } from "./examples.ts";
import "./ExamplesMenu.css";

export function ExamplesMenu(): ReactElement {
  const id = useId();
  const shown = useDocument(({ content }) => EXAMPLES.find(({ text }) => text === content.source.text));
  return (
    <>
      <Button variant="quiet" popoverTarget={id}>
        Examples
        <ChevronDown aria-hidden="true" />
      </Button>
      <ul id={id} className="examples" popover="auto" aria-label="Examples">
        {EXAMPLES.map((example) => (
          <li key={example.title}>
            <button
              type="button"
              popoverTarget={id}
              popoverTargetAction="hide"
              aria-current={example === shown}
              onClick={() => open({ source: sourceOf(example.text) })}
            >
              <strong>{example.title}</strong>
              <Badge>{example.platform}</Badge>
              <span className="examples-lesson">{example.lesson}</span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
