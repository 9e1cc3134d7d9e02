import type { ReactElement } from "react";
import { NumberField } from "../../ui/index.ts";

interface Props {
  label: string;
  value: number;
  /** Where the slider rests, ascending. The field beside it takes any value from `min` to `max`. */
  stops: readonly number[];
  min: number;
  max: number;
  step?: number;
  onChange(value: number): void;
}

export function Slider({ label, value, stops, onChange, ...bounds }: Props): ReactElement {
  const places = [...new Set([...stops, value])].sort((left, right) => left - right);
  return (
    <div className="traffic-slider">
      <span aria-hidden="true">{label}</span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={String(value)}
        max={places.length - 1}
        value={places.indexOf(value)}
        onChange={(event) => onChange(places[event.target.valueAsNumber] ?? value)}
      />
      <NumberField label={label} hideLabel value={value} onChange={onChange} {...bounds} />
    </div>
  );
}
