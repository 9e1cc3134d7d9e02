import { readdirSync, readFileSync } from "node:fs";
import type { Edit } from "@rungs/planner/deployment";
import { type Launch, type ReadOptions, read } from "../../src/index.ts";

const FIXTURES = new URL("../../../../fixtures/", import.meta.url);

export function fixture(path: string): string {
  return readFileSync(new URL(path, FIXTURES), "utf8");
}

/** Commands, manifests and config files. Python, logs and traffic have tests of their own. */
export const LAUNCH_SAMPLES = readdirSync(new URL("samples/", FIXTURES)).filter((name) =>
  /\.(txt|sh|yaml|md)$/.test(name),
);

export function sample(number: string): string {
  return fixture(`samples/${LAUNCH_SAMPLES.find((name) => name.startsWith(number))}`);
}

export async function launchesOf(text: string, options?: ReadOptions): Promise<Launch[]> {
  const reading = await read(text, options);
  return reading.kind === "deployment" ? reading.launches : [];
}

export async function launchOf(text: string, options?: ReadOptions): Promise<Launch> {
  const [launch, ...others] = await launchesOf(text, options);
  if (!launch || others.length > 0) throw new Error(`Expected one launch, found ${launch ? others.length + 1 : 0}.`);
  return launch;
}

export async function edited(text: string, changes: Record<string, Edit["value"]>, index = 0): Promise<string> {
  const result = (await launchesOf(text))[index]?.rewrite(
    Object.entries(changes).map(([path, value]) => ({ path, value })),
  );
  if (!result || "refused" in result) throw new Error(result?.refused ?? "No launch.");
  return result.text;
}
