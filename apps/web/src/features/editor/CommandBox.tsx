import { findLink } from "@rungs/planner/link";
import { type ReactElement, useEffect, useLayoutEffect, useRef } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { currentSource, replaceText, typeText } from "../../store/actions.ts";
import { changedSpan } from "../../store/spans.ts";
import { endGesture, useDocument } from "../../store/store.ts";
import { understand } from "../../store/understand.ts";
import { IS_ERROR } from "../intake/explanation.ts";
import { takeIn } from "../intake/take-in.ts";
import { Highlights } from "./Highlights.tsx";

export const COMMAND_BOX_ID = "launch-command";
export const REMARKS_ID = "launch-remarks";

/** A longer text is shown plain: laying it out twice would slow the typing. */
const MOST_HIGHLIGHTED = 40_000;
/** A paste into the middle of the command that is longer than this may be a log, a config or a traceback. */
const MOST_PASTED_BLIND = 120;

/** A textarea knows only LF. A file that came with CRLF keeps it. */
function typeInto(value: string, kind?: string): void {
  typeText(currentSource().text.includes("\r\n") ? value.replaceAll("\n", "\r\n") : value, kind);
}

/** Undo takes back a word at a time. */
function takeKey({ value }: HTMLTextAreaElement, { data, inputType }: InputEvent): void {
  if (data === " ") endGesture();
  typeInto(value, inputType);
}

/** Holds back a paste until it is known to be a command, so that anything else leaves the command alone. */
function screenPaste(box: HTMLTextAreaElement, event: InputEvent): void {
  const pasted = event.data ?? "";
  if (pasted.length < 2 || event.isComposing || event.inputType === "insertFromDrop") return;
  const { selectionStart, selectionEnd, value } = box;
  const isWhole = `${value.slice(0, selectionStart)}${value.slice(selectionEnd)}`.trim() === "";
  if (!isWhole && pasted.length <= MOST_PASTED_BLIND && !findLink(pasted) && !IS_ERROR.test(pasted)) return;
  event.preventDefault();
  const insert = (): void => {
    box.setRangeText(pasted, box.selectionStart, box.selectionEnd, "end");
    endGesture();
    typeInto(box.value);
  };
  takeIn(pasted, isWhole ? replaceText : insert);
}

export function CommandBox(): ReactElement {
  const text = useDocument(({ content }) => content.source.text);
  const editedFrom = useDocument((state) => state.editedFrom);
  const isInvalid = useDocument(({ resting }) =>
    understand(resting).remarks.some(({ severity }) => severity === "error"),
  );
  const box = useRef<HTMLTextAreaElement>(null);
  const isPlain = text.length > MOST_HIGHLIGHTED;

  useEffect(() => {
    // React's own onBeforeInput is not this event, and cannot hold a paste back.
    const element = box.current;
    const listening = new AbortController();
    element?.addEventListener("beforeinput", (event) => screenPaste(element, event), listening);
    return () => listening.abort();
  }, []);

  useLayoutEffect(() => {
    // React would write a controlled box's whole text a second time at each key, as its default.
    const shown = text.replaceAll("\r\n", "\n");
    if (box.current && box.current.value !== shown) box.current.value = shown;
  }, [text]);

  useLayoutEffect(() => {
    // After undo, the caret goes to what changed instead of to the end.
    const element = box.current;
    if (editedFrom === undefined || !element || element !== document.activeElement) return;
    const { to } = changedSpan(editedFrom.replaceAll("\r\n", "\n"), element.value);
    element.setSelectionRange(to, to);
  }, [editedFrom]);

  return (
    <div className={isPlain ? "command-box command-box-plain" : "command-box"}>
      <div className="command-layers">
        {!isPlain && (
          <pre aria-hidden="true">
            <ErrorBoundary fallback={text} resetKeys={[text]}>
              <Highlights text={text} />
            </ErrorBoundary>
            {"\n"}
          </pre>
        )}
        <textarea
          ref={box}
          id={COMMAND_BOX_ID}
          aria-label="Launch command"
          aria-describedby={REMARKS_ID}
          aria-invalid={isInvalid}
          placeholder="vllm serve …&#10;&#10;Paste a command, a script, a manifest, a log, an error or a Rungs link."
          spellCheck={false}
          autoCapitalize="off"
          autoComplete="off"
          autoCorrect="off"
          onInput={({ currentTarget, nativeEvent }) => takeKey(currentTarget, nativeEvent)}
        />
      </div>
    </div>
  );
}
