import { FIELD_WORDS } from "@rungs/formats/resolve";
import { LIST } from "@rungs/planner/deployment";
import { memo, type ReactElement } from "react";
import { useShallow } from "zustand/react/shallow";
import { followText } from "../../store/actions.ts";
import { judgedSource } from "../../store/resting.ts";
import { useDocument } from "../../store/store.ts";
import { understand } from "../../store/understand.ts";
import { Badge } from "../../ui/index.ts";

const FIELDS = ["engine", "device", "model"] as const;

/** Says what does not come from the text: what is assumed, and which of release, device and model are chosen. */
export const Provenance = memo(function Provenance(): ReactElement {
  const assumed = useDocument(useShallow((state) => understand(judgedSource(state)).assumed));
  const chosen = useDocument(useShallow(({ content }) => FIELDS.filter((field) => content.source.choices[field])));
  return (
    <>
      {assumed.length > 0 && (
        <p className="form-provenance">
          <Badge tone="warning">Assumed</Badge> {assumed.join(" ")}
        </p>
      )}
      {chosen.length > 0 && (
        <p className="form-provenance">
          <Badge tone="note">Chosen</Badge> The {LIST.format(chosen.map((field) => FIELD_WORDS[field]))} here{" "}
          {chosen.length === 1 ? "wins" : "win"} over the text.{" "}
          <button type="button" className="text-button" onClick={followText}>
            Follow the text
          </button>
        </p>
      )}
    </>
  );
});
