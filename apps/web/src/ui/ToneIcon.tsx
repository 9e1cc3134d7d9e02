import { CircleCheck, Info, OctagonX, TriangleAlert } from "lucide-react";
import { memo, type ReactElement } from "react";
import type { Tone } from "./tone.ts";

const ICONS = { neutral: Info, note: Info, good: CircleCheck, warning: TriangleAlert, error: OctagonX };

/** A shape for each tone, so that colour is never the only signal. */
export const ToneIcon = memo(function ToneIcon({ tone }: { tone: Tone }): ReactElement {
  const Icon = ICONS[tone];
  return <Icon className="tone-icon" aria-hidden="true" />;
});
