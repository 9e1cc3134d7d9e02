/** The lists of definitions add their codes here, so that core need not import them: see `engines/families.ts`. */
// biome-ignore lint/suspicious/noEmptyInterface: other modules extend it
export interface DefinedCodes {}

export type FindingCode = DefinedCodes[keyof DefinedCodes];
