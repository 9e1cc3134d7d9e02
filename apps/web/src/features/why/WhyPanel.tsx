import { count, formatSizes, type Json } from "@rungs/planner/deployment";
import { findRelease, type TraceEntry } from "@rungs/planner/engines";
import { ExternalLink } from "lucide-react";
import type { ReactElement } from "react";
import type { PanelProps } from "../../store/panel-props.ts";
import { Badge, CertaintyBadge } from "../../ui/index.ts";
import { Chips } from "./Chips.tsx";
import "./WhyPanel.css";

function formatValue(value: Json): string {
  if (value === null) return "unset";
  if (Array.isArray(value) && value.every((item) => typeof item === "number")) return `[${formatSizes(value)}]`;
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

function RuleRow({ entry }: { entry: TraceEntry }): ReactElement {
  const { rule, summary, url, certainty, added, moved, dropped, changes, error } = entry;
  return (
    <li className={error ? "why-rule why-rule-stops" : "why-rule"}>
      <p>
        {summary}{" "}
        <a
          className="why-origin"
          href={url}
          target="_blank"
          rel="noreferrer"
          aria-label={`${rule}, in the engine’s source`}
        >
          {rule}
          <ExternalLink aria-hidden="true" />
        </a>{" "}
        {certainty !== "exact" && <CertaintyBadge certainty={certainty} />}
      </p>
      <div className="why-effects">
        <Chips kind="added" label="Added" items={added} text={String} />
        <Chips kind="moved" label="Moved" items={moved} text={({ from, to }) => `${from} → ${to}`} />
        <Chips kind="dropped" label="Dropped" items={dropped} text={String} />
        {changes.length > 0 && (
          <div className="why-line">
            <span className="why-label">Set</span>
            <div>
              {changes.map(({ name, from, to }) => (
                <code key={name} className="why-change">
                  <span className="muted">
                    {name}: {from !== null && `${formatValue(from)} → `}
                  </span>
                  {formatValue(to)}
                </code>
              ))}
            </div>
          </div>
        )}
        {error && (
          <p>
            <Badge tone="error">Start-up stops here</Badge> <code>{error}</code>
          </p>
        )}
      </div>
    </li>
  );
}

export function WhyPanel({ plan }: PanelProps): ReactElement {
  const inTokens = plan.facts.ladder_rules.unit === "tokens" || plan.facts.tokens_per_request === 1;
  return (
    <div className="why">
      <p className="why-intro">
        The rules of {findRelease(plan.deployment.engine).label} that changed something here, in the order it applies
        them. Sizes are in {inTokens ? "tokens" : "requests, until a rule turns them into tokens"}.
      </p>
      <ol className="why-rules" aria-label="Rules that shaped the ladder">
        {plan.trace.map((entry, index) => (
          <RuleRow key={`${entry.rule} ${index}`} entry={entry} />
        ))}
      </ol>
      {plan.starts && (
        <div className="why-result">
          <p>
            <strong>Result:</strong> {plan.prefill_sizes ? "two ladders" : count(plan.ladder.length, "rung")} and{" "}
            {count(plan.graph_count, "graph")} of the model, in mode <code>{plan.mode}</code>
          </p>
          {plan.prefill_sizes && plan.decode_request_sizes ? (
            <div className="why-effects why-ladders">
              <Chips kind="final" label="Decode, in requests" items={plan.decode_request_sizes} text={String} />
              <Chips kind="final" label="Prefill, in tokens" items={plan.prefill_sizes} text={String} />
            </div>
          ) : (
            <Chips kind="final" label="Ladder" items={plan.ladder} text={String} />
          )}
        </div>
      )}
    </div>
  );
}
