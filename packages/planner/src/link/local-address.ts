/** Fixed, so that links made on one machine open on a colleague's. It spells RUNG on a keypad. */
export const DEFAULT_PORT = 7864;

/** Where the `rungs` command serves the dashboard. */
export function localAddress(port = DEFAULT_PORT): string {
  return `http://127.0.0.1:${port}/`;
}
