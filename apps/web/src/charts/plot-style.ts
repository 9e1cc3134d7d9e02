import "./plot.css";

/** For every Recharts tooltip. */
export const TOOLTIP = {
  isAnimationActive: false,
  separator: ": ",
  cursor: { fill: "var(--surface-sunken)", stroke: "var(--border-strong)" },
  wrapperStyle: { zIndex: 2 },
  contentStyle: {
    padding: "4px 8px",
    border: 0,
    borderRadius: "var(--radius-sm)",
    background: "var(--text)",
    color: "var(--surface)",
  },
  itemStyle: { padding: 0, color: "inherit" },
} as const;
