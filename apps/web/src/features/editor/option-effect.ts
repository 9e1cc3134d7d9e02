import { comparePlans } from "@rungs/planner/compare";
import { applyEdits, OPTIONS, type OptionPath, unlessInvalid } from "@rungs/planner/deployment";
import { describeLadder, type Plan, plan } from "@rungs/planner/engines";

const MOST_RULES = 2;
const MOST_SIZES = 10;

/** What an option does to this very deployment: the rules that act differently without it, and what would then be. */
export function effectOf(path: OptionPath, planned: Plan | undefined): string[] {
  const { help } = OPTIONS[path];
  const general = help ? [help] : [];
  const without = planned && unlessInvalid(() => plan(applyEdits(planned.deployment, [{ path, value: null }])));
  if (!planned || !without) return general;
  if (!without.starts)
    return [
      ...general,
      planned.starts ? "Without it, the server would not start." : "The server does not start, with it or without.",
    ];
  if (!planned.starts) return [planned.failure.message, "Without it, the server would start."];

  const { causes, figures } = comparePlans(without, planned);
  const rules = causes
    .flatMap(({ before, after }) => (after && after.summary !== before?.summary ? after.summary : []))
    .slice(0, MOST_RULES);
  const [ladder, otherwise] = [planned, without].map((each) => describeLadder(each, Infinity));
  const changed = figures
    .filter(({ trend }) => trend !== "same")
    .slice(0, MOST_RULES)
    .map(({ label, before }) => `${label}: ${before}`);
  const instead = [
    ...(ladder === otherwise ? [] : [`Ladder: ${describeLadder(without, MOST_SIZES) || "none"}`]),
    ...changed,
  ];
  return [
    ...general,
    ...rules,
    ...(instead.length > 0 ? ["Without it, you would get:", ...instead] : ["It changes nothing about this ladder."]),
  ];
}
