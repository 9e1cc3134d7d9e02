import { count, formatNumber } from "@rungs/planner/deployment";
import type { GroupRun, TokenSplit } from "@rungs/planner/step";
import type { ReactElement } from "react";
import { ModeBadge } from "../../charts/ModeBadge.tsx";
import { MODES, modeOf } from "../../charts/modes.ts";
import { Badge } from "../../ui/index.ts";
import { TOKEN_KINDS } from "./token-kinds.ts";
import "./TokenBar.css";

export function TokenLegend({ tokens }: { tokens: TokenSplit }): ReactElement {
  return (
    <ul className="token-legend" aria-label="Kinds of token">
      {TOKEN_KINDS.filter(({ kind }) => kind === "real" || tokens[kind] > 0).map(({ kind, label }) => (
        <li key={kind}>
          <span className={`token-fill token-${kind}`} />
          {label}
        </li>
      ))}
    </ul>
  );
}

/** `widest` is the most tokens that any rank runs, so that all bars share a scale. */
export function TokenBar({ run, widest }: { run: GroupRun; widest: number }): ReactElement {
  const { split, result, local, passes } = run;
  const [target] = passes;
  if (!target) return <p className="step-stopped">Idle: it runs nothing</p>;
  const parts = TOKEN_KINDS.filter(({ kind }) => split[kind] > 0);
  const percent = (tokens: number): string => `${(100 * tokens) / widest}%`;
  const attention = result.num_tokens_for_attn;
  return (
    <div className="token-bar">
      <p className="token-heading">
        <ModeBadge mode={modeOf(target)} />
        {local.mode !== result.mode && <span className="muted">alone: {MODES[local.mode].label.toLowerCase()}</span>}
        {result.moe_comm && <Badge title="How tokens reach their experts">{result.moe_comm}</Badge>}
        <span className="token-figures">
          <b>{formatNumber(split.real)}</b> real {split.real === 1 ? "token" : "tokens"}
          {result.num_tokens > split.real && (
            <>
              , padded to <b>{formatNumber(result.num_tokens)}</b>
            </>
          )}
          {result.num_reqs !== undefined && ` (as for ${count(result.num_reqs, "request")})`}
          {attention !== undefined && (
            <>
              ;{" "}
              <span className="token-attention-figure">
                <b>{formatNumber(attention)}</b> in attention
              </span>
            </>
          )}
        </span>
      </p>
      <div
        className="token-track"
        role="img"
        aria-label={parts.map(({ kind, label }) => `${label}: ${formatNumber(split[kind])}`).join(", ")}
      >
        {parts.map(({ kind, label }) => (
          <span
            key={kind}
            className={`token-fill token-${kind}`}
            style={{ width: percent(split[kind]) }}
            title={`${label}: ${count(split[kind], "token")}`}
          >
            <span>{formatNumber(split[kind])}</span>
          </span>
        ))}
        {attention !== undefined && <span className="token-attention" style={{ width: percent(attention) }} />}
      </div>
    </div>
  );
}
