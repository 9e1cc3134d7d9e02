/** A log names this failure by what it shows, and every other by its finding's code. */
export function loggedFailure(code: string): string {
  return code === "spec-sp-conflict" ? "spec-tp-multiple" : code;
}
