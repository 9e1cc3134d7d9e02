/** Where most defaults come from, in words, by the rule that sets them. */
export const RULE_ORIGINS: Readonly<Record<string, string>> = {
  "batch-defaults": "The default for this device",
  "optimization-level": "From the optimisation level",
  ladder: "From the default ladder",
  "split-sizes": "From the default ladders",
  "attention-backend": "The engine's choice",
  "runner-choice": "The engine's choice",
};
