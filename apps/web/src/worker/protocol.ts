/** Tells the page what share of a job is done, from 0 to 1. */
export type Report = (share: number) => void;

/** An `InputError` travels as data, since a thrown one would lose its class and its line. */
export type Outcome = { result: unknown } | { refusal: { message: string; line?: number; field?: string } };

export type RunInWorker = (name: string, input: unknown, report: Report) => Promise<Outcome>;
