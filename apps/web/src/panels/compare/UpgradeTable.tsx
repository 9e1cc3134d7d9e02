import { isSameOutcome, type UpgradeOutcome, type UpgradeTarget, upgradeGrid } from "@rungs/planner/compare";
import { count, type Deployment, formatNumber } from "@rungs/planner/deployment";
import type { GraphMode } from "@rungs/planner/engines";
import { type CSSProperties, Fragment, type ReactElement, type ReactNode } from "react";
import { Badge, ToneIcon, toneClass } from "../../ui/index.ts";
import type { PanelProps } from "../panel-props.ts";
import { useUpgradeOutcomes } from "./use-upgrade-outcomes.ts";
import "./UpgradeTable.css";

const MODE_NAMES: Record<GraphMode, string> = {
  NONE: "Eager",
  PIECEWISE: "Piecewise",
  FULL: "Full",
  FULL_DECODE_ONLY: "Full, decode only",
  FULL_AND_PIECEWISE: "Full and piecewise",
  TORCHAIR: "TorchAir",
};

/** What `now` already says is not said again, so that what differs stands out. */
function Outcome({ outcome, now }: { outcome: UpgradeOutcome; now: UpgradeOutcome | undefined }): ReactElement {
  const { plan, reach, worst } = outcome;
  const caveat = plan.starts && plan.unmodelled.length > 0 && (
    <em title={plan.unmodelled[0]?.message}>partly modelled</em>
  );
  if (now && isSameOutcome(outcome, now)) {
    return (
      <>
        <span>Same as now</span> {caveat}
      </>
    );
  }
  const tone = worst?.severity ?? "good";
  const isKnown = worst?.title === now?.worst?.title;
  const { largest = 0, unbroken = 0 } = reach?.full ?? {};
  const full = largest > 0 ? `full to ${formatNumber(largest)}${unbroken < largest ? " with gaps" : ""}` : "none full";
  return (
    <>
      <strong className={toneClass(tone)}>
        <ToneIcon tone={tone} />
        {plan.starts ? MODE_NAMES[plan.mode] : "Does not start"}
      </strong>{" "}
      {plan.starts && (
        <span>
          {count(plan.graph_count, "graph")}
          {plan.graph_count > 0 && `, ${full}`}
        </span>
      )}{" "}
      {worst && isKnown && <span>same finding as now</span>}
      {worst && !isKnown && <span className={`upgrade-finding ${toneClass(tone)}`}>{worst.title}</span>} {caveat}
    </>
  );
}

interface Props extends Pick<PanelProps, "onView"> {
  deployment: Deployment;
  opened?: UpgradeTarget;
  /** The open comparison, shown under its release. */
  children: ReactNode;
}

export function UpgradeTable({ deployment, opened, onView, children }: Props): ReactElement {
  const { releases, devices } = upgradeGrid(deployment);
  const { outcomes, stale } = useUpgradeOutcomes(deployment);
  const now = outcomes.find(({ engine, device }) => engine === deployment.engine && device === deployment.device);
  return (
    <table
      className="upgrade"
      aria-label="Releases and devices"
      aria-busy={stale}
      style={{ "--devices": devices.length } as CSSProperties}
    >
      <thead>
        <tr>
          <th scope="col">Release</th>
          {devices.map((device) => (
            <th key={device} scope="col">
              {device}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {releases.map(({ id: engine, label, purpose, devices: supported }) => (
          <Fragment key={engine}>
            <tr>
              <th scope="row" title={purpose}>
                {label}
              </th>
              {devices.map((device) => {
                const isHere = (target?: UpgradeTarget): boolean =>
                  target?.engine === engine && target.device === device;
                const outcome = outcomes.find(isHere);
                const isOpen = isHere(opened);
                return (
                  <td key={device}>
                    <button
                      type="button"
                      className="upgrade-cell"
                      aria-current={isHere(deployment)}
                      aria-expanded={isOpen}
                      disabled={!supported.includes(device) || isHere(deployment)}
                      onClick={() => onView({ upgrade: isOpen ? undefined : { engine, device } })}
                    >
                      <span className="upgrade-place">
                        <span className="visually-hidden">{label} on</span> {device}
                      </span>{" "}
                      {outcome && <Outcome outcome={outcome} now={outcome === now ? undefined : now} />}
                      {!supported.includes(device) && <span>Not in this release</span>}{" "}
                      {isHere(deployment) && <Badge tone="note">now</Badge>}
                    </button>
                  </td>
                );
              })}
            </tr>
            {opened?.engine === engine && (
              <tr>
                <td className="upgrade-opened" colSpan={devices.length + 1}>
                  {children}
                </td>
              </tr>
            )}
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}
