import * as z from "zod/mini";
import { DEVICES, type Device } from "./devices.ts";
import { InputError } from "./input-error.ts";
import { INPUT_LIMITS } from "./input-limits.ts";
import { isJsonObject, type JsonObject } from "./json.ts";
import { formatNumber } from "./words.ts";

export function wholeNumber(min: number, max: number = INPUT_LIMITS.tokens): z.ZodMiniNumber {
  const error = `must be a whole number from ${min} to the limit of ${formatNumber(max)}`;
  return z.int({ error }).check(z.gte(min, { error }), z.lte(max, { error }));
}

function oneOf<const Choice extends string>(choices: readonly Choice[]): z.ZodMiniType<Choice> {
  return z.enum(choices, { error: `must be one of ${choices.join(", ")}` });
}

const text = z.string({ error: "must be text" });
const anObject = { error: "must be an object" };

export const modelSchema = z.object(
  {
    /** The base name, for display. No rule reads it. */
    name: z.optional(text),
    architecture: text,
    model_type: z.optional(text),
    num_hidden_layers: wholeNumber(1),
    hidden_size: wholeNumber(1),
    /** 0 for a dense model. */
    num_experts: wholeNumber(0),
    num_experts_per_tok: z.optional(wholeNumber(0)),
    attention: oneOf(["gqa", "mla", "sparse-mla", "hybrid"]),
    /** Hybrid models only; `gdn` if absent. */
    state_layers: z.optional(oneOf(["gdn", "mamba", "linear"])),
    max_position_embeddings: wholeNumber(1),
    mtp_layers: z.optional(wholeNumber(0)),
    /** Layers of the EAGLE or draft checkpoint; 1 if absent. */
    draft_layers: z.optional(wholeNumber(0)),
    /** The checkpoint has a `quantization_config`. */
    quantized: z.optional(z.boolean({ error: "must be true or false" })),
    /** These three are the strings of the same names in the checkpoint's config. */
    quantize: z.optional(text),
    moe_quantize: z.optional(text),
    mtp_quantize: z.optional(text),
  },
  anObject,
);

export type Model = z.infer<typeof modelSchema>;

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
}

const version = z.optional(text.check(z.regex(/^\d[\w.+-]{0,39}$/, { error: "must be a version, such as 25.5.1" })));

const deploymentSchema: z.ZodMiniType<Deployment> = z.object(
  {
    engine: text,
    device: oneOf([...DEVICES.cuda, ...DEVICES.ascend]),
    model: modelSchema,
    args: z._default(z.custom<JsonObject>(isJsonObject, anObject), {}),
    env: z._default(z.record(z.string(), text, anObject), {}),
    driver: version,
    reported_release: version,
  },
  anObject,
);

/** Parses with a schema, and throws an `InputError` that names the first field at fault. */
export function parseInput<Value>(schema: z.ZodMiniType<Value>, input: unknown, name: string): Value {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue?.path.join(".") || name;
  const message = issue?.message.startsWith("must") ? issue.message : "is not valid";
  throw new InputError(`${field} ${message}.`, { field });
}

/** Checks the deployment's own fields. `readOptions` checks the values inside `args` and `env`. */
export function parseDeployment(input: unknown): Deployment {
  return parseInput(deploymentSchema, input, "deployment");
}
