import type { Hints } from "../../launch/hints.ts";
import type { Launch } from "../../launch/types.ts";
import type { Span } from "../../text/span.ts";
import type { Text } from "../../text/text.ts";
import { applyChanges, replace, spanOf } from "../../text/trace.ts";

/** Moves a launch that another format read from a fence's text into the document around it, whose prose gave `hints`. */
export function embed(launch: Launch, fence: Text, document: string, hints: Hints): Launch {
  const outward = ({ from, to }: Span): Span => spanOf(fence, from, to) ?? { from: 0, to: 0 };
  const { imported } = launch;
  const agrees =
    !imported.engine?.platform || imported.engine.platform === (hints.engine?.platform ?? imported.engine.platform);
  const told = agrees
    ? { ...hints, ...imported, ...(hints.engine && { engine: { ...hints.engine, ...imported.engine } }) }
    : imported;
  return {
    ...launch,
    imported: told,
    span: outward(launch.span),
    spans: Object.fromEntries(Object.entries(launch.spans).map(([path, span]) => [path, outward(span)])),
    messages: launch.messages.map((message) => (message.span ? { ...message, span: outward(message.span) } : message)),
    rewrite: (edits) => {
      const result = launch.rewrite(edits);
      if ("refused" in result) return result;
      const text = applyChanges(document, [replace(fence, result.text)]);
      return text === undefined ? { refused: "This code block cannot be edited." } : { ...result, text };
    },
  };
}
