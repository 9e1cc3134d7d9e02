import {
  givenValue,
  InputError,
  isJsonObject,
  type Json,
  type JsonObject,
  locate,
  withoutValueAt,
} from "@rungs/planner/deployment";
import { ARGUMENT_NAMES } from "../../arguments/argument-names.ts";
import type { Message } from "../../arguments/report.ts";
import { firstCapture, type LogLine, matchesIn, spanOfLine } from "../log-lines.ts";
import { readRepr } from "./repr.ts";

export interface LoggedArguments {
  model_name: string | null;
  args: JsonObject;
  unknown_args?: string[];
  line: LogLine;
  messages: Message[];
}

/** A config object prints all its fields, so these say nothing about what was passed. */
const PRINTED_DEFAULTS: Record<string, RegExp> = {
  "compilation_config.backend": /^"(?:|inductor|eager|vllm_ascend\..*)"$/,
  "compilation_config.compile_sizes": /^\[\]$/,
  "compilation_config.cudagraph_specialize_lora": /^true$/,
  "compilation_config.cudagraph_mm_encoder": /^false$/,
  "compilation_config.use_inductor_graph_partition": /^false$/,
  "compilation_config.pass_config": /^\{\}$/,
  cuda_graph_sizes: /^\[\]$/,
};

/** vLLM 0.11 prints the mode as its value. */
const NUMBERED_MODES = new Map(
  Object.entries({ 0: "NONE", 1: "PIECEWISE", 2: "FULL", "2,0": "FULL_DECODE_ONLY", "2,1": "FULL_AND_PIECEWISE" }),
);

export function modeName(printed: Json): string {
  return NUMBERED_MODES.get(String(printed)) ?? String(printed);
}

function withoutNulls(object: JsonObject): JsonObject {
  const given = Object.entries(object).filter(([, value]) => value !== null);
  return Object.fromEntries(given.map(([key, value]) => [key, isJsonObject(value) ? withoutNulls(value) : value]));
}

/** Keeps only what rules read: the rest of the line holds keys and addresses. */
function asPassed(printed: JsonObject): JsonObject {
  let args = withoutNulls(Object.fromEntries(Object.entries(printed).filter(([key]) => ARGUMENT_NAMES.has(key))));
  for (const [path, pattern] of Object.entries(PRINTED_DEFAULTS)) {
    const value = givenValue({ args, env: {} }, path);
    if (pattern.test(JSON.stringify(value ?? null))) args = withoutValueAt(args, locate(path).keys);
  }
  const { compilation_config: config, optimization_level: level } = args;
  if (isJsonObject(config) && config.cudagraph_mode !== undefined)
    config.cudagraph_mode = modeName(config.cudagraph_mode);
  if (typeof level === "string" && /^\d$/.test(level)) args.optimization_level = Number(level);
  return args;
}

/** The engine's config line gives values in force, and lacks the ones that a ladder depends on most. */
function fromEngineConfig(line: LogLine): LoggedArguments {
  const field = (name: string): Json => {
    const [match] = matchesIn([line], new RegExp(`[ (]${name}=`, "g"));
    const read = match && readRepr(line.text, match.end);
    return read && "value" in read ? read.value : null;
  };
  const aboveOne = (name: string): Json => (field(name) === 1 ? null : field(name));
  const speculation = field("speculative_config");
  const args = asPassed({
    max_model_len: field("max_seq_len"),
    tensor_parallel_size: aboveOne("tensor_parallel_size"),
    pipeline_parallel_size: aboveOne("pipeline_parallel_size"),
    data_parallel_size: aboveOne("data_parallel_size"),
    quantization: field("quantization"),
    enforce_eager: field("enforce_eager") || null,
    speculative_config: isJsonObject(speculation)
      ? { method: speculation.method ?? null, num_speculative_tokens: speculation.num_spec_tokens ?? null }
      : null,
  });
  const text =
    'This log has no whole "non-default args" line, so max_num_seqs, expert parallelism and the graph options that were passed are not known. Include that line, or paste the launch command.';
  return {
    model_name: firstCapture([line], /with config: model='([^']*)'/g) ?? null,
    args,
    unknown_args: ["max_num_seqs"],
    line,
    messages: [{ severity: "warning", text, span: spanOfLine(line) }],
  };
}

export function loggedArguments(lines: LogLine[]): LoggedArguments {
  const [printed] = matchesIn(lines, /non-default args:/g);
  const read = printed && readRepr(printed.line.text, printed.end);
  if (printed && read && "value" in read && isJsonObject(read.value)) {
    const name = [read.value.model_tag, read.value.model].find((given) => typeof given === "string");
    const model_name = name ?? firstCapture(lines, /with config: model='([^']*)'/g) ?? null;
    return { model_name, args: asPassed(read.value), line: printed.line, messages: [] };
  }
  const [config] = matchesIn(lines, /Initializing a V1 LLM engine/g);
  if (config) return fromEngineConfig(config.line);
  const fault = read && "fault" in read ? read.fault : "is not a dictionary";
  throw new InputError(`The log's list of non-default args ${fault}. Paste the whole line, unwrapped.`, {
    line: printed?.line.line,
  });
}
