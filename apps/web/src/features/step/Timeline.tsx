import { count } from "@rungs/planner/deployment";
import { capitalise, countReplays, type GroupRun, nameRanks, type Pass } from "@rungs/planner/step";
import type { ReactElement } from "react";
import { MODES, modeBackground, modeOf } from "../../charts/modes.ts";
import "./Timeline.css";

/** A longer lane folds its repeats, which are always the last passes. */
const MOST_BLOCKS = 6;

interface Lane {
  runs: GroupRun[];
  passes: Pass[];
}

function lanesOf(runs: readonly GroupRun[]): Lane[] {
  const lanes = new Map<string, Lane>();
  for (const run of runs.filter(({ passes }) => passes.length > 0)) {
    const key = JSON.stringify(run.passes);
    lanes.set(key, { runs: [...(lanes.get(key)?.runs ?? []), run], passes: run.passes });
  }
  return [...lanes.values()];
}

function work(passes: readonly Pass[]): number {
  return passes.reduce((sum, pass) => sum + pass.num_tokens * pass.passes, 0);
}

/** `longest` is the most work in any block of any lane, so that all strips share a scale. */
function Block({ passes, longest }: { passes: Pass[]; longest: number }): ReactElement | undefined {
  const [pass] = passes;
  if (!pass) return undefined;
  const mode = modeOf(pass);
  const times = passes.length * pass.passes;
  return (
    <li>
      <span
        className="timeline-strip"
        style={{ background: modeBackground(mode), width: `${(100 * work(passes)) / longest}%` }}
      />
      <strong>{passes.length > 1 ? `${pass.label} and ${passes.length - 1} more` : pass.label}</strong>{" "}
      <span>
        {MODES[mode].label}
        {pass.passes > 1 && ", one replay"}
      </span>{" "}
      <span>
        {times > 1 && `${times} × `}
        {count(pass.num_tokens, "token")}
      </span>
    </li>
  );
}

function blocksOf(passes: readonly Pass[]): Pass[][] {
  const singles = passes.length > MOST_BLOCKS ? 2 : passes.length;
  return [...passes.slice(0, singles).map((pass) => [pass]), passes.slice(singles)].filter(({ length }) => length > 0);
}

function launches(passes: readonly Pass[]): string {
  const { replays, eager } = countReplays(passes);
  const parts = [replays > 0 && count(replays, "replay"), eager > 0 && count(eager, "eager pass", "eager passes")];
  return `${parts.filter(Boolean).join(" and ")} a step`;
}

export function Timeline({ runs }: { runs: GroupRun[] }): ReactElement | undefined {
  const lanes = lanesOf(runs);
  if (lanes.length === 0) return undefined;
  const longest = Math.max(...lanes.flatMap(({ passes }) => blocksOf(passes).map(work)));
  return (
    <section className="timeline" aria-label="Passes">
      <p className="timeline-title">
        <strong>Passes, in order</strong>{" "}
        {lanes.some(({ passes }) => passes.length > 1) && (
          <span className="muted">A strip's length follows tokens, not time: a drafter has far fewer layers.</span>
        )}
      </p>
      {lanes.map(({ runs: alike, passes }) => {
        const name = capitalise(nameRanks(...alike));

        return (
          <div key={`${name} ${alike[0]?.ranks[0]}`} className="timeline-lane">
            <p>
              <strong>{name}</strong> <span className="muted">{launches(passes)}</span>
            </p>
            <ol aria-label={`Passes of ${name.toLowerCase()}`}>
              {blocksOf(passes).map((block) => (
                <Block key={block[0]?.label} passes={block} longest={longest} />
              ))}
            </ol>
          </div>
        );
      })}
    </section>
  );
}
