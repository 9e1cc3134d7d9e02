import { withoutFullStop } from "@rungs/planner/deployment";
import { CAVEATS, definitionOf } from "@rungs/planner/findings";
import { version } from "../../../package.json";
import { fixWords } from "./check-output.ts";
import type { LaunchReport } from "./check-report.ts";
import { fromHere } from "./disk.ts";
import type { Survey } from "./survey.ts";
import { plain } from "./terminal.ts";

function locationOf(file: string, line = 1): object {
  const uri = fromHere(file).split("/").map(encodeURIComponent).join("/") || ".";
  return { physicalLocation: { artifactLocation: { uri, uriBaseId: "%SRCROOT%" }, region: { startLine: line } } };
}

/** In SARIF's plain text, `[words](address)` is a link. */
function messageOf(...sentences: (string | undefined)[]): { text: string } {
  return { text: plain(sentences.filter(Boolean).join(" ")).replaceAll("](", "] (") };
}

/** A SARIF 2.1.0 log, for code scanning. Paths start at the current folder. */
export function toSarif({ results: reports, unreadable }: Survey<LaunchReport>): object {
  const found = reports.flatMap(({ file, findings }) => findings.map((finding) => ({ ...finding, file })));
  const codes = [...new Set(found.map(({ code }) => code))];
  const rules = codes.map((id) => {
    const { title, cause, advice, severity } = definitionOf(id);
    return {
      id,
      shortDescription: { text: title },
      fullDescription: { text: cause },
      help: { text: advice },
      defaultConfiguration: { level: typeof severity === "string" ? severity : "warning" },
    };
  });
  const results = found.map(({ file, line, code, severity, title, detail, fix, certainty }) => ({
    ruleId: code,
    ruleIndex: codes.indexOf(code),
    level: severity,
    message: messageOf(`${withoutFullStop(title)}${CAVEATS[certainty]}.`, detail, fix && fixWords(fix)),
    locations: [locationOf(file, line)],
  }));
  const toolExecutionNotifications = unreadable.map(({ file, line, message }) => ({
    level: "error",
    message: messageOf(message),
    locations: [locationOf(file, line)],
  }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "Rungs", version, rules } },
        invocations: [{ executionSuccessful: unreadable.length === 0, toolExecutionNotifications }],
        results,
      },
    ],
  };
}
