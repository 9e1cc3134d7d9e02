import type { Diagnostic } from "@codemirror/lint";
import { EditorView } from "@codemirror/view";
import type { Span } from "@rungs/formats";
import { type ReportedFinding, spanOfOption } from "@rungs/formats/check";
import { applyFixToText, currentSource, quotesFix } from "../../../store/actions.ts";
import type { Source } from "../../../store/document.ts";
import { understand } from "../../../store/understand.ts";
import { spansIn } from "./offsets.ts";

const MOST_MARKED = 50;

export interface Marked extends Diagnostic {
  fix?: { summary: string; apply(): void };
}

function fixOf({ code, fix }: ReportedFinding, source: Source): Marked["fix"] {
  if (fix) return { summary: fix.summary, apply: () => applyFixToText(fix) };
  return code === "command-rejected" ? quotesFix(source) : undefined;
}

/** Each finding on its own words, or on the options at fault, or else on the start of its launch. */
export function markedFindings(source: Source, shown: (span: Span) => Span, withRemarks: boolean): Marked[] {
  const { launch, findings, remarks, plan, refusal } = understand(source);
  const start = launch && { from: launch.span.from, to: launch.spans.model?.to ?? launch.span.from };
  const ofFindings = findings.slice(0, MOST_MARKED).flatMap((finding): Marked[] => {
    const { code, severity, title, detail, span, paths } = finding;
    if (!withRemarks && (code === "input" || code === "command-rejected")) return [];
    const own = span ? [span] : paths.flatMap((path) => spanOfOption(launch, path) ?? []);
    const places = own.length > 0 ? own : start && severity !== "note" ? [start] : [];
    const fix = fixOf(finding, source);
    return places.map((place) => ({
      ...shown(place),
      severity: severity === "note" ? "info" : severity,
      message: detail ? `${title}. ${detail}` : title,
      fix,
      actions: fix && [{ name: `Fix: ${fix.summary}`, apply: fix.apply }],
    }));
  });
  // With a plan every remark is a finding, and without one the first error is, if vLLM refuses the command for it.
  const errors = withRemarks && !plan ? remarks.filter(({ severity }) => severity === "error") : [];
  const faults = errors.slice(refusal === undefined ? 0 : 1);
  const ofFaults = faults
    .slice(0, MOST_MARKED)
    .flatMap(({ span, text }): Marked[] => (span ? [{ ...shown(span), severity: "error", message: text }] : []));
  return [...ofFindings, ...ofFaults].filter(({ from, to }) => from <= to);
}

/** Applies the fix of the finding at the cursor, or else of the worst one. */
export function fixAtCursor(view: EditorView): boolean {
  const source = currentSource();
  const { head } = view.state.selection.main;
  const fixable = markedFindings(source, spansIn(source.text), true).filter(({ fix }) => fix);
  const chosen = fixable.find(({ from, to }) => from <= head && head <= to) ?? fixable[0];
  if (chosen) chosen.fix?.apply();
  else view.dispatch({ effects: EditorView.announce.of("Nothing here has a fix.") });
  return true;
}
