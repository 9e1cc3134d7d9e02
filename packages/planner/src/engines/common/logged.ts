import type { Deployment, Observed } from "../../deployment/index.ts";
import { optionsOf } from "../core/options-of.ts";
import { askedSizes } from "./harmless-miss.ts";

/** The deployment as its log shows it. The logged ladder holds until an edit asks for another. */
export function followingLog(deployment: Deployment, observed: Observed): Deployment {
  return { ...deployment, logged: { ...observed, asked: askedSizes(optionsOf({ deployment })) } };
}
