// The baseline: the least that a React page can do with the same key. The address holds its command and its ladder.
import { type ReactElement, useState } from "react";
import { createRoot } from "react-dom/client";

const [WIDTH, HEIGHT] = [820, 270];
const given = new URLSearchParams(location.search);
const ladder = given.getAll("rung").map(Number);

function staircase(requests: number): string {
  const corners = [];
  let below = 0;
  for (const rung of ladder) {
    corners.push([below, rung], [rung, rung]);
    below = rung;
  }
  corners.push([requests, requests]);
  return `M${corners.map(([batch = 0, tokens = 0]) => [(batch / requests) * WIDTH, (1 - tokens / requests) * HEIGHT]).join("L")}`;
}

function Page({ answer }: { answer?(text: string): string }): ReactElement {
  const [text, setText] = useState(given.get("command") ?? "");
  return (
    <div data-answer={answer?.(text)}>
      <textarea rows={10} cols={55} spellCheck={false} value={text} onChange={(event) => setText(event.target.value)} />
      <svg width={WIDTH} height={HEIGHT} aria-hidden="true">
        <path d={staircase(Number(/--max-num-seqs (\d+)/.exec(text)?.[1]))} fill="none" stroke="black" />
      </svg>
    </div>
  );
}

/** An `answer` is worked out at each key, and kept in an attribute that nothing draws. */
export function showPlainPage(answer?: (text: string) => string): void {
  createRoot(document.querySelector("main") as HTMLElement).render(<Page answer={answer} />);
}
