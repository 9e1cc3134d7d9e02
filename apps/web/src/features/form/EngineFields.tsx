import { type Device, type FamilyId, InputError, versionSchema } from "@rungs/planner/deployment";
import { deviceFacts, deviceLabel } from "@rungs/planner/devices";
import { FAMILY_CHOICES, familyOf, findRelease, RELEASES, versionOf } from "@rungs/planner/engines";
import { memo, type ReactElement } from "react";
import { choose } from "../../store/actions.ts";
import { Select, type SelectOption, TextField } from "../../ui/index.ts";
import { fieldClass } from "./go-to-field.ts";

const FAMILIES: SelectOption<FamilyId>[] = FAMILY_CHOICES.map(({ id, label }) => ({ value: id, label }));

interface Props {
  engine: string;
  device: Device;
  driver: string | undefined;
}

function chooseFamily(family: FamilyId): void {
  choose({ engine: FAMILY_CHOICES.find(({ id }) => id === family)?.newest });
}

function chooseDriver(text: string): void {
  const driver = text.trim() || undefined;
  if (driver && !versionSchema.safeParse(driver).success) throw new InputError("Must be a version, such as 25.5.1.");
  choose({ driver }, "driver");
}

export const EngineFields = memo(function EngineFields({ engine, device, driver }: Props): ReactElement {
  const release = findRelease(engine);
  const { driverHelp } = familyOf(engine);
  const releases = RELEASES.filter(({ family }) => family === release.family).map(({ id, purpose }): SelectOption => {
    const version = versionOf({ id });
    return purpose
      ? { value: id, label: `${version}: ${purpose}`, group: "Builds named by a commit" }
      : { value: id, label: version };
  });
  return (
    <div className="form-grid form-engine">
      <Select label="Engine" value={release.family} options={FAMILIES} onChange={chooseFamily} />
      <Select
        label="Release"
        className={fieldClass("engine")}
        value={engine}
        options={releases}
        onChange={(id) => choose({ engine: id })}
      />
      <Select
        label="Device"
        className={fieldClass("device")}
        value={device}
        options={release.devices.map((value) => ({
          value,
          label: deviceLabel(value),
          group: deviceFacts(value).group,
        }))}
        onChange={(value) => choose({ device: value })}
      />
      {driverHelp && (
        <TextField
          label="Driver"
          help={driverHelp}
          placeholder="not set"
          value={driver ?? ""}
          onChange={chooseDriver}
        />
      )}
      {release.purpose && <p className="field-message form-wide">{release.purpose}</p>}
    </div>
  );
});
