import type { Launch } from "@rungs/formats";
import { spanOfOption } from "@rungs/formats/check";
import { isOptionPath } from "@rungs/planner/deployment";
import type { Finding } from "@rungs/planner/findings";
import { type ReactElement, useEffect, useMemo, useRef } from "react";
import { useSpotlight } from "../../store/spotlight.ts";
import { useDocument } from "../../store/store.ts";
import { type Understanding, understand } from "../../store/understand.ts";
import { cutIntoPieces, type Mark } from "./marks.ts";
import { editedSpans } from "./word-diff.ts";

const MOST_REMARKS = 50;
const WORTH_SEEING = ".mark-remark, .mark-finding-error, .mark-finding-warning";
/** Pixels between a mark and the edge of the box. */
const MARGIN = 8;

function marksOfFinding(launch: Launch | undefined, finding: Finding | undefined, kind: Mark["kind"]): Mark[] {
  return (finding?.paths ?? []).flatMap((path) => spanOfOption(launch, path) ?? []).map((span) => ({ ...span, kind }));
}

function marksOfText({ launch, findings, remarks }: Understanding): Mark[] {
  const options = Object.entries(launch?.spans ?? {}).filter(([path]) => isOptionPath(path));
  const serious = remarks.filter((remark) => remark.severity !== "note").slice(0, MOST_REMARKS);
  return [
    ...options.map(([, span]): Mark => ({ ...span, kind: "option" })),
    ...findings.flatMap((finding) => marksOfFinding(launch, finding, `finding-${finding.severity}`)),
    ...serious.flatMap(({ span }): Mark[] => (span ? [{ ...span, kind: "remark" }] : [])),
  ];
}

function marksIn(layer: HTMLElement | null, selector: string): HTMLElement[] {
  return [...(layer?.querySelectorAll<HTMLElement>(selector) ?? [])];
}

/** An edit can be a comma on one line and the new option on the next. */
function longest(marks: HTMLElement[]): HTMLElement | undefined {
  return marks.toSorted((one, other) => other.textContent.length - one.textContent.length)[0];
}

/** Scrolls the editor, and never the page, so that pointing at a finding does not move it from under the pointer. */
function reveal(mark: HTMLElement | undefined): void {
  const scroller = mark?.closest(".command-box");
  if (!mark || !scroller) return;
  const { offsetTop: top, offsetHeight: height } = mark;
  const spare = scroller.clientHeight - height;
  const isVisible = top >= scroller.scrollTop && top + MARGIN <= scroller.scrollTop + spare;
  if (!isVisible) scroller.scrollTo({ top: top - Math.max(MARGIN, spare / 2) });
}

/** The text as it is seen. The textarea over it is transparent, and takes the typing. */
export function Highlights({ text }: { text: string }): ReactElement {
  const understanding = useDocument(({ content }) => understand(content.source));
  const isResting = useDocument(({ content, resting }) => content.source === resting);
  const editedFrom = useDocument((state) => state.editedFrom);
  const shownLaunch = useDocument(({ opened, content }) => `${opened} ${content.source.launch}`);
  const pointedAt = useSpotlight((spotlight) => spotlight.finding);
  const layer = useRef<HTMLSpanElement>(null);

  const edited = useMemo(
    () => (editedFrom === undefined ? undefined : editedSpans(editedFrom, text)),
    [editedFrom, text],
  );
  const pieces = cutIntoPieces(text, [
    ...marksOfText(isResting ? understanding : { ...understanding, remarks: [] }),
    ...(edited ?? []).map((span): Mark => ({ ...span, kind: "edited" })),
    ...marksOfFinding(understanding.launch, pointedAt, "spotlight"),
  ]);

  useEffect(
    () => reveal(marksIn(layer.current, WORTH_SEEING)[0] ?? marksIn(layer.current, ".mark-option")[0]),
    [shownLaunch],
  );
  useEffect(() => edited && reveal(longest(marksIn(layer.current, ".mark-edited"))), [edited]);
  useEffect(() => pointedAt && reveal(marksIn(layer.current, ".mark-spotlight")[0]), [pointedAt]);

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
