import * as z from "zod/mini";
import { ALL_DEVICES, type Device } from "../devices/index.ts";
import { anObject, oneOf, text } from "./fields.ts";
import { InputError } from "./input-error.ts";
import { isJsonObject, type JsonObject } from "./json.ts";
import { type Model, modelSchema } from "./model.ts";
import { type Observed, observedSchema } from "./observed.ts";

/** What the operator passed, under vLLM's own names. What was not passed is absent. */
export interface Settings {
  args: JsonObject;
  env: Record<string, string>;
}

export interface Deployment extends Settings {
  /** `family@release`, such as `vllm@0.23.0`. */
  engine: string;
  device: Device;
  model: Model;
  /** Ascend's driver (HDK) version, such as `25.5.1`. Unknown if absent. */
  driver?: string;
  /** The release that the operator really runs, where `engine` only stands in for it. */
  reported_release?: string;
  /** Python's `LLM`, or an engine built from `EngineArgs`: each has batch defaults of its own. The server if absent. */
  entrypoint?: "llm" | "engine";
  /** What the server logged, which beats what the rules give. `asked` is the ladder options that it was started with. */
  logged?: Observed & { asked: number[] };
}

export const versionSchema: z.ZodMiniType<string> = text.check(
  z.regex(/^\d[\w.+-]{0,39}$/, { error: "must be a version, such as 25.5.1" }),
);
const version = z.optional(versionSchema);

const deploymentSchema: z.ZodMiniType<Deployment> = z.object(
  {
    engine: text,
    device: oneOf(ALL_DEVICES),
    model: modelSchema,
    args: z._default(z.custom<JsonObject>(isJsonObject, anObject), {}),
    env: z._default(z.record(z.string(), text, anObject), {}),
    driver: version,
    reported_release: version,
    entrypoint: z.optional(oneOf(["llm", "engine"])),
    logged: z.optional(z.object({ ...observedSchema.shape, asked: z.array(z.int()) })),
  },
  anObject,
);

/** Parses with a schema, and throws an `InputError` that names the first field at fault. */
export function parseInput<Value>(schema: z.ZodMiniType<Value>, input: unknown, name: string): Value {
  const result = schema.safeParse(input, { error: () => "is not valid" });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue?.path.join(".") || name;
  throw new InputError(`${field} ${issue?.message}.`, { field });
}

/** Checks the deployment's own fields. `readOptions` checks the values inside `args` and `env`. */
export function parseDeployment(input: unknown): Deployment {
  return parseInput(deploymentSchema, input, "deployment");
}
