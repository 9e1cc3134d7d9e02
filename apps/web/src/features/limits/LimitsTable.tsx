import type { Observed } from "@rungs/formats";
import { type Device, formatNumber } from "@rungs/planner/deployment";
import type { DeviceLimit, DeviceReport } from "@rungs/planner/engines";
import { assumedByLimits } from "@rungs/planner/engines";
import { type CSSProperties, memo, type ReactElement, useState } from "react";
import { CertaintyBadge, Note, type Tone, ToneIcon, toneClass } from "../../ui/index.ts";
import { captionOf, factRows, fractionOf, LIMIT_STATUSES, type LimitRow, limitRows } from "./rows.ts";

interface Props {
  reports: DeviceReport[];
  current: Device;
  observed?: Observed;
  /** A failure that the verdict is not sure of. */
  doubted?: string;
  onChoose?(device: Device): void;
}

function standing({ plan, limits }: DeviceReport, doubted: Props["doubted"]): { tone: Tone; word: string } {
  if (!plan) return { tone: "neutral", word: "not in this release" };
  if (!plan.starts && plan.error === doubted) return { tone: "warning", word: "may not start" };
  if (!plan.starts) return { tone: "error", word: "does not start" };
  if (limits.some(({ status }) => status === "broken")) return { tone: "error", word: "over a limit" };
  if (limits.some(({ status }) => status === "caution")) return { tone: "warning", word: "caution" };
  if (limits.some(({ assumes }) => assumes)) return { tone: "note", word: "in limits, as assumed" };
  return { tone: "good", word: "in limits" };
}

function Nothing(): ReactElement {
  return (
    <span className="muted" role="img" aria-label="does not apply">
      –
    </span>
  );
}

function Meter({ limit }: { limit: DeviceLimit }): ReactElement {
  const { status } = limit;
  const { tone, word } = LIMIT_STATUSES[status];
  const [part, whole] = fractionOf(limit);
  return (
    <div className={`limits-meter ${toneClass(tone)}`} data-status={status}>
      <span className="limits-used">{formatNumber(part)}</span>{" "}
      <span className="limits-allowed">of&nbsp;{formatNumber(whole)}</span>
      <span className="visually-hidden">, {word}</span>
      <span className="limits-gauge">
        {status !== "ok" && <ToneIcon tone={tone} />}
        <span className="limits-track">
          <span style={{ width: `${Math.min(100, (100 * part) / Math.max(whole, 1))}%` }} />
        </span>
      </span>
    </div>
  );
}

/** The current device's sentence; where the limit does not apply there, that of the device it is worst on. */
function Explanation({
  row,
  reports,
  column,
}: {
  row: LimitRow;
  reports: DeviceReport[];
  column: number;
}): ReactElement {
  const harms = row.cells.map((limit) => (limit ? LIMIT_STATUSES[limit.status].harm : -1));
  const shown = row.cells[column] ? column : harms.indexOf(Math.max(...harms));
  const { message, advice, status, certainty } = row.cells[shown] ?? row.sample;
  return (
    <Note tone={LIMIT_STATUSES[status].tone}>
      {shown !== column && <strong>On {reports[shown]?.device}: </strong>}
      {message} {advice} {certainty === "source" && <CertaintyBadge certainty={certainty} />}
    </Note>
  );
}

export const LimitsTable = memo(function LimitsTable({
  reports,
  current,
  observed,
  doubted,
  onChoose,
}: Props): ReactElement {
  const [opened, setOpened] = useState<string>();
  const column = reports.findIndex(({ device }) => device === current);
  const rows = limitRows(reports, current);
  const open = opened ?? rows.find(({ cells }) => cells[column]?.status === "broken")?.sample.id;
  const marked = (index: number): string | undefined => (index === column ? "limits-current" : undefined);
  const stopped = reports.flatMap(({ device, plan }) => (plan && !plan.starts ? [{ device, plan }] : []));
  const reasons = [...new Set(stopped.map(({ plan }) => plan.failure.message))];
  return (
    <>
      <table
        aria-label="Limits on each device"
        style={{ "--devices": reports.length, "--current": column } as CSSProperties}
      >
        <thead>
          <tr>
            <td className="limits-label" />
            {reports.map((report, index) => {
              const { tone, word } = standing(report, doubted);
              return (
                <th key={report.device} scope="col" className={marked(index)}>
                  <button
                    type="button"
                    className={`limits-device ${toneClass(tone)}`}
                    aria-pressed={index === column}
                    disabled={!onChoose || !report.plan}
                    onClick={() => onChoose?.(report.device)}
                  >
                    <strong>{report.device}</strong> <span>{word}</span>
                  </button>
                </th>
              );
            })}
          </tr>
        </thead>
        {rows.map((row) => {
          const { id, label } = row.sample;
          return (
            <tbody key={id}>
              <tr>
                <th scope="row" className="limits-label">
                  <button type="button" aria-expanded={open === id} onClick={() => setOpened(open === id ? "" : id)}>
                    <span className="limits-name">{label}</span> <small>{captionOf(row.sample)}</small>
                  </button>
                </th>
                {reports.map(({ device }, index) => (
                  <td key={device} className={marked(index)}>
                    {row.cells[index] ? <Meter limit={row.cells[index]} /> : <Nothing />}
                  </td>
                ))}
              </tr>
              {open === id && (
                <tr>
                  <td className="limits-explanation" colSpan={reports.length + 1}>
                    <Explanation row={row} reports={reports} column={column} />
                  </td>
                </tr>
              )}
            </tbody>
          );
        })}
        {factRows(reports, current, observed).map(({ label, note, cells }) => (
          <tbody key={label}>
            <tr>
              <th scope="row" className="limits-label">
                {label} {note && <small>{note}</small>}
              </th>
              {reports.map(({ device }, index) => (
                <td key={device} className={marked(index)}>
                  {cells[index] ?? <Nothing />}
                </td>
              ))}
            </tr>
          </tbody>
        ))}
      </table>
      {rows.some(({ sample }) => sample.certainty === "estimate") && (
        <p className="limits-footnote">An estimate within its limit is no promise that it fits.</p>
      )}
      {[...new Set(reports.flatMap(({ plan }) => (plan ? assumedByLimits(plan) : [])))].map((text) => (
        <p key={text} className="limits-footnote">
          {text}
        </p>
      ))}
      {reasons.map((reason) => {
        const alike = stopped.filter(({ plan }) => plan.failure.message === reason);
        const devices = alike.map(({ device }) => device);
        return (
          <p key={reason} className="limits-footnote">
            <strong>
              {alike[0]?.plan.error === doubted ? "May" : "Does"} not start on {devices.join(", ")}.
            </strong>{" "}
            {reason}
          </p>
        );
      })}
    </>
  );
});
