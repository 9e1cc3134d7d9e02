import { unquoted } from "../../text/quoting.ts";
import type { Text } from "../../text/text.ts";
import { isUnknown } from "../../text/unknown.ts";

/** A pattern in which what was quoted stands for itself. Undefined where it is unknown, or needs more than `matchesGlob`. */
export function patternOf({ value: whole, pieces }: Text): string | undefined {
  if (isUnknown(whole) || /[(\\]|\[[:\]]/.test(whole)) return undefined;
  const parts = pieces.map(({ value, quote, source, from }) =>
    quote === unquoted && source.value[from] !== "\\" ? value : value.replace(/[*?[]/g, "[$&]"),
  );
  return pieces.length === 0 ? whole : parts.join("");
}
/** Matches a shell pattern of `*`, `?` and `[…]`, in time bounded by the product of the lengths. */
export function matchesGlob(pattern: string, text: string): boolean {
  const atoms = pattern.match(/\[[^\]]{1,64}\]|./gs) ?? [];
  let atom = 0;
  let star = -1;
  let resume = 0;
  for (let at = 0; at < text.length; ) {
    if (atoms[atom] === "*") [star, resume] = [atom++, at];
    else if (matchesOne(atoms[atom], text.charAt(at))) [atom, at] = [atom + 1, at + 1];
    else if (star < 0) return false;
    else [atom, at] = [star + 1, ++resume];
  }
  return atoms.slice(atom).every((rest) => rest === "*");
}

function matchesOne(atom: string | undefined, character: string): boolean {
  if (atom === undefined || atom.length === 1) return atom === "?" || atom === character;
  const negated = /^\[[!^]/.test(atom);
  const ranges = atom.slice(negated ? 2 : 1, -1).match(/.-.|./gs) ?? [];
  return (
    negated !== ranges.some((range) => range.charAt(0) <= character && character <= range.charAt(range.length - 1))
  );
}
