import type { Remark } from "@rungs/formats/check";
import {
  type FamilyId,
  givenValue,
  OPTION_PATHS,
  OPTIONS,
  type OptionGroup,
  type OptionPath,
  type Settings,
  SPECULATION_PATHS,
} from "@rungs/planner/deployment";
import type { Plan } from "@rungs/planner/engines";
import { findRelease, unofferedOptions } from "@rungs/planner/engines";
import { type ReactElement, useState } from "react";
import { currentSource } from "../../store/actions.ts";
import { understand } from "../../store/understand.ts";
import { Badge, Disclosure, TextField } from "../../ui/index.ts";
import { memoByValue } from "../../ui/memo-by-value.ts";
import { FLAG_FORMS, fieldState, isWide, pathInUse } from "./field-state.ts";
import { OptionField } from "./OptionField.tsx";
import { switchSpeculation } from "./switch-speculation.ts";

interface Props {
  settings: Settings;
  family: FamilyId;

  plan: Plan | undefined;
  remarks: Remark[];
  unoffered: readonly OptionPath[];
}

const DRAFT_MODEL = "speculative_config.model";
const OWN_FIELDS = new Set<OptionPath | undefined>([DRAFT_MODEL, ...Object.values(FLAG_FORMS)]);
const GROUPS = Object.groupBy(OPTION_PATHS, (path) => OPTIONS[path].group);
const RARE_PATHS = (GROUPS.rare ?? []).filter((path) => !OWN_FIELDS.has(path));

function isGiven(settings: Settings, path: OptionPath): boolean {
  return givenValue(settings, pathInUse(settings, path)) !== undefined;
}

/** An option of another engine is listed while it is set, so that it can be removed. */
function pathsOf(group: OptionGroup, { settings, family, unoffered }: Props): OptionPath[] {
  const isOffered = (path: OptionPath): boolean => OPTIONS[path].families.includes(family) && !unoffered.includes(path);
  return (GROUPS[group] ?? []).filter((path) => isOffered(path) || isGiven(settings, path));
}

function Fields({ paths, settings, plan, remarks }: Props & { paths: OptionPath[] }): ReactElement {
  return (
    <div className="form-grid">
      {paths.map((option) => {
        const state = fieldState(option, settings, plan);
        const error = remarks.find((remark) => remark.field === state.path)?.text;
        return <OptionField key={option} option={option} {...state} error={error} />;
      })}
    </div>
  );
}

function Section({ title, group, ...props }: Props & { title: string; group: OptionGroup }): ReactElement {
  // The wide fields go first, so that the narrow ones pair up.
  const paths = pathsOf(group, props).sort((one, other) => Number(isWide(other)) - Number(isWide(one)));
  return (
    <fieldset className={`form-section form-${group}`}>
      <legend>{title}</legend>
      <Fields {...props} paths={paths} />
    </fieldset>
  );
}

function toggle(): void {
  const { launch, deployment } = understand(currentSource());
  if (launch) switchSpeculation(launch.imported, deployment?.model);
}

const SpeculationSwitch = memoByValue(function SpeculationSwitch({ isOn }: { isOn: boolean }): ReactElement {
  return (
    <legend>
      <label className="form-switch">
        Speculation
        <input type="checkbox" role="switch" aria-checked={isOn} checked={isOn} onChange={toggle} />
      </label>
    </legend>
  );
});

function Speculation(props: Props): ReactElement {
  const isOn = SPECULATION_PATHS.some((path) => givenValue(props.settings, path) !== undefined);
  return (
    <fieldset className="form-section">
      <SpeculationSwitch isOn={isOn} />
      {isOn && <Fields {...props} paths={[...pathsOf("speculation", props), DRAFT_MODEL]} />}
    </fieldset>
  );
}

function searchable(text: string): string {
  return text.toLowerCase().replace(/[\s_-]+/g, "");
}

function MoreOptions(props: Props): ReactElement {
  const [query, setQuery] = useState("");
  // An option that was set stays listed when its field is emptied on the way to another value.
  const [seen, setSeen] = useState<OptionPath[]>([]);
  const set = RARE_PATHS.filter((path) => seen.includes(path) || isGiven(props.settings, path));
  if (set.length > seen.length) setSeen(set);

  const wanted = searchable(query);
  const matches = (path: OptionPath): boolean => searchable(`${OPTIONS[path].label} ${path}`).includes(wanted);
  const rare = wanted === "" ? set : pathsOf("rare", props).filter((path) => RARE_PATHS.includes(path));
  const paths = [...pathsOf("more", props), ...rare].filter(matches);
  return (
    <>
      <TextField
        label="Search all options"
        hideLabel
        placeholder="Search all options"
        value={query}
        onChange={setQuery}
      />
      <Fields {...props} paths={paths} />
      {paths.length === 0 && (
        <p className="field-message">No other option of that name bears on this engine's graphs.</p>
      )}
    </>
  );
}

export function OptionSections({ engine, ...given }: Omit<Props, "unoffered"> & { engine: string }): ReactElement {
  const props = { ...given, unoffered: unofferedOptions(findRelease(engine), given.settings) };
  const setCount = [...pathsOf("more", props), ...RARE_PATHS].filter((path) => isGiven(props.settings, path)).length;
  return (
    <>
      <Section {...props} title="Batching" group="batching" />
      <Section {...props} title="Parallelism" group="parallelism" />
      <Section {...props} title="Graphs" group="graphs" />
      <Speculation {...props} />
      <Disclosure
        className="form-section form-more"
        summary={<>More {setCount > 0 && <Badge>{setCount} set</Badge>}</>}
      >
        <MoreOptions {...props} />
      </Disclosure>
    </>
  );
}
