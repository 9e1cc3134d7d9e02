import { findTrafficSource, RATE_SCALES, TOKEN_MS, type Traffic } from "@rungs/planner/traffic";
import { X } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Badge, Button, CertaintyBadge, Note } from "../../ui/index.ts";
import { NumberField } from "../../ui/NumberField.tsx";
import { figuresOf } from "./figures.ts";
import { type Recipe, useTrafficIntake } from "./intake.ts";
import { Slider } from "./Slider.tsx";
import { StepShapes } from "./StepShapes.tsx";
import type { Steps } from "./use-steps.ts";

const RATE_STOPS = [
  0.01, 0.02, 0.05, 0.1, 0.125, 0.2, 0.25, 0.33, 0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3, 4, 5, 7.5, 10, 20,
];
const RATE = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 2 });

function RateScale({ recipe }: { recipe: Recipe }): ReactElement | null {
  const { reading } = recipe.loaded;
  if (reading.kind !== "trace") return null;
  const { requests, seconds, arrivals } = reading.figures;
  const rate = arrivals !== false && seconds > 0 && RATE.format((requests / seconds) * recipe.rate_scale);
  return (
    <div>
      <Slider
        label="Rate scale"
        value={recipe.rate_scale}
        stops={RATE_STOPS}
        min={RATE_SCALES.least}
        max={RATE_SCALES.most}
        step={0.05}
        onChange={(rate_scale) => useTrafficIntake.setState({ wanted: { ...recipe, rate_scale } })}
      />
      <p className="traffic-hint">
        {rate && `${rate} ${rate === "1" ? "request reaches" : "requests reach"} this server each second. `}
        For one of four replicas, use 0.25.
      </p>
      <NumberField
        label="Your time per output token, in ms"
        hint="The slower a token, the more requests overlap. Empty: an estimate from the model's size."
        placeholder="estimate"
        value={recipe.token_ms}
        min={TOKEN_MS.least}
        max={TOKEN_MS.most}
        step={0.5}
        onChange={(token_ms) => useTrafficIntake.setState({ wanted: { ...recipe, token_ms } })}
        onClear={() => useTrafficIntake.setState({ wanted: { ...recipe, token_ms: undefined } })}
      />
    </div>
  );
}

interface Props {
  traffic: Traffic;
  steps: Steps;
  onRemove: (() => void) | undefined;
  /** Notes under the heading. */
  children: ReactNode;
}

/** What was read, the steps that came of it, and what its source cannot tell. */
export function TrafficInUse({
  traffic,
  steps: { recipe, working, arriving },
  onRemove,
  children,
}: Props): ReactElement {
  const source = findTrafficSource(traffic.source);
  const reading = recipe?.loaded.reading;
  const scale = traffic.simulated?.rate_scale;
  const pace = scale && (scale === 1 ? "at its own rate" : `at ${scale} times its rate`);

  return (
    <section className="traffic-in-use" aria-label="Traffic in use">
      <header>
        <div className="traffic-title">
          <h3>{reading?.format ?? source?.label ?? "Traffic"}</h3>
          {scale !== undefined ? <Badge>simulated</Badge> : source?.estimate && <CertaintyBadge certainty="estimate" />}
          <span className="traffic-name muted" role="status">
            {working && !arriving ? "Replaying…" : (recipe?.loaded.name ?? pace)}
          </span>
        </div>
        {onRemove && (
          <Button size="small" variant="quiet" aria-label="Remove traffic" onClick={onRemove}>
            <X aria-hidden="true" /> Remove
          </Button>
        )}
      </header>
      {children}
      {reading?.notes.map((note) => (
        <Note key={note}>{note}</Note>
      ))}
      <div className="traffic-columns">
        <div className="traffic-facts">
          {reading && (
            <dl className="traffic-figures">
              {figuresOf(reading).map(([label, value]) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>{value}</dd>
                </div>
              ))}
            </dl>
          )}
          {recipe && onRemove && <RateScale recipe={recipe} />}
          {source && (
            <dl className="traffic-knows">
              <dt>Tells</dt>
              <dd>{source.tells}</dd>
              <dt>Cannot tell</dt>
              <dd>{source.cannot_tell}</dd>
            </dl>
          )}
        </div>
        <StepShapes steps={traffic.steps} busy={working} />
      </div>
    </section>
  );
}
