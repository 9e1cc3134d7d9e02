import isEqual from "fast-deep-equal";

/**
 * Remembers the latest result for each subject, while the other arguments hold the same values. The baseline and the
 * traffic outlast a key, so their series are made once, and a layer sees at a glance that they are as they were.
 */
export function kept<Subject extends object, Rest extends unknown[], Result>(
  make: (subject: Subject, ...rest: Rest) => Result,
): typeof make {
  const latest = new WeakMap<Subject, { rest: Rest; result: Result }>();
  return (subject, ...rest) => {
    const known = latest.get(subject);
    if (known && isEqual(known.rest, rest)) return known.result;
    const result = make(subject, ...rest);
    latest.set(subject, { rest, result });
    return result;
  };
}
