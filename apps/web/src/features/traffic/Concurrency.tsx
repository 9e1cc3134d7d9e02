import { count, formatNumber, INPUT_LIMITS } from "@rungs/planner/deployment";
import type { Facts } from "@rungs/planner/engines";
import { cellEdge, type Traffic, trafficFromConcurrency } from "@rungs/planner/traffic";
import type { MouseEvent, ReactElement } from "react";
import { useRef } from "react";
import { Button } from "../../ui/index.ts";
import { Slider } from "./Slider.tsx";

interface Props {
  facts: Facts;
  /** The numbers in use, if the traffic came from here. */
  chosen: Traffic["concurrency"];
  onChange(traffic: Traffic): void;
}

/** Every small batch, and ever fewer of the large ones. */
function stopsUpTo(most: number): number[] {
  const stops: number[] = [];
  for (let stop = 1; stop < most; stop = cellEdge(stop + 1, 16)) stops.push(stop);
  return [...stops, most];
}

export function Concurrency({ facts, chosen, onChange }: Props): ReactElement {
  const most = Math.max(1, facts.max_decodes);
  const { usual, peak } = chosen ?? { usual: Math.min(12, Math.ceil(most / 2)), peak: Math.min(40, most) };
  const range = { stops: stopsUpTo(most), min: 1, max: INPUT_LIMITS.requests };

  // A typed 100 passes through 1 and 10, which must not drag the usual load down for good.
  const asked = useRef<{ usual: number; shown: number }>(undefined);
  function setPeak(value: number): void {
    const wanted = asked.current?.shown === usual ? asked.current.usual : usual;
    asked.current = { usual: wanted, shown: Math.min(wanted, value) };
    onChange(trafficFromConcurrency(asked.current.shown, value));
  }

  /** The button goes once it is pressed, so the keyboard moves on to the first slider. */
  function accept({ currentTarget }: MouseEvent): void {
    currentTarget.closest("section")?.querySelector("input")?.focus();
    onChange(trafficFromConcurrency(usual, peak));
  }

  return (
    <section className={chosen ? "traffic-way" : "traffic-way traffic-unused"} aria-labelledby="traffic-describe">
      <div className="traffic-heading">
        <h3 id="traffic-describe">Describe your load</h3>
        {!chosen && (
          <Button size="small" onClick={accept}>
            Use these numbers
          </Button>
        )}
      </div>
      <p className="traffic-sentence">
        Usually <strong>{count(usual, "concurrent request")}</strong>
        {facts.data_parallel_size > 1 && " a rank"}, at peak <strong>{formatNumber(peak)}</strong>.
      </p>
      <Slider
        label="Usually"
        value={usual}
        onChange={(value) => onChange(trafficFromConcurrency(value, Math.max(value, peak)))}
        {...range}
      />
      <Slider label="At peak" value={peak} onChange={setPeak} {...range} />
    </section>
  );
}
