import type { Launch } from "../launch/types.ts";
import type { Span } from "../text/span.ts";
import type { ReportedFinding } from "./types.ts";

/** Where an option stands, or else the JSON option that holds it. */
export function spanOfOption(launch: Pick<Launch, "spans"> | undefined, path: string | undefined): Span | undefined {
  if (launch === undefined || !path) return undefined;
  if (Object.hasOwn(launch.spans, path)) return launch.spans[path];
  return spanOfOption(launch, path.slice(0, Math.max(0, path.lastIndexOf("."))));
}

/** Its own words, or those of the first option at fault that the text holds, or else the whole launch. */
export function spanOfFinding(launch: Launch, { span, paths }: ReportedFinding): Span {
  return span ?? paths.map((path) => spanOfOption(launch, path)).find(Boolean) ?? launch.span;
}
