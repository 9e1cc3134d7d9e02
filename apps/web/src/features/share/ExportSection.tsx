import { exportCommand, exportConfigYaml, exportKubernetesArgs } from "@rungs/formats/export";
import { type ReactElement, useState } from "react";
import type { PanelProps } from "../../store/panel-props.ts";
import { CopyButton, Segmented } from "../../ui/index.ts";
import { useSharedNode } from "./use-shared-node.ts";

const EXPORTS = {
  Command: exportCommand,
  "Config file": exportConfigYaml,
  Kubernetes: exportKubernetesArgs,
};
type Form = keyof typeof EXPORTS;
const FORMS = (Object.keys(EXPORTS) as Form[]).map((value) => ({ value, label: value }));

export function ExportSection({ plan }: PanelProps): ReactElement {
  const [form, setForm] = useState<Form>("Command");
  const { assumed, model_name } = useSharedNode();
  const text = EXPORTS[form](plan.deployment, { assumed, model_name });
  return (
    <>
      <div className="share-row share-wraps">
        <Segmented label="Export as" value={form} options={FORMS} onChange={setForm} />
        <CopyButton text={() => text} />
      </div>
      <textarea className="share-text" aria-label="Exported text" readOnly rows={9} value={text} />
      <p className="field-message">
        It holds only the options that bear on graphs. To keep the rest, copy your own text.
      </p>
    </>
  );
}
