import { type EmbedOptions, embedQuery } from "../../store/embed-options.ts";

function attribute(text: string): string {
  return text.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A sandboxed frame cannot load a page's other files, so an embed takes the one file that holds everything. */
function singleFileAt(address: string): string {
  return /(\/|\/index\.html)$/.test(address) ? new URL("rungs.html", address).href : address;
}

export function iframeSnippet(address: string, fragment: string, options: EmbedOptions, height: number): string {
  return [
    `<iframe data-rungs title="Graph sizes and padding, by Rungs" loading="lazy"`,
    `  sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox"`,
    `  style="width: 100%; height: ${height}px; border: 0; border-radius: 12px"`,
    `  src="${attribute(singleFileAt(address) + embedQuery(options) + fragment)}"></iframe>`,
  ].join("\n");
}

export function hostScriptSnippet(address: string): string {
  return `<script async src="${attribute(new URL("embed.js", address).href)}"></script>`;
}
