import { askedSizes } from "../../common/harmless-miss.ts";
import { hasFull, hasPiecewise } from "../../core/modes.ts";
import type { Rule } from "../../core/rule.ts";
import type { GraphMode } from "../../core/types.ts";
import type { CaptureState } from "../state.ts";
import { CONFIG, downgrade } from "./mode.ts";
import { loggedLadders } from "./two-ladders.ts";

const MODES: readonly GraphMode[] = ["NONE", "PIECEWISE", "FULL", "FULL_DECODE_ONLY", "FULL_AND_PIECEWISE"];
const modeNamed = (name: string | undefined): GraphMode | undefined => MODES.find((mode) => mode === name);

const loggedConfiguration: Rule<CaptureState> = {
  id: "logged-configuration",
  file: CONFIG,
  summary: "The server's log shows another mode or ladder than these rules give, and the log counts.",
  apply(state) {
    const { logged, options, mode: predicted, ladder } = state;
    if (!logged) return undefined;
    const mode = modeNamed(logged.mode) ?? predicted;
    const holds = String(askedSizes(options)) === String(logged.asked);
    const sizes = holds && logged.ladder?.length ? logged.ladder : ladder;
    return {
      ladder: sizes,
      ...(holds && { two_ladders: loggedLadders(state, sizes) }),
      ...(mode !== predicted && sizes.length > 0 && { mode, configured_mode: mode }),
    };
  },
};

/** Bars that run to the end of capture show which kinds of graph there are. */
function capturedMode({ logged, mode, configured_mode }: CaptureState): GraphMode | undefined {
  if (!logged?.graph_counts || logged.capture_seconds === undefined) return undefined;
  if (logged.graph_counts.FULL) return hasFull(mode) || !hasFull(configured_mode) ? mode : configured_mode;
  return logged.graph_counts.PIECEWISE && hasPiecewise(configured_mode) ? "PIECEWISE" : undefined;
}

const loggedGraphs: Rule<CaptureState> = {
  id: "logged-graphs",
  file: CONFIG,
  summary: "The server's log shows that its workers ended in another mode, and the log counts.",
  apply(state) {
    const mode = modeNamed(state.logged?.final_mode) ?? capturedMode(state) ?? state.mode;
    if (mode === state.mode || state.ladder.length === 0) return undefined;
    return hasFull(mode) && !hasFull(state.mode) ? { mode } : downgrade(state, mode, "the server's log shows that");
  },
};

/** The engine prints its mode and sizes before the workers settle the mode, so the log comes in on both sides of that. */
export function withLog<State extends CaptureState>(
  rules: readonly Rule<State, CaptureState>[],
): Rule<State, CaptureState>[] {
  return rules.flatMap((rule) => (rule.id === "support-downgrade" ? [loggedConfiguration, rule, loggedGraphs] : rule));
}
