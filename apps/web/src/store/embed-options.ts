/** What an embed can show, in the order in which it shows them. The keys stand in published URLs. */
export const EMBED_PANELS = {
  verdict: "Verdict",
  command: "Command",
  ladder: "Ladder",
  padding: "Padding",
  findings: "Findings",
  limits: "Device limits",
  why: "Why this ladder",
  step: "Step",
  optimiser: "Optimiser",
  compare: "Compare",
} as const;

export type EmbedPanel = keyof typeof EMBED_PANELS;
export type Theme = "light" | "dark";

export interface EmbedOptions {
  panels: EmbedPanel[];
  editable: boolean;
  /** Unset, it follows its host or the system. */
  theme?: Theme;
}

export const EMBED_PANEL_IDS = Object.keys(EMBED_PANELS) as EmbedPanel[];
export const DEFAULT_PANELS: EmbedPanel[] = ["verdict", "ladder"];

export function asTheme(value: unknown): Theme | undefined {
  return value === "light" || value === "dark" ? value : undefined;
}

/** Undefined for the full page. */
export function readEmbedOptions(search: string): EmbedOptions | undefined {
  const query = new URLSearchParams(search);
  const asked = query.get("embed")?.split(",");
  if (asked === undefined) return undefined;
  const panels = EMBED_PANEL_IDS.filter((panel) => asked.includes(panel));
  return {
    panels: panels.length > 0 ? panels : DEFAULT_PANELS,
    editable: query.get("edit") === "1",
    theme: asTheme(query.get("theme")),
  };
}

export function embedQuery({ panels, editable, theme }: EmbedOptions): string {
  return `?embed=${panels.join(",")}${editable ? "&edit=1" : ""}${theme ? `&theme=${theme}` : ""}`;
}
