import { localAddress } from "@rungs/planner/link";
import { create } from "zustand";
import { persist } from "zustand/middleware";
import { fragmentOf } from "../../store/links.ts";
import { useDocument } from "../../store/store.ts";
import type { Companions } from "./companions.ts";

/** Where the team hosts Rungs, as typed. It is remembered in this browser, and is no part of the document. */
export const useTeamAddress = create<{ typed: string }>()(persist(() => ({ typed: "" }), { name: "rungs-address" }));

/** Where `rungs` serves the page by default. */
const LOCAL_SERVER = localAddress();

export function pageAddress(): string {
  return location.href.replace(/[?#].*/s, "");
}

/** The address of a page on disk holds the sender's own folders, so it goes into nothing that is shared. */
export function ownAddress(): string {
  return location.protocol === "file:" ? LOCAL_SERVER : pageAddress();
}

/** A page's address as people type it: a folder may lack its last slash. Undefined where it is no web or file address. */
export function parseAddress(typed: string): string | undefined {
  if (!/^(https?|file):\/\//i.test(typed.trim()) || !URL.canParse(typed)) return undefined;
  const address = new URL(typed).href.replace(/[?#].*/s, "");
  return /(\/|\.html?)$/.test(address) ? address : `${address}/`;
}

/** The address that links are made against, and the fragment, with its `#`, of the document with these companions. */
export function useShareAddress({ baseline, traffic }: Companions): { address: string; fragment: string } {
  const { typed } = useTeamAddress();
  const page = useDocument();
  const content = { ...page.content, baseline: baseline && page.content.baseline, traffic };
  return { address: parseAddress(typed) ?? ownAddress(), fragment: `#${fragmentOf({ ...page, content })}` };
}
