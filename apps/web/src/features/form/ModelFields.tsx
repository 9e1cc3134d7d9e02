import { InputError, type Model, modelSchema } from "@rungs/planner/deployment";
import type { ReactElement } from "react";
import { choose, takeBack } from "../../store/actions.ts";
import { Disclosure, NumberField, Select, type SelectOption, TextField } from "../../ui/index.ts";
import { memoByValue } from "../../ui/memo-by-value.ts";
import { ModelSearch } from "./ModelSearch.tsx";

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

function ModelFacts({ model: facts }: { model: Model }): ReactElement {
  function change(key: keyof Model, value: string | number | undefined): void {
    const estimated = facts.estimated?.filter((fact) => fact !== key);
    const whole = modelSchema.safeParse({ ...facts, [key]: value, estimated }).data;
    if (!whole) throw new InputError("The rules need this.");
    choose({ model: whole }, `model.${key}`);
  }
  const labelled = (key: string, label: string): string =>
    facts.estimated?.some((fact) => fact === key) ? `${label} (estimate)` : label;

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
        value={facts.attention}
        options={ATTENTION}
        onChange={(kind) => change("attention", kind)}
      />
      {COUNTS.map(({ key, label, min, isOptional }) => (
        <NumberField
          key={key}
          label={labelled(key, label)}
          min={min}
          placeholder={isOptional && "optional"}
          value={facts[key]}
          onChange={(value) => change(key, value)}
          onClear={() => change(key, undefined)}
          onRefuse={() => takeBack(`model.${key}`)}
        />
      ))}
    </div>
  );
}

export const ModelFields = memoByValue(function ModelFields({ model }: { model: Model }): ReactElement {
  return (
    <div className="form-model">
      <ModelSearch current={model.name ?? ""} />
      <Disclosure summary="Model facts">
        <ModelFacts model={model} />
      </Disclosure>
    </div>
  );
});
