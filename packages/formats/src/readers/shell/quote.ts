import type { Quote } from "../../text/text.ts";

export const inDoubleQuotes: Quote = (characters) => characters.replace(/["$`\\]/g, "\\$&");
export const inAnsiQuotes: Quote = (characters) => characters.replace(/['\\]/g, "\\$&");
export const inHereDocument: Quote = (characters) => characters.replace(/[$`\\]/g, "\\$&");
