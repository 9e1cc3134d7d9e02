import { type Edit, formatSizes, givenValue, type Json, type OptionPath } from "../../../deployment/index.ts";
import { SPECULATION_PATHS } from "../../../deployment/speculation.ts";
import type { Change, Examination, Remedy } from "../../core/finding.ts";
import type { GraphMode } from "../../core/types.ts";
import { BACKEND, EAGER_DRAFTER, FLASHCOMM, MODE, type Paths, SEQUENCE_PARALLEL } from "../paths.ts";

/** `compilation_config.cudagraph_mode` as "cudagraph_mode". A key that means little alone keeps its parent. */
function shortName(path: string): string {
  const keys = path.split(".");
  return keys.slice(/\.(mode|level|method|enabled|backend|enforce_eager|[td]p_size)$/.test(path) ? -2 : -1).join(".");
}

export function describeEdit({ path, value }: Edit): string {
  const name = shortName(path);
  if (value === null) return `Remove ${name}`;
  if (typeof value === "boolean") return `Turn ${name} ${value ? "on" : "off"}`;
  return `Set ${name} to ${Array.isArray(value) ? formatSizes(value.map(Number)) : value}`;
}

/** Sets an option where the operator gave it, or else in the last of its places. */
export function set(
  places: OptionPath | Paths,
  wanted: Json | ((examination: Examination) => Json | undefined),
): Remedy {
  return (examination) => {
    const path = typeof places === "string" ? places : (places.find(examination.isGiven) ?? places.at(-1));
    const value = typeof wanted === "function" ? wanted(examination) : wanted;
    if (!path || value === undefined || value === givenValue(examination.plan.deployment, path)) return undefined;
    return { summary: describeEdit({ path, value }), edits: [{ path, value }] };
  };
}

/** Removes those of the options that were given. */
export function remove(...paths: string[]): Remedy {
  return ({ isGiven }) => {
    const given = paths.filter(isGiven);
    if (given.length === 0) return undefined;
    return {
      summary: `Remove ${given.map(shortName).join(" and ")}`,
      edits: given.map((path) => ({ path, value: null })),
    };
  };
}

/** Each option alone, in this order. */
export function removeEach(...paths: string[]): Remedy[] {
  return paths.map((path) => remove(path));
}

export function when(applies: (examination: Examination) => unknown, remedy: Remedy): Remedy {
  return (examination) => (applies(examination) ? remedy(examination) : undefined);
}

/** The same effect in fewer edits: a later edit replaces an earlier one of the same option, or of a key inside it. */
export function mergeEdits(edits: readonly Edit[]): Edit[] {
  return edits.filter(
    ({ path }, index) => !edits.some((later, position) => position > index && `${path}.`.startsWith(`${later.path}.`)),
  );
}

/** One fix for several. Where two write the same option, their summaries give way to the value that it ends with. */
export function joinChanges(fixes: readonly Change[]): Change {
  const all = fixes.flatMap((fix) => fix.edits);
  const edits = mergeEdits(all);
  const isAlone = ({ path }: Edit): boolean => all.filter((edit) => edit.path === path).length === 1;
  const steps = fixes.flatMap((fix) =>
    fix.edits.every((edit) => isAlone(edit) && edits.includes(edit))
      ? fix.summary
      : fix.edits.filter((edit) => edits.includes(edit)).map(describeEdit),
  );
  const clauses = steps.map((step, index) => (index === 0 ? step : step.charAt(0).toLowerCase() + step.slice(1)));
  const last = clauses.pop();
  return { summary: clauses.length > 0 ? `${clauses.join(", ")}, and ${last}` : (last ?? ""), edits };
}

export function together(...remedies: Remedy[]): Remedy {
  return (examination) => {
    const fixes = remedies.flatMap((remedy) => remedy(examination) ?? []);
    return fixes.length > 0 ? joinChanges(fixes) : undefined;
  };
}

export function useMode(mode: GraphMode): Remedy {
  return set(MODE, mode);
}

export const eagerDrafter: Remedy = set(EAGER_DRAFTER, true);
export const noSpeculation: Remedy = remove(...SPECULATION_PATHS);
export const noSequenceParallel: Remedy = remove(...SEQUENCE_PARALLEL);
export const noFlashComm: Remedy = remove(...FLASHCOMM);
/** On Ascend either option splits a step over the devices, so where both are given both may have to go. */
export const noStepSplitting: Remedy[] = [noFlashComm, noSequenceParallel, together(noFlashComm, noSequenceParallel)];
export const decodeOnly: Remedy = useMode("FULL_DECODE_ONLY");
export const piecewise: Remedy = useMode("PIECEWISE");
export const defaultBackend: Remedy = remove(...BACKEND);
