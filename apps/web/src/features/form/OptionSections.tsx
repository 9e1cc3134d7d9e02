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
import { type ComponentProps, type ReactElement, useMemo, useState } from "react";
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

type Shown = ComponentProps<typeof OptionField>;

function fieldsOf(paths: OptionPath[], { settings, plan, remarks }: Props): Shown[] {
  return paths.map((option) => {
    const state = fieldState(option, settings, plan);
    return { option, ...state, error: remarks.find((remark) => remark.field === state.path)?.text };
  });
}

function grid(fields: Shown[]): ReactElement {
  return (
    <div className="form-grid">
      {fields.map((field) => (
        <OptionField key={field.option} {...field} />
      ))}
    </div>
  );
}

const Section = memoByValue(function Section(props: {
  title: string;
  group: OptionGroup;
  fields: Shown[];
}): ReactElement {
  // The wide fields go first, so that the narrow ones pair up.
  const fields = props.fields.toSorted((one, other) => Number(isWide(other.option)) - Number(isWide(one.option)));
  return (
    <fieldset className={`form-section form-${props.group}`}>
      <legend>{props.title}</legend>
      {grid(fields)}
    </fieldset>
  );
});

function toggle(): void {
  const { launch, deployment } = understand(currentSource());
  if (launch) switchSpeculation(launch.imported, deployment?.model);
}

/** It has no fields while it is off. */
const Speculation = memoByValue(function Speculation({ fields }: { fields: Shown[] }): ReactElement {
  const isOn = fields.length > 0;
  return (
    <fieldset className="form-section">
      <legend>
        <label className="form-switch">
          Speculation
          <input type="checkbox" role="switch" aria-checked={isOn} checked={isOn} onChange={toggle} />
        </label>
      </legend>
      {isOn && grid(fields)}
    </fieldset>
  );
});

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
      {grid(fieldsOf(paths, props))}
      {paths.length === 0 && (
        <p className="field-message">No other option of that name bears on this engine's graphs.</p>
      )}
    </>
  );
}

export function OptionSections({ engine, ...given }: Omit<Props, "unoffered"> & { engine: string }): ReactElement {
  const props = { ...given, unoffered: unofferedOptions(findRelease(engine), given.settings) };
  const setCount = [...pathsOf("more", props), ...RARE_PATHS].filter((path) => isGiven(props.settings, path)).length;
  const more = useMemo(() => <>More {setCount > 0 && <Badge>{setCount} set</Badge>}</>, [setCount]);
  const speculates = SPECULATION_PATHS.some((path) => givenValue(props.settings, path) !== undefined);
  const fieldsIn = (group: OptionGroup, ...others: OptionPath[]): Shown[] =>
    fieldsOf([...pathsOf(group, props), ...others], props);
  return (
    <>
      <Section title="Batching" group="batching" fields={fieldsIn("batching")} />
      <Section title="Parallelism" group="parallelism" fields={fieldsIn("parallelism")} />
      <Section title="Graphs" group="graphs" fields={fieldsIn("graphs")} />
      <Speculation fields={speculates ? fieldsIn("speculation", DRAFT_MODEL) : []} />
      <Disclosure className="form-section form-more" summary={more}>
        <MoreOptions {...props} />
      </Disclosure>
    </>
  );
}
