import type { TABS, View } from "@rungs/planner/link";
import { create } from "zustand";
import { setView } from "./actions.ts";

export type Tab = (typeof TABS)[number];

/** Something outside the tabs asked for one. They scroll into view as soon as they are on the page. */
export const useTabCalls = create<{ isPending: boolean }>(() => ({ isPending: false }));

export function showTab(tab: Tab, view: View = {}): void {
  setView({ ...view, tab });
  useTabCalls.setState({ isPending: true });
}

/** `onView` for the panels above the tabs. */
export function changeView(change: View): void {
  if (change.tab) showTab(change.tab, change);
  else setView(change);
}
