import { type Deployment, type Options, readOptions } from "../../deployment/index.ts";

/** A plan holds its own copy of the deployment, which nothing edits. */
const READ = new WeakMap<Deployment, Options>();

/** The checked options of a plan. They are read once, as it is made, or again for a copy of it. */
export function optionsOf({ deployment }: { deployment: Deployment }): Options {
  const options = READ.get(deployment) ?? readOptions(deployment);
  READ.set(deployment, options);
  return options;
}

/** Spares a deployment the reading, where it has the very arguments and variables of one that was read. */
export function shareOptions(read: Deployment, other: Deployment): void {
  if (read.args === other.args && read.env === other.env) READ.set(other, optionsOf({ deployment: read }));
}
