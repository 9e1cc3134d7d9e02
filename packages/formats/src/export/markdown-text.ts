/** Text that stays text on one line of Markdown: it makes no link, tag, table cell, mention or reference to an issue. */
export function markdownText(words: string): string {
  return words
    .replace(/\s+/g, " ")
    .replace(/[\\`*[\]{}|~$!]|(?<![a-z\d])_|_(?![a-z\d])/gi, "\\$&")
    .replace(/[@#](?=\w)|:(?=\/\/)|(?<=www)(?=\.)/g, "$&\u200B")
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}
