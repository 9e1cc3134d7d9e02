import { InputError } from "@rungs/planner/deployment";
import { quoted } from "../amounts.ts";

const PLAIN = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
/** One mark before three digits: thousands to some, a fraction to others. */
const DOUBTFUL = /^[1-9]\d{0,2}([.,])(\d{3})$/;
const GROUPED = /^[1-9]\d{0,2}([.,'’\s])\d{3}(?:\1\d{3})*(?:(?!\1)[.,](\d+))?$/;

function settleDoubt(text: string, [, mark, digits]: RegExpExecArray, delimiter: string, whole: boolean): number {
  const thousands = Number(text.replace(/[.,]/, ""));
  if (whole && digits !== "000") return thousands;
  // Where commas part the cells, the point is the decimal mark. Where semicolons do, the comma usually is.
  if (delimiter === ",") return mark === "," ? thousands : Number(text);
  if (delimiter === ";" && mark === ",") return thousands / 1000;
  if (whole) return thousands;
  if (mark === ".") return Number(text);
  throw new InputError(
    `${quoted(text)} may be ${thousands} or ${thousands / 1000}. Export it without thousands marks.`,
  );
}

/** A number as a spreadsheet of any locale writes it, or NaN. `whole` says that the column counts things. */
export function parseNumber(cell: string, delimiter: string, whole: boolean): number {
  if (cell.length > 40) return Number.NaN;
  if (/^\d+$/.test(cell)) return Number(cell);
  const text = cell.normalize("NFKC");
  const doubtful = DOUBTFUL.exec(text);
  if (doubtful) return settleDoubt(text, doubtful, delimiter, whole);
  if (PLAIN.test(text)) return Number(text);
  const grouped = GROUPED.exec(text);
  if (grouped) return Number(text.replace(/\D/g, "")) / 10 ** (grouped[2]?.length ?? 0);
  const pointed = text.replace(",", ".");
  return PLAIN.test(pointed) ? Number(pointed) : Number.NaN;
}
