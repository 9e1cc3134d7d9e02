import type { ReactElement, ReactNode } from "react";
import "./ModeBadge.css";
import { MODES, type Mode, modeBackground } from "./modes.ts";

/** A mode's swatch and its name, or `children` in place of the name. */
export function ModeBadge({ mode, children }: { mode: Mode; children?: ReactNode }): ReactElement {
  return (
    <span className="mode-badge">
      <span className="mode-badge-swatch" style={{ background: modeBackground(mode) }} />
      {children ?? MODES[mode].label}
    </span>
  );
}
