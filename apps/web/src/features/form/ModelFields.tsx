import { isSameModel } from "@rungs/formats/check";
import { InputError, type Model, modelSchema } from "@rungs/planner/deployment";
import { MODELS } from "@rungs/planner/models";
import { type ReactElement, useMemo, useState } from "react";
import { choose } from "../../store/actions.ts";
import { Disclosure, NumberField, Select, type SelectOption, TextField } from "../../ui/index.ts";
import { memoByValue } from "../../ui/memo-by-value.ts";
import { fieldClass } from "./go-to-field.ts";

const CATALOGUE: SelectOption[] = MODELS.map(({ name }) => ({ value: name, label: name })).sort((one, other) =>
  one.label.localeCompare(other.label, "en", { numeric: true }),
);

const ATTENTION: SelectOption<Model["attention"]>[] = [
  { value: "gqa", label: "Standard (GQA)" },
  { value: "mla", label: "MLA" },
  { value: "sparse-mla", label: "Sparse MLA" },
  { value: "hybrid", label: "Hybrid" },
];

const NAMES = [
  { key: "architecture", label: "Architecture", help: "architectures[0] in config.json" },
  { key: "model_type", label: "Model type", help: "model_type in config.json", placeholder: "optional" },
] as const;

const COUNTS = [
  { key: "num_hidden_layers", label: "Layers", min: 1 },
  { key: "hidden_size", label: "Hidden size", min: 1 },
  { key: "max_position_embeddings", label: "Longest context", min: 1 },
  { key: "num_experts", label: "Experts (0 if dense)", min: 0 },
  { key: "num_experts_per_tok", label: "Experts a token", min: 0, isOptional: true },
  { key: "mtp_layers", label: "MTP layers", min: 0, isOptional: true },
  { key: "draft_layers", label: "Draft model's layers", min: 0, isOptional: true },
] satisfies { key: keyof Model; label: string; min: number; isOptional?: true }[];

/** Edits the model's facts. For an unknown model they are gathered here until there are enough to plan with. */
function ModelFacts({ model }: { model: Model | undefined }): ReactElement {
  const [gathered, setGathered] = useState<Partial<Model>>({ attention: "gqa" });
  const facts = model ?? gathered;

  function change(key: keyof Model, value: string | number | undefined): void {
    const next = { ...facts, [key]: value };
    const whole = modelSchema.safeParse(next).data;
    if (whole) choose({ model: whole }, `model.${key}`);
    else if (model) throw new InputError("The rules need this.");
    else setGathered(next);
  }

  return (
    <div className="form-grid">
      {NAMES.map(({ key, ...field }) => (
        <TextField
          key={key}
          {...field}
          value={facts[key] ?? ""}
          onChange={(text) => change(key, text.trim() || undefined)}
        />
      ))}
      <Select
        label="Attention"
        value={facts.attention ?? "gqa"}
        options={ATTENTION}
        onChange={(kind) => change("attention", kind)}
      />
      {COUNTS.map(({ key, label, min, isOptional }) => (
        <NumberField
          key={key}
          label={label}
          min={min}
          placeholder={isOptional && "optional"}
          value={facts[key]}
          onChange={(value) => change(key, value)}
          onClear={() => change(key, undefined)}
        />
      ))}
    </div>
  );
}

interface Props {
  model: Model | undefined;
  isChosen: boolean;
  /** Why the model must be asked for. */
  question: string | undefined;
}

export const ModelFields = memoByValue(function ModelFields({ model, isChosen, question }: Props): ReactElement {
  const listed = useMemo(
    () => MODELS.find((entry) => entry.name === model?.name && isSameModel(entry, model)),
    [model],
  );
  const own = model ? `${model.name ?? model.architecture}${isChosen ? " (your facts)" : ""}` : "Choose a model…";
  return (
    <div className="form-model">
      <Select
        label="Model"
        className={fieldClass("model")}
        error={question}
        value={listed?.name ?? ""}
        options={listed ? CATALOGUE : [{ value: "", label: own, disabled: true }, ...CATALOGUE]}
        onChange={(name) => choose({ model: MODELS.find((entry) => entry.name === name) })}
      />
      <Disclosure summary={model ? "Model facts" : "Or type its facts"}>
        <ModelFacts model={model} />
      </Disclosure>
    </div>
  );
});
