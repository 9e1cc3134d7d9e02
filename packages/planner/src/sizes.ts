export function roundUp(value: number, multiple: number): number {
  return Math.ceil(value / multiple) * multiple;
}

export function leastCommonMultiple(first: number, second: number): number {
  let [divisor, rest] = [first, second];
  while (rest !== 0) [divisor, rest] = [rest, divisor % rest];
  return (first / divisor) * second;
}

export function ascending(sizes: Iterable<number>): number[] {
  const list = [...sizes];
  if (list.every((size, index) => index === 0 || size > (list[index - 1] as number))) return list;
  return list.sort((left, right) => left - right).filter((size, index, all) => size !== all[index - 1]);
}

/** The largest size of an ascending list; 0 if it is empty. */
export function top(ladder: readonly number[]): number {
  return ladder.at(-1) ?? 0;
}

/** The smallest size of an ascending list that holds `tokens`. */
export function nextRung(ladder: readonly number[], tokens: number): number | undefined {
  let low = 0;
  let high = ladder.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ladder[middle] as number) < tokens) low = middle + 1;
    else high = middle;
  }
  return ladder[low];
}

export function hasRung(ladder: readonly number[], size: number): boolean {
  return nextRung(ladder, size) === size;
}

/** `from`, `from + step` and so on, as far as `to`. */
export function range(from: number, to: number, step = 1): number[] {
  const values: number[] = [];
  for (let value = from; value <= to; value += step) values.push(value);
  return values;
}

export function largest<Item>(items: readonly Item[], size: (item: Item) => number): number {
  return items.reduce((most, item) => Math.max(most, size(item)), 0);
}

export function roundDown(value: number, multiple: number): number {
  return value - (value % multiple);
}
