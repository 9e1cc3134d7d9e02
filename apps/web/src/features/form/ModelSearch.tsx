import { recogniseModel } from "@rungs/planner/models";
import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { choose } from "../../store/actions.ts";
import { TextField } from "../../ui/index.ts";
import { fieldClass } from "./go-to-field.ts";

/** Searches the whole catalogue, which loads when the field is first used. */
export function ModelSearch({ current }: { current: string }): ReactElement {
  const [isUsed, setUsed] = useState(false);

  const { data } = useQuery({
    queryKey: ["catalogue"],
    enabled: isUsed,
    queryFn: async () => [...new Set((await import("@rungs/planner/catalogue")).CHECKPOINTS.map(({ name }) => name))],
  });
  async function search(text: string): Promise<void> {
    const { CHECKPOINTS, identifyModel } = await import("@rungs/planner/catalogue");
    const name = CHECKPOINTS.find((entry) => entry.name.toLowerCase() === text.trim().toLowerCase())?.name;
    if (name) choose({ model: recogniseModel(name) ?? identifyModel({ name }).model }, "model", name);
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only follows the focus of the field inside
    <div onFocus={() => setUsed(true)}>
      <TextField
        label="Model"
        className={fieldClass("model")}
        placeholder="Search the catalogue"
        value={current}
        suggestions={data ?? []}
        onChange={(text) => void search(text)}
      />
    </div>
  );
}
