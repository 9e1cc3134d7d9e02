import type { Deployment } from "@rungs/planner/deployment";
import { unlessInvalid } from "@rungs/planner/deployment";
import { type Plan, plan } from "@rungs/planner/engines";
import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { useStore } from "zustand";
import { useShallow } from "zustand/react/shallow";
import { PANEL_ACTIONS, setView } from "./actions.ts";
import type { PanelProps } from "./panel-props.ts";
import { judgedSource } from "./resting.ts";
import { reconsider, useDocument } from "./store.ts";
import { type Understanding, understand } from "./understand.ts";

/** What the text says, however broken. */
export function useUnderstanding(): Understanding {
  return useDocument((state) => understand(judgedSource(state)));
}

/** What the page draws: the same, unless the text is half typed. */
export function useLastGood(): Understanding | undefined {
  return useDocument(({ lastGood }) => lastGood && understand(lastGood));
}

/** Waits for the parsers that the document needs, then has it read again. Call it once, above the panels. */
export function useParsers(): void {
  const waiting = useDocument(({ content, lastGood }) =>
    [content.source, lastGood].find((source) => source && understand(source).loading),
  );
  useQuery({
    queryKey: ["parsers", waiting?.text],
    enabled: waiting !== undefined,
    // The same text can come again as a new source, which must be waited for too.
    staleTime: 0,
    gcTime: 0,
    queryFn: async () => {
      // One parser can lead to the next: YAML that holds a shell script.
      while (waiting && understand(waiting).loading) await understand(waiting).loading;
      reconsider();
      return true;
    },
  });
}

/** A link can hold a baseline that cannot be planned. The deployment is still worth showing. */
function planBaseline(baseline: Deployment | undefined): Plan | undefined {
  return baseline && unlessInvalid(() => plan(baseline));
}

/** The same object until something in it changes. Undefined until the document has given a plan. */
export function usePanelProps(store = useDocument): PanelProps | undefined {
  const { shown, status, pinned, traffic, view, log, observed } = useStore(
    store,
    useShallow(({ content, view, lastGood }) => {
      const good = lastGood && understand(lastGood);
      const beside = content.source.log;
      const log = good?.observed ?? (beside?.launch === good?.index ? beside?.imported.observed : undefined);
      // After an edit, a log that does not count its graphs gives nothing to scale its costs by.
      const observed = good?.observed ?? (log?.graph_counts && log);
      const status = good?.verdict.status ?? "unknown";
      return { shown: good?.plan, status, pinned: content.baseline, traffic: content.traffic, view, log, observed };
    }),
  );
  const baseline = useMemo(() => planBaseline(pinned), [pinned]);
  return useMemo(
    () =>
      shown && { plan: shown, status, baseline, traffic, log, observed, view, onView: setView, actions: PANEL_ACTIONS },
    [shown, status, baseline, traffic, log, observed, view],
  );
}

/** Whether the command was edited after the start-up log beside it came. */
export function useLogIsOutdated(): boolean {
  return useDocument(({ content: { source } }) => source.log !== undefined && source.log.text !== source.text);
}
