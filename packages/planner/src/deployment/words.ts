const NUMBER = new Intl.NumberFormat("en-US", { maximumFractionDigits: 1 });

export const LIST = new Intl.ListFormat("en-GB");

/** 2048 as "2,048". */
export function formatNumber(value: number): string {
  // Most numbers are whole, and Intl is slow.
  if (!Number.isSafeInteger(value)) return NUMBER.format(value);
  return Math.abs(value) < 1000
    ? String(value)
    : `${formatNumber(Math.trunc(value / 1000))},${String(value).slice(-3)}`;
}

/** Most titles have none, but one that is a reader's message does. */
export function withoutFullStop(title: string): string {
  return title.trim().replace(/\.$/, "");
}

/** "1 graph", "2 graphs". */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(amount)} ${amount === 1 ? noun : plural}`;
}

/** "17" or "17 to 20". */
export function formatRange(from: number, to: number): string {
  return from === to ? formatNumber(from) : `${formatNumber(from)} to ${formatNumber(to)}`;
}

/** "1, 2, 4", with the middle of a long list left out. */
export function formatSizes(sizes: readonly number[], most = 8): string {
  if (sizes.length <= most) return sizes.join(", ");
  return `${sizes.slice(0, most - 3).join(", ")} … ${sizes.slice(-2).join(", ")}`;
}
