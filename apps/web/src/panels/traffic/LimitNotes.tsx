import { formatShare } from "@rungs/planner/cost";
import { count, formatNumber } from "@rungs/planner/deployment";
import type { Facts } from "@rungs/planner/engines";
import { type Traffic, totalWeight } from "@rungs/planner/traffic";
import type { ReactElement } from "react";
import { Button, Note } from "../../ui/index.ts";
import { useTrafficIntake } from "./intake.ts";
import type { Steps } from "./use-steps.ts";

/** From this share of full steps on, a replay says more about the limits than about the trace. */
const SATURATED = 0.5;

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
  const { decode, mixed, unclassified = [] } = traffic.steps;
  const all = totalWeight([...decode, ...mixed, ...unclassified]);
  const beyond = totalWeight(decode.filter(([requests]) => requests > facts.max_decodes));
  if (beyond > 0) {
    return (
      <Note tone="warning">
        {formatShare(beyond / all)} of these steps have more than the {count(facts.max_decodes, "request")} that this
        deployment runs at once. The rest would queue, so such steps count as {formatNumber(facts.max_decodes)}.
      </Note>
    );
  }
  const full = totalWeight([
    ...decode.filter(([requests]) => requests === facts.max_decodes),
    ...mixed.filter(([tokens]) => tokens === facts.max_num_batched_tokens),
  ]);
  if (traffic.source !== "trace" || full < SATURATED * all) return null;
  return (
    <Note tone="warning">
      At this rate the server is saturated: {formatShare(full / all)} of its steps are as full as it allows. If several
      servers share this trace, lower the rate scale to one server's part.
    </Note>
  );
}
