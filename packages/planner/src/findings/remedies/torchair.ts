import { evenRequests, setRequests } from "./batching.ts";
import type { Remedy } from "./options.ts";

/** Enough to pass every remainder of the usual tensor parallel sizes. */
const NEIGHBOURS = 16;

/** The engine may add request slots of its own, so the count that comes out even is found by trying the neighbours. */
export const spareSlotRequests: Remedy[] = [1, -1].flatMap((direction) =>
  Array.from({ length: NEIGHBOURS }, (_, index) =>
    setRequests((facts) => (index < evenRequests(facts) ? facts.max_num_seqs + direction * (index + 1) : 0)),
  ),
);
