import type { TokenSplit } from "@rungs/planner/step";

/** In the order in which a bar draws them. */
export const TOKEN_KINDS: readonly { kind: keyof TokenSplit; label: string }[] = [
  { kind: "real", label: "Real" },
  { kind: "dummy", label: "Dummy batch" },
  { kind: "sequence", label: "Sequence parallelism" },
  { kind: "graph", label: "Graph padding" },
  { kind: "ranks", label: "Other ranks" },
];
