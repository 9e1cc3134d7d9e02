import { count, givenValue, OPTION_PATHS } from "@rungs/planner/deployment";
import { shareable } from "@rungs/planner/link";
import type { ReactElement } from "react";
import { namesOf } from "../../store/assumed.ts";
import { CopyButton } from "../../ui/index.ts";
import { useShareAddress } from "./address.ts";
import type { Companions } from "./companions.ts";
import { useSharedNode } from "./use-shared-node.ts";

export function LinkSection({ baseline, traffic }: Companions): ReactElement | undefined {
  const { assumed, others, deployment } = useSharedNode();
  const { address, fragment } = useShareAddress({ baseline, traffic });
  const link = address + fragment;
  if (!deployment) return undefined;
  const shared = shareable(deployment);
  const options = OPTION_PATHS.filter((path) => givenValue(shared, path) !== undefined);

  const { model, place } = namesOf(shared, assumed);
  return (
    <>
      <div className="share-row">
        <input
          className="field-control"
          aria-label="Link"
          readOnly
          value={link}
          onFocus={(event) => event.target.select()}
        />
        <CopyButton variant="primary" text={() => link}>
          Copy link
        </CopyButton>
      </div>
      <div className="share-columns">
        <div>
          <h3>It holds</h3>
          <ul>
            <li>{place}</li>
            <li>The facts of {model}</li>
            <li title={options.join("\n")}>{count(options.length, "option")} that the rules read</li>
            {others.planned > 0 && <li>The same for {count(others.planned, "other node")}</li>}
            {baseline && <li>The pinned baseline</li>}
            {traffic && <li>Your traffic, as a histogram</li>}
          </ul>
        </div>
        <div>
          <h3>It leaves out</h3>
          <ul>
            <li>Your text, its comments and your logs</li>
            <li>Paths, addresses, keys and tokens</li>
            <li>Every other option and variable</li>
            {others.unplanned > 0 && <li>{count(others.unplanned, "node")} with no plan yet</li>}
          </ul>
        </div>
      </div>
      <p className="field-message">
        No server receives the part after the #. Any copy of Rungs opens it: paste it as a command.
      </p>
    </>
  );
}
