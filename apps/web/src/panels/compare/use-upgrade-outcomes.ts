import { type UpgradeOutcome, upgradeGrid, upgradeOutcome } from "@rungs/planner/compare";
import type { Deployment } from "@rungs/planner/deployment";
import { keepPreviousData, useQuery } from "@tanstack/react-query";

/** Long enough that nothing starts between the keystrokes of one value. */
const TYPING_PAUSE_MS = 150;

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Works out one cell a task, and gives up as soon as the deployment changes. Until then the last ones are `stale`. */
export function useUpgradeOutcomes(deployment: Deployment): { outcomes: UpgradeOutcome[]; stale: boolean } {
  const { data, isPlaceholderData, isPending } = useQuery({
    queryKey: ["upgrade", deployment],
    networkMode: "always",
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
    retry: false,
    throwOnError: true,
    structuralSharing: false,
    placeholderData: keepPreviousData,
    queryFn: async ({ signal }) => {
      const { releases, devices } = upgradeGrid(deployment);
      const outcomes: UpgradeOutcome[] = [];
      await pause(TYPING_PAUSE_MS);
      for (const target of releases.flatMap(({ id }) => devices.map((device) => ({ engine: id, device })))) {
        signal.throwIfAborted();
        const outcome = upgradeOutcome(deployment, target);
        if (outcome) outcomes.push(outcome);
        await pause(0);
      }
      return outcomes;
    },
  });
  return { outcomes: data ?? [], stale: isPlaceholderData || isPending };
}
