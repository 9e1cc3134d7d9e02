import { count, formatNumber } from "@rungs/planner/deployment";
import { X } from "lucide-react";
import { type KeyboardEvent, type PointerEvent, type ReactElement, useId, useMemo, useState } from "react";
import { arrowKeys, runKey } from "../../charts/keys.ts";
import type { LadderPicture } from "../../charts/ladder-picture.ts";
import { MARGIN, ROW } from "../../charts/layout.ts";
import { handleNear, rungPixel, sizeAt, sizeBeside } from "../../charts/series/rungs.ts";
import { clamp } from "../../charts/series/scale.ts";
import { useShownPreview, useSpotlight } from "../../store/spotlight.ts";
import { Button } from "../../ui/index.ts";
import { changeRung, type Outcome, type RungChange } from "./change-rung.ts";
import type { RungEditor } from "./use-rung-editor.ts";

/** A press that travels fewer pixels than this is a click. */
const DRAG_THRESHOLD = 4;
/** The rail takes the pointer a little left of the axis, where the first handle may reach. */
const LEFT = MARGIN.left - 10;

/** What the pointer holds or is over, and where it would put a rung. */
interface Pointer {
  rung?: number;
  target?: number;
  pressedAt?: number;
}

function forecast({ add, remove }: RungChange, { result }: Outcome): string {
  const asked = count(add ?? 0, "token");
  if (!result) return `No rung at ${asked}: click to see why`;
  const action = `${remove === undefined ? "Add a rung at" : `Move ${formatNumber(remove)} to`} ${asked}`;
  return result.landed === add ? action : `${action}; it lands at ${formatNumber(result.landed ?? 0)}`;
}

/** Lies over the drawn rail, and adds, moves and removes its rungs. */
export function RungRail({ picture, editor }: { picture: LadderPicture; editor: RungEditor }): ReactElement {
  const { scene, frame, handles, rows } = picture;
  const { plan } = editor;
  const ladder = scene.present.rungs;
  const helpId = useId();
  const [{ rung, target, pressedAt }, setPointer] = useState<Pointer>({});
  const [chosen, setChosen] = useState<number>();
  const selected = chosen !== undefined && ladder.includes(chosen) ? chosen : undefined;
  const pixelOf = (size: number): number => rungPixel(size, scene.present.unit, frame.horizontal);

  const ghost = useMemo(() => {
    if (target === undefined || target === rung) return undefined;
    const change = { add: target, remove: rung };
    const outcome = changeRung(plan, change, scene.axis);
    return { size: outcome.result?.landed ?? target, plan: outcome.result?.plan, words: forecast(change, outcome) };
  }, [plan, target, rung, scene.axis]);

  useShownPreview(pressedAt === undefined ? undefined : ghost?.plan);

  /** Pointing at a rung points at the batch that fills it. */
  function light(size: number | undefined): void {
    useSpotlight.setState({ batch: size && Math.max(1, Math.floor(size / scene.present.unit)) });
  }

  function select(size: number | undefined): void {
    setChosen(size);
    light(size);
  }

  function pixelUnder(event: PointerEvent): number {
    return LEFT + event.clientX - event.currentTarget.getBoundingClientRect().left;
  }

  function pointerAt(pixel: number): Pointer {
    const size = sizeAt(pixel, scene.present, frame.horizontal);
    const over = handleNear(handles, pixel)?.size ?? (ladder.includes(size) ? size : undefined);
    return over === undefined ? { target: size } : { rung: over };
  }

  function move(event: PointerEvent): void {
    const pixel = pixelUnder(event);
    if (pressedAt === undefined) {
      const pointer = pointerAt(pixel);
      setPointer(pointer);
      light(pointer.rung);
    } else if (target !== undefined || Math.abs(pixel - pressedAt) >= DRAG_THRESHOLD) {
      setPointer({ rung, pressedAt, target: sizeAt(pixel, scene.present, frame.horizontal) });
      light(undefined);
    }
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setPointer({ ...pointerAt(pixelUnder(event)), pressedAt: pixelUnder(event) });
  }

  function release(): void {
    if (pressedAt === undefined) return;
    setPointer({});
    setChosen(ghost ? undefined : rung);
    if (ghost) editor.change({ add: target, remove: rung });
  }

  function leave(): void {
    setPointer({});
    light(undefined);
  }

  const current = selected ?? ladder[0] ?? 0;
  const index = ladder.indexOf(current);

  function remove(): void {
    if (editor.change({ remove: current }).result) select(ladder[index + 1] ?? ladder[index - 1]);
  }

  function type(event: KeyboardEvent): void {
    const put = (direction: 1 | -1, moving?: number): void => {
      const add = sizeBeside(current, direction, scene.present);
      if (add > 0) select(editor.change({ add, remove: moving }).result?.landed ?? current);
    };
    const walk = (direction: 1 | -1): void =>
      event.shiftKey ? put(direction, current) : select(ladder[index + direction] ?? current);
    runKey(event, {
      ...arrowKeys(walk),
      Home: () => select(ladder[0]),
      End: () => select(ladder.at(-1)),
      "+": () => put(1),
      Delete: remove,
      Backspace: remove,
      Escape: () => {
        setPointer({});
        select(undefined);
      },
    });
  }

  const tipAt = (size: number, halfWidth: number): number =>
    clamp(pixelOf(size), halfWidth, frame.width - halfWidth) - LEFT;
  const tip =
    ghost ??
    (rung !== undefined && rung !== selected ? { size: rung, words: "Drag to move, or click to select" } : undefined);
  return (
    <div className="rung-rail" style={{ left: LEFT, top: rows.rail, height: ROW.rail }}>
      <div
        className={rung === undefined ? "rung-rail-track" : "rung-rail-track rung-rail-holding"}
        role="slider"
        tabIndex={0}
        aria-label="Rungs"
        aria-describedby={helpId}
        aria-valuemin={ladder[0]}
        aria-valuemax={ladder.at(-1)}
        aria-valuenow={current}
        aria-valuetext={`Rung ${formatNumber(index + 1)} of ${formatNumber(ladder.length)}: ${count(current, "token")}`}
        onPointerMove={move}
        onPointerDown={press}
        onPointerUp={release}
        onPointerLeave={leave}
        onPointerCancel={leave}
        onFocus={(event) => event.currentTarget.matches(":focus-visible") && select(current)}
        onBlur={() => select(undefined)}
        onKeyDown={type}
      >
        <div id={helpId} className="chart-keys">
          ← → rung · Shift ← → moves it · Delete removes it · + adds one after it
        </div>
      </div>
      {[...new Set([selected, rung])].map(
        (size) =>
          size !== undefined && (
            <div key={size} className="rung-rail-handle" style={{ left: pixelOf(size) - LEFT }}>
              {size}
            </div>
          ),
      )}
      {ghost && (
        <div className="rung-rail-handle rung-rail-ghost" style={{ left: pixelOf(ghost.size) - LEFT }}>
          {rung === undefined && "+"}
          {ghost.size}
        </div>
      )}
      {tip && (
        <div className="chart-tip rung-rail-tip" style={{ left: tipAt(tip.size, tip.words.length * 3.2 + 8) }}>
          {tip.words}
        </div>
      )}
      {selected !== undefined && !tip && (
        <Button
          size="small"
          className="rung-rail-remove"
          style={{ left: tipAt(selected, 70) }}
          tabIndex={-1}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => editor.change({ remove: selected })}
        >
          <X aria-hidden="true" />
          Remove rung {selected}
        </Button>
      )}
    </div>
  );
}
