export function roundUp(value: number, multiple: number): number {
  return Math.ceil(value / multiple) * multiple;
}

export function roundDown(value: number, multiple: number): number {
  return Math.floor(value / multiple) * multiple;
}

export function leastCommonMultiple(first: number, second: number): number {
  let multiple = first;
  while (multiple % second !== 0) multiple += first;
  return multiple;
}
