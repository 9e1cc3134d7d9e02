/** Bad input, as opposed to a bug: the message is for the operator and is shown without a stack trace. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** The option path or deployment field at fault. */
  readonly field: string | undefined;
  /** The line of the operator's text, counted from 1. */
  readonly line: number | undefined;

  constructor(message: string, where: { field?: string; line?: number } = {}) {
    super(message);
    this.field = where.field;
    this.line = where.line;
  }
}

/** Nothing where the work meets bad input. */
export function unlessInvalid<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
