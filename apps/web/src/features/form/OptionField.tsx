import { OPTIONS, type OptionPath } from "@rungs/planner/deployment";
import { RULE_ORIGINS } from "@rungs/planner/engines";
import { memo, type ReactElement } from "react";
import { edit, takeBack } from "../../store/actions.ts";
import { contentBefore } from "../../store/store.ts";
import { understand } from "../../store/understand.ts";
import { Select, type SelectOption, TextField } from "../../ui/index.ts";
import { type FieldState, isWide, pathInUse } from "./field-state.ts";
import { valueOfText } from "./option-text.ts";

const ON_OR_OFF: SelectOption[] = [
  { value: "true", label: "On" },
  { value: "false", label: "Off" },
];

interface Props extends FieldState {
  /** Names the field. `path` is where the operator gave it. */
  option: OptionPath;
}

/** Goes by the text as it was before the typing began, which an emptied field no longer tells. */
function editField(option: OptionPath, text: string): void {
  const settings = understand(contentBefore({ name: option }).source).launch?.imported;
  const path = settings ? pathInUse(settings, option) : option;
  edit([{ path, value: valueOfText(path, text) }], option);
}

/** Any other rule goes by the name that it has in "Why this ladder". */
const ORIGINS: Record<string, string> = {
  model: "From the model",
  estimate: "Assumed for this model",
  ...RULE_ORIGINS,
};

function Origin({ given, effective, rule = "", reason }: FieldState): ReactElement {
  if (given === "") return <span title={reason}>{ORIGINS[rule] ?? `After the rule “${rule}”`}</span>;
  return (
    <span className="form-rewritten" title={reason}>
      Runs as {effective} (rule {rule})
    </span>
  );
}

export const OptionField = memo(function OptionField({ option, ...state }: Props): ReactElement {
  const { path, given, effective, error } = state;
  const { label, help, type } = OPTIONS[option];
  const shownDefault = given === "" && effective ? `${effective} (default)` : undefined;
  const field = {
    label,
    error,
    value: given,
    help: [path.replace(/^env\./, ""), help].filter(Boolean).join("\n"),
    hint: state.rule === undefined ? undefined : <Origin {...state} />,
    className: `${isWide(option) ? "form-wide" : ""} ${given === "" ? "form-default" : ""}`,
  };

  if (type.kind === "boolean" || type.kind === "choice") {
    const offered = type.choices?.map((value) => ({ value, label: value })) ?? ON_OR_OFF;
    const isOdd = given !== "" && !offered.some(({ value }) => value === given);
    const options = [
      { value: "", label: shownDefault ?? "Default" },
      ...offered,
      ...(isOdd ? [{ value: given, label: given, disabled: true }] : []),
    ];
    return (
      <Select {...field} options={options} onChange={(text) => edit([{ path, value: valueOfText(path, text) }])} />
    );
  }

  const step = (direction: number): string =>
    String((Number.parseInt(given || (effective ?? ""), 10) || 0) + direction);
  return (
    <TextField
      {...field}
      placeholder={shownDefault ?? "not set"}
      suggestions={type.choices?.length ? type.choices : undefined}
      inputMode={type.kind === "integer" ? "numeric" : undefined}
      onStep={type.kind === "integer" ? step : undefined}
      onChange={(text) => editField(option, text)}
      onRefuse={() => takeBack(option)}
    />
  );
});
