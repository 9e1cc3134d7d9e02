/** As Python's `int` reads it. */
export function readInteger(text: string): number | undefined {
  const trimmed = text.trim();
  return /^[+-]?\d[\d_]*$/.test(trimmed) && !/__|_$/.test(trimmed) ? Number(trimmed.replaceAll("_", "")) : undefined;
}

/** `8k` is 8000 and may have decimals; `8K` is 8192 and may not. */
export function readSuffixedInteger(text: string): number | undefined {
  const [, digits, suffix] = /^(\d+(?:\.\d+)?)([kmgt])$/i.exec(text.trim()) ?? [];
  if (digits === undefined || suffix === undefined) return readInteger(text);
  const power = "kmgt".indexOf(suffix.toLowerCase()) + 1;
  if (suffix === suffix.toLowerCase()) return Math.trunc(Number(digits) * 1000 ** power);
  return digits.includes(".") ? undefined : Number(digits) * 1024 ** power;
}
