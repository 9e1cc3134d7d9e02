import type { ReactElement } from "react";
import { Bar, BarChart, Tooltip, XAxis, YAxis } from "recharts";
import { TOOLTIP } from "./plot-style.ts";

interface Props {
  parts: readonly { name: string; amount: number; colour: string }[];
  format(amount: number): string;
}

/** The parts of a whole, as one bar. Whoever shows it says the same in words beside it. */
export function ShareBar({ parts, format }: Props): ReactElement {
  const data = [Object.fromEntries(parts.map(({ name, amount }) => [name, amount]))];
  return (
    <BarChart
      responsive
      className="plot"
      layout="vertical"
      height={14}
      data={data}
      margin={{ top: 0, right: 0, bottom: 0, left: 0 }}
      barCategoryGap={0}
      accessibilityLayer={false}
    >
      <XAxis hide type="number" domain={[0, "dataMax"]} />
      <YAxis hide type="category" />
      <Tooltip
        {...TOOLTIP}
        shared={false}
        cursor={false}
        allowEscapeViewBox={{ y: true }}
        labelFormatter={() => ""}
        formatter={(amount) => format(Number(amount))}
      />
      {parts.map(({ name, colour }) => (
        <Bar
          key={name}
          dataKey={name}
          stackId="whole"
          fill={colour}
          stroke="var(--surface)"
          radius={3}
          minPointSize={3}
          isAnimationActive={false}
        />
      ))}
    </BarChart>
  );
}
