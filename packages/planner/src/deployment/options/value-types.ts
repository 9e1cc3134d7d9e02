import * as z from "zod/mini";
import { INPUT_LIMITS } from "../input-limits.ts";
import type { Json } from "../json.ts";
import { formatNumber } from "../words.ts";

export interface ValueType<Value = unknown> {
  kind: "integer" | "boolean" | "choice" | "name" | "sizes" | "names" | "path" | "opaque";
  schema: z.ZodMiniType<Value>;
  /** Completes "… must be". */
  expected: string;
  /** What the form offers. Only a `choice` is limited to them. */
  choices?: readonly string[];
  /** What stands for an `opaque` value where the real one may not go. */
  standIn?: Json | ((value: Json) => Json);
}

export function integer(min: number, max: number): ValueType<number> {
  return {
    kind: "integer",
    schema: z.int().check(z.gte(min), z.lte(max)),
    expected: `a whole number from ${formatNumber(min)} to the limit of ${formatNumber(max)}`,
  };
}

export const boolean: ValueType<boolean> = { kind: "boolean", schema: z.boolean(), expected: "true or false" };

/** Keys of `additional_config` are untyped and tested for truth, so 1 is on, and so is the text "false". */
export const truthy: ValueType<boolean> = {
  kind: "boolean",
  schema: z.pipe(
    z.union([z.boolean(), z.number(), z.string()]),
    z.transform((value: boolean | number | string) => Boolean(value)),
  ),
  expected: "true or false",
};

export function choice<const Choice extends string>(...choices: Choice[]): ValueType<Choice> {
  return { kind: "choice", schema: z.enum(choices), expected: `one of ${choices.join(", ")}`, choices };
}

export function name(...choices: string[]): ValueType<string> {
  // Rules quote a name in their messages. One with the shape of an address names nothing that they know.
  const withoutAddress = z.transform((text: string) => (/[/@?#]|:(?<!::)(?!:)/.test(text) ? "custom" : text));
  return { kind: "name", schema: z.pipe(z.string(), withoutAddress), expected: "text", choices };
}

export const requests: ValueType<number> = integer(1, INPUT_LIMITS.requests);
export const tokens: ValueType<number> = integer(1, INPUT_LIMITS.tokens);
export const parallelSize: ValueType<number> = integer(1, INPUT_LIMITS.parallel_size);

export const sizes: ValueType<number[]> = {
  kind: "sizes",
  schema: z.array(tokens.schema).check(z.maxLength(INPUT_LIMITS.rungs)),
  expected: `a list, within the limit of ${formatNumber(INPUT_LIMITS.rungs)} sizes, each ${tokens.expected}`,
};

/** Adds values that the engine takes, or refuses with an error that we model. */
export function or<Value, Other>(type: ValueType<Value>, other: z.ZodMiniType<Other>): ValueType<Value | Other> {
  return { ...type, schema: z.union([type.schema, other]) };
}

export const names: ValueType<string[]> = { kind: "names", schema: z.array(z.string()), expected: "a list of names" };

/** Only its base name is shared. */
export const path: ValueType<string> = { kind: "path", schema: z.string(), expected: "a name or a path" };

const connectorList = z.array(
  z.object({
    kv_connector: z.optional(z.catch(z.string().check(z.regex(/^\w{1,64}$/)), "custom")),
    kv_connector_extra_config: z.optional(z.nullable(z.object({ use_layerwise: z.optional(truthy.schema) }))),
  }),
);

/** The entries of a `MultiConnector`. They hold addresses, so only what rules read is shared. */
export const connectors: ValueType<z.infer<typeof connectorList>> = {
  kind: "opaque",
  schema: connectorList,
  expected: "a list of connector configs",
  standIn: (value) => connectorList.parse(value) as Json,
};

const count = z.int().check(z.gte(0));

/** Rows of a first batch size, a last one, and a draft length. */
export const draftSchedule: ValueType<number[][]> = {
  kind: "opaque",
  schema: z.array(z.array(count).check(z.length(3))).check(z.maxLength(256)),
  expected: "a list of rows of three whole numbers",
  standIn: (value) => value,
};

export const factor: ValueType<number> = {
  kind: "opaque",
  schema: z.number().check(z.gte(0), z.lte(1024)),
  expected: "a number up to 1,024",
  standIn: (value) => value,
};

/** A count, or an object with a count and sizes. Rules only ask whether it is 0. */
export const itemLimit: ValueType = { ...opaque(), standIn: (value) => (value === 0 ? 0 : 1) };

/** Rules only ask whether it was given, so only that is shared. */
export function opaque(standIn: Json = {}): ValueType {
  return { kind: "opaque", schema: z.unknown(), expected: "any value", standIn };
}
