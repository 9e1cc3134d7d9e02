import type { TABS, View } from "@rungs/planner/link";
import { create } from "zustand";
import { setView } from "./actions.ts";

export type Tab = (typeof TABS)[number];

/** Counts the times that something outside the tabs asked for one. The tabs then scroll into view. */
export const useTabCalls = create<{ calls: number }>(() => ({ calls: 0 }));

export function showTab(tab: Tab, view: View = {}): void {
  setView({ ...view, tab });
  useTabCalls.setState(({ calls }) => ({ calls: calls + 1 }));
}

/** `onView` for the panels above the tabs. */
export function changeView(change: View): void {
  if (change.tab) showTab(change.tab, change);
  else setView(change);
}
