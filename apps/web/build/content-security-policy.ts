import { createHash } from "node:crypto";
import type { Plugin } from "vite";

/** No connection of any kind. The one frame is the preview of an embed, which is the page itself. */
function policy(scripts: string, files: string): string {
  return [
    "default-src 'none'",
    "connect-src 'none'",
    `script-src ${scripts}`,
    `style-src 'unsafe-inline'${files}`,
    `font-src data:${files}`,
    "img-src data:",
    "worker-src blob:",
    "frame-src 'self' file:",
    "form-action 'none'",
    "base-uri 'none'",
  ].join("; ");
}

function inlineScriptHashes(html: string): string[] {
  const scripts = Array.from(html.matchAll(/<script[^>]*>(.*?)<\/script>/gs), ([, script]) => script ?? "");
  return scripts.filter(Boolean).map((script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`);
}

/** Emits the page under `name`, with its policy. It runs last, as the hashes must be of the final scripts. */
export function contentSecurityPolicy(name: string): Plugin {
  return {
    name: "content-security-policy",
    enforce: "post",
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const page = bundle["index.html"];
        if (page?.type !== "asset") return this.error("The build has no index.html.");
        const html = String(page.source);
        const hashes = inlineScriptHashes(html);
        const content = hashes.length > 0 ? policy(hashes.join(" "), "") : policy("'self'", " 'self'");
        const tag = `<meta http-equiv="Content-Security-Policy" content="${content}" />`;
        const source = html.replace(/<meta charset[^>]*>/, (charset) => `${charset}\n    ${tag}`);
        if (name === page.fileName) page.source = source;
        else {
          delete bundle[page.fileName];
          this.emitFile({ type: "asset", fileName: name, source });
        }
      },
    },
  };
}
