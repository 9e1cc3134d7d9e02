import { readLaunches } from "../../launch/launches.ts";
import type { Paste } from "../../launch/paste.ts";
import type { Format } from "../../launch/types.ts";
import { onDemand } from "../../text/on-demand.ts";
import type { Text } from "../../text/text.ts";
import { withConfigFiles } from "../yaml/load.ts";

const reader = onDemand(() => import("./read-unit.ts"));

/** A script that writes a unit has commands above it. */
const OPENING = /^\uFEFF?(?:[ \t]*(?:[#;$].*)?\r?\n){0,200}[ \t]*\[(?:Unit|Service|Container|Install)\]/;

export function looksLikeUnit(text: string): boolean {
  return OPENING.test(text.slice(0, 2 ** 15));
}

export function findInUnit(unit: Text, paste: Paste): string {
  return reader().findInUnit(unit, paste);
}

export const systemdFormat: Format = {
  recognises: looksLikeUnit,
  isSure: true,
  read: (text, options) => readLaunches(text, findInUnit, withConfigFiles(options)),
};
