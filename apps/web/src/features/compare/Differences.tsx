import { type Cause, comparePlans, type FigureChange } from "@rungs/planner/compare";
import { formatSizes } from "@rungs/planner/deployment";
import type { Plan } from "@rungs/planner/engines";
import type { Finding } from "@rungs/planner/findings";
import { memo, type ReactElement, type ReactNode } from "react";
import { TREND_TONES } from "../../store/statuses.ts";
import { Badge, CertaintyBadge, type Column, DataTable, Note, ToneIcon, toneClass } from "../../ui/index.ts";
import "./Differences.css";

const MOST_CAUSES = 3;
const MOST_SIZES = 24;

interface Props {
  before: Plan;
  after: Plan;
  beforeName: string;
  afterName: string;
}

type Names = Pick<Props, "beforeName" | "afterName">;

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <p className="differences-title">{title}</p>
      {children}
    </div>
  );
}

/** Lets FULL_AND_PIECEWISE wrap, and only at its underscores. */
function breakable(text = "–"): ReactNode {
  return text.split(/(?<=_)/).flatMap((part) => [part, <wbr key={part} />]);
}

function figureColumns({ beforeName, afterName }: Names): Column<FigureChange>[] {
  return [
    { header: "Figure", cell: ({ label }) => label },
    { header: beforeName, cell: ({ before }) => <span className="muted">{breakable(before)}</span> },
    {
      header: afterName,
      cell: ({ after, trend }) => (
        <>
          <strong>{breakable(after)}</strong> {trend !== "changed" && <Badge tone={TREND_TONES[trend]}>{trend}</Badge>}
        </>
      ),
    },
  ];
}

function Figures({ figures, ...names }: Names & { figures: FigureChange[] }): ReactElement {
  const changed = figures.filter(({ trend }) => trend !== "same");
  const same = figures.filter(({ trend }) => trend === "same");
  const caption = `Figures: ${names.beforeName} and ${names.afterName}`;
  return (
    <>
      {changed.length > 0 && <DataTable caption={caption} columns={figureColumns(names)} rows={changed} />}
      {same.length > 0 && (
        <Part title="Unchanged">
          <p className="muted">{same.map(({ label, after }) => `${label}: ${after}`).join(" · ")}</p>
        </Part>
      )}
    </>
  );
}

function Rule({ cause, beforeName, afterName }: Names & { cause: Cause }): ReactElement {
  const linked = cause.after ?? cause.before;
  const readsAlike = cause.before?.summary === cause.after?.summary;
  const side = (name: string, which: "before" | "after"): ReactElement => (
    <p>
      <span className="muted">{name}:</span>{" "}
      {readsAlike ? cause.effects[which] : (cause[which]?.summary ?? "This rule does not act.")}
    </p>
  );
  return (
    <li>
      <a href={linked?.url} target="_blank" rel="noreferrer">
        <code>{cause.rule}</code>
      </a>{" "}
      {linked && linked.certainty !== "exact" && <CertaintyBadge certainty={linked.certainty} />}
      {readsAlike && <p>{linked?.summary}</p>}
      {side(beforeName, "before")}
      {side(afterName, "after")}
    </li>
  );
}

function FindingLine({ finding, isNew }: { finding: Finding; isNew: boolean }): ReactElement {
  const tone = isNew ? finding.severity : "good";
  return (
    <li className={`differences-finding ${toneClass(tone)}`} title={finding.detail}>
      <ToneIcon tone={tone} />
      <span>
        <strong>{isNew ? "New" : "Gone"}:</strong> {finding.title}
      </span>
    </li>
  );
}

/** What changed from one plan to another, in words. */
export const Differences = memo(function Differences({ before, after, ...names }: Props): ReactElement {
  const { headline, trend, settings, figures, rungs, gained, lost, causes } = comparePlans(before, after);
  if (settings.length === 0) return <Note>Nothing differs yet. Edit the command or the form, or apply a fix.</Note>;
  const unmodelled = after.unmodelled.filter(
    ({ message }) => !before.unmodelled.some((known) => known.message === message),
  );
  return (
    <div className="differences">
      <Note tone={TREND_TONES[trend]}>
        <strong>{headline}</strong> {!after.starts && after.failure.message}
      </Note>
      {unmodelled.map(({ message }) => (
        <Note key={message}>{message}</Note>
      ))}
      <div className="differences-columns">
        <div className="differences-words">
          <Figures figures={figures} {...names} />
          {rungs && rungs.added.length + rungs.removed.length > 0 && (
            <Part title="Rungs">
              {rungs.added.length > 0 && <p>Added: {formatSizes(rungs.added, MOST_SIZES)}</p>}
              {rungs.removed.length > 0 && <p>Removed: {formatSizes(rungs.removed, MOST_SIZES)}</p>}
            </Part>
          )}
        </div>
        <div className="differences-words">
          <Part title="Settings">
            <ul>
              {settings.map(({ label, path, before: was = "not set", after: is = "not set" }) => (
                <li key={path ?? label}>
                  <span title={path}>{label}</span>: <del>{was}</del> → <ins>{is}</ins>
                </li>
              ))}
            </ul>
          </Part>
          {gained.length + lost.length > 0 && (
            <Part title="Findings">
              <ul>
                {[...gained, ...lost].map((finding) => (
                  <FindingLine key={finding.code + finding.title} finding={finding} isNew={gained.includes(finding)} />
                ))}
              </ul>
            </Part>
          )}
          {(causes.length > 0 || trend !== "same") && (
            <Part
              title={causes.length > 1 ? "The rules that make the difference" : "The rule that makes the difference"}
            >
              {causes.length === 0 && (
                <p>No start-up rule differs. The change is in each step, or in the device's limits.</p>
              )}
              <ul className="differences-rules">
                {causes.slice(0, MOST_CAUSES).map((cause) => (
                  <Rule key={cause.rule} cause={cause} {...names} />
                ))}
              </ul>
            </Part>
          )}
        </div>
      </div>
    </div>
  );
});
