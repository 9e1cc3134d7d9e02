import type { InputError } from "@rungs/planner/deployment";
import { create } from "zustand";

/** A folder, or several files, that the operator dropped. It is kept in memory only. */
export interface Folder {
  name: string;
  /** By path. An error stands for a file that could not be read. */
  files: ReadonlyMap<string, string | InputError>;
  /** Tells it from one that was dropped before. */
  id: number;
}

export const FOLDER_BUTTON_ID = "folder-button";

export const useFolder = create<{ folder?: Folder; isShown: boolean }>(() => ({ isShown: false }));

export function showFolder(isShown: boolean): void {
  useFolder.setState({ isShown });
  if (!isShown) document.getElementById(FOLDER_BUTTON_ID)?.focus();
}
