import { ParserLoading } from "@rungs/formats";
import { type Checked, checkNow, NoLaunch, type Remark, type Report, unreadable } from "@rungs/formats/check";
import { InputError } from "@rungs/planner/deployment";
import type { Source } from "./document.ts";
import { spanOfLine } from "./spans.ts";

type Always = "remarks" | "assumptions" | "assumed" | "questions" | "findings" | "verdict";

/** The report on the launch shown, or as much of one as a text without a launch can have. */
export interface Understanding extends Pick<Report, Always>, Partial<Omit<Report, Always>> {
  checked?: Checked;
  /** Set while a parser loads. Once it settles, `understand` gets further. */
  loading?: Promise<unknown>;
}

function waiting(headline: string, reason: string): Understanding {
  const verdict = { status: "unknown" as const, headline, figures: [reason] };
  return { remarks: [], assumptions: [], assumed: [], questions: [], findings: [], verdict };
}

const NOTHING = waiting("Paste a launch command", "Or drop a script, a manifest or a log, or pick an example.");
const LOADING = waiting("Reading the text…", "The reader for this kind of file is loading.");
const NO_PARSER = "The reader for this kind of file did not load. Reload the page: your text is kept.";
const NO_LAUNCH = "This is not a launch command. To use it beside one, paste it whole or drop it as a file.";

const understood = new WeakMap<Source, Understanding>();

function failed(about: Omit<Remark, "severity">): Understanding {
  const remark: Remark = { severity: "error", ...about };
  return { ...NOTHING, remarks: [remark], verdict: unreadable(remark) };
}

function derive(source: Source): Understanding {
  if (source.text.trim() === "") return NOTHING;
  try {
    const checked = checkNow(source, source.choices);
    return { ...checked.reportOf(source.launch < checked.launches.length ? source.launch : 0), checked };
  } catch (error) {
    if (error instanceof NoLaunch) return failed({ text: NO_LAUNCH });
    if (error instanceof InputError) {
      const { message: text, field, line } = error;
      return failed({ text, field, span: line === undefined ? undefined : spanOfLine(source.text, line) });
    }
    if (!(error instanceof ParserLoading)) return failed({ text: `Rungs failed on this text. ${error}` });
    const loading = error.loaded.then(
      () => understood.delete(source),
      () => understood.set(source, failed({ text: NO_PARSER })),
    );
    return { ...LOADING, loading };
  }
}

/** A half-typed value is an error, and may be asked for too. That is no question. */
export function asksForValue({ questions, remarks }: Understanding): boolean {
  return questions.length > 0 && !remarks.some(({ severity }) => severity === "error");
}

/** Never throws, and gives the same object for the same source. */
export function understand(source: Source): Understanding {
  const understanding = understood.get(source) ?? derive(source);
  understood.set(source, understanding);
  return understanding;
}
