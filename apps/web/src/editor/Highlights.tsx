import type { Launch } from "@rungs/formats";
import { isOptionPath } from "@rungs/planner/deployment";
import type { Finding } from "@rungs/planner/findings";
import { type ReactElement, useEffect, useMemo, useRef } from "react";
import { findingsOf } from "../store/findings-of.ts";
import { useUnderstanding } from "../store/hooks.ts";
import { spanOfOption } from "../store/spans.ts";
import { useSpotlight } from "../store/spotlight.ts";
import { useDocument } from "../store/store.ts";
import type { Understanding } from "../store/understand.ts";
import { cutIntoPieces, type Mark } from "./marks.ts";
import { editedSpans } from "./word-diff.ts";

const MOST_REMARKS = 50;

function marksOfFinding(launch: Launch | undefined, finding: Finding | undefined, kind: Mark["kind"]): Mark[] {
  return (finding?.paths ?? []).flatMap((path) => spanOfOption(launch, path) ?? []).map((span) => ({ ...span, kind }));
}

function marksOfText({ launch, plan, remarks }: Understanding): Mark[] {
  const options = Object.entries(launch?.spans ?? {}).filter(([path]) => isOptionPath(path));
  const serious = remarks.filter((remark) => remark.severity !== "note").slice(0, MOST_REMARKS);
  return [
    ...options.map(([, span]): Mark => ({ ...span, kind: "option" })),
    ...(plan ? findingsOf(plan) : []).flatMap((finding) =>
      marksOfFinding(launch, finding, `finding-${finding.severity}`),
    ),
    ...serious.flatMap(({ span }): Mark[] => (span ? [{ ...span, kind: "remark" }] : [])),
  ];
}

/** Scrolls the editor, and never the page, so that pointing at a finding does not move it from under the pointer. */
function reveal(mark: HTMLElement | null | undefined): void {
  const scroller = mark?.closest(".command-box");
  if (!mark || !scroller) return;
  const isVisible =
    mark.offsetTop >= scroller.scrollTop && mark.offsetTop + 24 <= scroller.scrollTop + scroller.clientHeight;
  if (!isVisible) scroller.scrollTo({ top: mark.offsetTop - scroller.clientHeight / 2 });
}

/** The text as it is seen. The textarea over it is transparent, and takes the typing. */
export function Highlights({ text }: { text: string }): ReactElement {
  const understanding = useUnderstanding();
  const editedFrom = useDocument((state) => state.editedFrom);
  const shownLaunch = useDocument(({ opened, content }) => `${opened} ${content.source.launch}`);
  const pointedAt = useSpotlight((spotlight) => spotlight.finding);
  const layer = useRef<HTMLSpanElement>(null);

  const edited = useMemo(
    () => (editedFrom === undefined ? undefined : editedSpans(editedFrom, text)),
    [editedFrom, text],
  );
  const pieces = cutIntoPieces(text, [
    ...marksOfText(understanding),
    ...(edited ?? []).map((span): Mark => ({ ...span, kind: "edited" })),
    ...marksOfFinding(understanding.launch, pointedAt, "spotlight"),
  ]);

  useEffect(() => reveal(layer.current?.querySelector<HTMLElement>(".mark-option")), [shownLaunch]);
  useEffect(() => edited && reveal(layer.current?.querySelector<HTMLElement>(".mark-edited")), [edited]);
  useEffect(() => pointedAt && reveal(layer.current?.querySelector<HTMLElement>(".mark-spotlight")), [pointedAt]);

  return (
    <span ref={layer}>
      {pieces.map(({ text: piece, kinds }, index) =>
        kinds.length === 0 ? (
          piece
        ) : (
          <span key={index} className={`mark-${kinds.join(" mark-")}`}>
            {piece}
          </span>
        ),
      )}
    </span>
  );
}
