import { QueryClient } from "@tanstack/react-query";

/** All work is pure and local: a result never ages, a failure would only repeat, and being offline is no reason to wait. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { staleTime: Infinity, gcTime: 60_000, retry: false, networkMode: "always", structuralSharing: false },
  },
});
