import { create } from "zustand";
import type { Tone } from "../ui/tone.ts";

/** What the page says about the operator's latest action. The next change of the command clears it. */
export interface Notice {
  tone: Tone;
  text: string;
  action?: { label: string; run(): void };
  /** The command was changed for the operator, who will want it back. */
  offersCopy?: boolean;
}

export const useNotice = create<{ notice?: Notice }>(() => ({}));

export function notify(notice: Notice): void {
  useNotice.setState({ notice });
}

export function notifyUnchanged(reason: string): void {
  notify({ tone: "error", text: `${reason} Nothing on the page was changed.` });
}

export function dismissNotice(): void {
  if (useNotice.getState().notice) useNotice.setState({ notice: undefined });
}
