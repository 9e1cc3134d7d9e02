import type { TrafficReading } from "@rungs/formats/traffic";
import { create } from "zustand";
import { runJob } from "../../worker/index.ts";
import { queryClient } from "../../worker/query-client.ts";

/** A source that was read in this tab. Only its steps enter the document, so this is never saved or shared. */
export interface Loaded {
  id: number;
  name: string;
  reading: TrafficReading;
}

/** What steps are made from. */
export interface Recipe {
  loaded: Loaded;
  rate_scale: number;
  /** The operator's own time for each token of a reply. */
  token_ms?: number;
}

interface TrafficIntake {
  /** The source that is being read, and what share of it is done. */
  progress?: { name: string; share: number };
  failure?: { name: string; error: Error };
  /** Asked for, and not yet in the document. */
  wanted?: Recipe;
  /** Reads a log, an export or a trace off the main thread, in place of any that is still being read. */
  offer(source: File | string): void;
  /** Stops whatever is under way, and forgets the last failure. */
  cancel(): void;
}

const READING = "readTraffic";
let latest = 0;

export const useTrafficIntake = create<TrafficIntake>((set, get) => ({
  offer(source: File | string): void {
    get().cancel();
    const id = latest;
    const [name, blob] = typeof source === "string" ? ["Pasted text", new Blob([source])] : [source.name, source];
    const update = (change: Partial<TrafficIntake>): void => {
      if (id === latest) set(change);
    };
    const report = (share: number): void => get().progress && update({ progress: { name, share } });
    update({ progress: { name, share: 0 } });
    queryClient
      .fetchQuery({
        queryKey: [READING, id],
        queryFn: ({ signal }) => runJob(READING, blob, signal, report),
        gcTime: 0,
      })
      .then(
        (reading) => update({ progress: undefined, wanted: { loaded: { id, name, reading }, rate_scale: 1 } }),
        (error: Error) => update({ progress: undefined, failure: { name, error } }),
      );
  },

  cancel(): void {
    latest++;
    void queryClient.cancelQueries({ queryKey: [READING] });
    set({ progress: undefined, failure: undefined, wanted: undefined });
  },
}));
