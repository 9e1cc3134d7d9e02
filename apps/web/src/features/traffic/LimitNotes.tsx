import { count } from "@rungs/planner/deployment";
import type { Facts } from "@rungs/planner/engines";
import { limitWarning, type Traffic } from "@rungs/planner/traffic";
import type { ReactElement } from "react";
import { Button, Note } from "../../ui/index.ts";
import { useTrafficIntake } from "./intake.ts";
import type { Steps } from "./use-steps.ts";

function Outdated({ traffic, recipe }: { traffic: Traffic; recipe: Steps["recipe"] }): ReactElement {
  const { max_num_seqs, max_num_batched_tokens } = traffic.simulated ?? {};
  const again = recipe && (
    <Button size="small" onClick={() => useTrafficIntake.setState({ wanted: recipe })}>
      Make them again
    </Button>
  );
  return (
    <Note tone="warning" actions={again}>
      These steps were made for another deployment
      {max_num_seqs && max_num_batched_tokens
        ? `, with at most ${count(max_num_seqs, "request")} and ${count(max_num_batched_tokens, "token")} in a step.`
        : "."}
      {!recipe && " Only their histogram was kept: bring the trace again to replay it on this one."}
    </Note>
  );
}

/** Says where the traffic and the deployment's limits do not go together. */
export function LimitNotes({
  facts,
  traffic,
  steps,
}: {
  facts: Facts;
  traffic: Traffic;
  steps: Steps;
}): ReactElement | null {
  if (steps.outdated) return <Outdated traffic={traffic} recipe={steps.recipe} />;
  if (steps.working) return null;
  const warning = limitWarning(traffic, facts);
  return warning === undefined ? null : <Note tone="warning">{warning}</Note>;
}
