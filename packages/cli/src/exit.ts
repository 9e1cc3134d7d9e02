import { isFileFault } from "@rungs/formats/repository";
import { InputError } from "@rungs/planner/deployment";
import { warn } from "./terminal.ts";

export const EXIT = { ok: 0, findings: 1, badInput: 2 } as const;

/** The worst exit code stands. */
export function exitWith(code: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), code);
}

/** Says what is wrong with the input, without a stack trace. Anything else is a bug, and is thrown on. */
export function reportBadInput(error: unknown): InputError {
  if (!(error instanceof InputError)) throw error;
  warn(`rungs: ${error.message}`);
  exitWith(EXIT.badInput);
  return error;
}

export function located(name: string, { message, line, field }: InputError): InputError {
  return new InputError(`${name}${line === undefined ? "" : `:${line}`}: ${message}`, { line, field });
}

/** What the system refused, as something wrong with the input. Any other error stays as it is. */
export function asInputError(error: unknown): unknown {
  const { syscall, message } = error as NodeJS.ErrnoException;
  // Node writes "ENOENT: no such file or directory, open 'x'".
  return syscall === undefined ? error : new InputError(`${message.replace(/^\w+: |, \w+( '.*)?$/g, "")}.`);
}

/** Runs the work, and puts the file and line in front of what it finds wrong with them. */
export async function inFile<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (thrown) {
    const error = asInputError(thrown);
    throw isFileFault(error) ? located(name, error) : error;
  }
}
