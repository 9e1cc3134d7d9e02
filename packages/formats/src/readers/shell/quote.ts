import { shellWord } from "../../text/quoting.ts";
import type { Quote } from "../../text/text.ts";

export const inSingleQuotes: Quote = (characters) => characters.replaceAll("'", `'\\''`);
export const inDoubleQuotes: Quote = (characters) => characters.replace(/["$`\\]/g, "\\$&");
export const inAnsiQuotes: Quote = (characters) => characters.replace(/['\\]/g, "\\$&");
export const inHereDocument: Quote = (characters) => characters.replace(/[$`\\]/g, "\\$&");

/** Outside quotes, within a word. */
export const unquoted: Quote = (characters) => characters && shellWord(characters);
