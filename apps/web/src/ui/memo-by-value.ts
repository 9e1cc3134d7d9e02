import isEqual from "fast-deep-equal";
import { type FunctionComponent, memo, type NamedExoticComponent } from "react";

/**
 * Draws a component again only when its props hold other values. Each key gives a new plan, so all that is derived from
 * it is new too, though most of it is as it was. For props of small, plain data: never a plan, and never an element.
 */
export function memoByValue<Props extends object>(component: FunctionComponent<Props>): NamedExoticComponent<Props> {
  return memo(component, isEqual);
}
