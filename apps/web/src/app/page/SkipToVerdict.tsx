import type { ReactElement } from "react";
import { Button } from "../../ui/index.ts";

function skip(): void {
  (document.querySelector<HTMLElement>(".verdict-fix") ?? document.querySelector<HTMLElement>(".verdict"))?.focus();
}

/** The whole form lies between the command and its verdict. Only the keyboard sees this way past it. */
export function SkipToVerdict(): ReactElement {
  return (
    <Button size="small" className="page-skip" onClick={skip}>
      Skip to the verdict
    </Button>
  );
}
