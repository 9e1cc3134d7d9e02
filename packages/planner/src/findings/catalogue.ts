import { defineFinding, FAMILIES, type FindingCode, type FindingDefinition, RANKS } from "../engines/index.ts";

/** These are about what is not known of a deployment, whatever its family. */
// biome-ignore format: a table reads best with a few lines a row
const GENERAL_FINDINGS = [
  defineFinding({ code: "unproven-failure", severity: "warning", rank: "refusal", title: "Start-up may fail",
    cause: "A failure follows only from an assumption: the device, the kind of model or drafter, or a rule carried forward to a later release unverified. Its own code is in `also`.", advice: "Settle the assumption, or apply that failure's fix." }),
  defineFinding({ code: "assumption-matters", severity: "warning", rank: "start-risk", title: "The answer depends on an assumption",
    cause: "The command does not tell its device or its kind of model, and another candidate has an error or a warning that the one shown lacks.", advice: "Say which it is." }),
  defineFinding({ code: "command-rejected", severity: "error", rank: "refusal", title: "vLLM refuses the command",
    cause: "The release's own parser refuses an option or a value.", advice: "Correct it." }),
  defineFinding({ code: "logged-failure", severity: "error", rank: "refusal", title: "The log ends in a failure to start",
    cause: "The start-up log shows an error that stopped the server.", advice: "" }),
  defineFinding({ code: "out-of-scope", severity: "note", rank: "padding", title: "This build captures no graphs that Rungs plans",
    cause: "The command runs a CPU, TPU or XPU build of vLLM.", advice: "Rungs plans NVIDIA and AMD GPUs, and Ascend NPUs." }),
  defineFinding({ code: "input", severity: "note", rank: "padding", title: "A remark on the text",
    cause: "Part of the text cannot be read, or does not do what it seems to.", advice: "" }),
];

declare module "../engines/core/codes.ts" {
  interface DefinedCodes {
    general: (typeof GENERAL_FINDINGS)[number]["code"];
  }
}

/** Every finding, the most harmful first. Within a rank, a family's own come before those that it inherits. */
export const CATALOGUE: readonly FindingDefinition[] = [
  ...FAMILIES.toReversed().flatMap(({ findings }) => findings),
  ...GENERAL_FINDINGS,
].sort((first, second) => RANKS.indexOf(first.rank) - RANKS.indexOf(second.rank));

export const FINDING_CODES: readonly string[] = CATALOGUE.map(({ code }) => code);

const BY_CODE = Object.fromEntries(CATALOGUE.map((definition, place) => [definition.code, { ...definition, place }]));

/** `place` is its position in the catalogue. */
export function definitionOf(code: FindingCode): FindingDefinition & { place: number } {
  return BY_CODE[code] as FindingDefinition & { place: number };
}
