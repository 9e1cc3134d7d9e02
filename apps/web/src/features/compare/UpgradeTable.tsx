import { upgradeQuestion } from "@rungs/formats/check";
import { describeFullReach, releaseRows, type UpgradeTarget, upgradeGrid } from "@rungs/planner/compare";
import { count, type Deployment } from "@rungs/planner/deployment";
import { MODE_NAMES } from "@rungs/planner/engines";
import { Fragment, memo, type ReactElement, type ReactNode, useMemo } from "react";
import { useLastGood } from "../../store/hooks.ts";
import type { PanelProps } from "../../store/panel-props.ts";
import { Badge, ToneIcon, toneClass } from "../../ui/index.ts";
import { useJob, useLatest, useSettled } from "../../worker/index.ts";
import type { UpgradeCell } from "../../worker/upgrade-cells.ts";
import "./UpgradeTable.css";

/** Its worst finding and every new error or warning by name, and a count of the other changes. */
function Findings({ cell: { started, worst, gained, lost } }: { cell: UpgradeCell }): ReactElement {
  const risks = gained.filter(({ severity }) => severity !== "note");
  const named = worst && !risks.some(({ code }) => code === worst.code) ? [worst, ...risks] : risks;
  const notes = gained.length - risks.length;
  const tally = [notes > 0 && count(notes, "new note"), lost > 0 && `${count(lost, "finding")} gone`].filter(Boolean);
  return (
    <>
      {named.map((finding) => (
        <span key={finding.title} className={`upgrade-finding ${toneClass(finding.severity)}`}>
          {started && risks.includes(finding) && <b>New: </b>}
          {finding.title}{" "}
        </span>
      ))}
      {tally.length > 0 && <span>{tally.join(", ")}</span>}
    </>
  );
}

/** A cell that is as the present deployment's says only that, so that what differs stands out. */
const Outcome = memo(function Outcome({ cell }: { cell: UpgradeCell }): ReactElement {
  const { started, fails, worst, shares } = cell;
  const caveat = started?.unmodelled && <em title={started.unmodelled}>partly modelled</em>;
  if (shares === "everything") {
    return (
      <>
        <span>Same as now</span> {caveat}
      </>
    );
  }
  const tone = worst?.severity ?? "good";
  const full = describeFullReach(started?.full) ?? "none full";
  return (
    <>
      <strong className={toneClass(tone)}>
        <ToneIcon tone={tone} />
        {fails ? "Does not start" : started ? MODE_NAMES[started.mode] : "May not start"}
      </strong>{" "}
      {started && !fails && (
        <span>
          {count(started.graphs, "graph")}
          {started.graphs > 0 && `, ${full}`}
        </span>
      )}{" "}
      {shares === "finding" ? <span>same findings as now</span> : <Findings cell={cell} />} {caveat}
    </>
  );
});

interface Props extends Pick<PanelProps, "onView"> {
  deployment: Deployment;
  opened?: UpgradeTarget;
  /** The open comparison, shown under its release. `refusal` is why that release's parser refuses the command. */
  children(refusal: string | undefined): ReactNode;
}

export function UpgradeTable({ deployment, opened, onView, children }: Props): ReactElement {
  const { devices } = upgradeGrid(deployment);
  const report = useLastGood();
  const launch = useSettled(deployment) ? report?.launch : undefined;
  const { candidates, group } = report ?? {};
  const question = useMemo(
    () => launch && candidates && group && upgradeQuestion({ launch, candidates, group }, deployment),
    [launch, candidates, group, deployment],
  );
  const { data, error } = useJob("upgradeCells", question, question);
  const cells = useLatest(data);
  if (error) throw error;
  return (
    <table className="upgrade" aria-label="Releases and devices" aria-busy={data === undefined}>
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
        {releaseRows(cells ?? [], deployment.engine).map(
          ({ label, releases, shown: { id: engine, purpose, devices: supported } }) => (
            <Fragment key={engine}>
              <tr>
                <th scope="row">
                  {label} {purpose && <span className="upgrade-purpose">Not a release. {purpose}</span>}
                </th>
                {devices.map((device) => {
                  const isHere = (target?: UpgradeTarget): boolean =>
                    target?.engine === engine && target.device === device;
                  const cell = cells?.find(isHere);
                  const isOpen = opened?.device === device && releases.some(({ id }) => id === opened.engine);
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
                        {cell && <Outcome cell={cell} />}
                        {!supported.includes(device) && <span>Not in this release</span>}{" "}
                        {isHere(deployment) && <Badge tone="note">now</Badge>}
                      </button>
                    </td>
                  );
                })}
              </tr>
              {releases.some(({ id }) => id === opened?.engine) && (
                <tr>
                  <td className="upgrade-opened" colSpan={devices.length + 1}>
                    {children(opened && question?.refusals[opened.engine])}
                  </td>
                </tr>
              )}
            </Fragment>
          ),
        )}
      </tbody>
    </table>
  );
}
