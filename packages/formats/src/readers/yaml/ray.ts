import { anyOption, flagOf } from "../../arguments/grammar.ts";
import type { Paste } from "../../launch/paste.ts";
import type { Item } from "./document.ts";
import { fieldsOf, get, spanOfItem, stringOf, writtenText } from "./document.ts";
import { addField } from "./edit.ts";
import { serviceEnvironment } from "./environment.ts";
import { keywordWords } from "./keywords.ts";
import { modelAt } from "./kubernetes.ts";

/** One `LLMConfig` of Ray Serve LLM. Its `engine_kwargs` are the engine's arguments. */
export function findInRayConfig(config: Item, paste: Paste, context: readonly string[]): void {
  if (!/^vllm$/i.test(stringOf(get(config, "llm_engine")) ?? "vllm")) return;
  const loading = get(config, "model_loading_config");
  const [id, source] = [stringOf(get(loading, "model_id")), get(loading, "model_source")];
  const keywords = get(config, "engine_kwargs");
  const runtime = get(config, "runtime_env");
  const lastOfEachKey = new Map(fieldsOf(keywords).map((field) => [field.key, field]));
  paste.add({
    words: [...lastOfEachKey.values()].flatMap((field) =>
      anyOption(flagOf(field.key)) ? keywordWords(field, field.key) : [],
    ),
    model: modelAt(stringOf(source) ?? stringOf(get(source, "bucket_uri")) ?? id),
    environment: get(runtime, "env_vars")
      ? serviceEnvironment(runtime as Item, (text) => text, "env_vars")
      : {
          variables: new Map(),
          additions: (name, value) => {
            const env_vars = { [name]: value };
            return [
              [runtime ? addField(runtime, "env_vars", env_vars) : addField(config, "runtime_env", { env_vars })],
            ];
          },
        },
    context: [stringOf(get(config, "accelerator_type")) ?? "", writtenText(config), ...context],
    label: id,
    span: spanOfItem(config),
    remarks: [],
    addOption: (name, value) => [
      [keywords ? addField(keywords, name, value) : addField(config, "engine_kwargs", { [name]: value })],
    ],
  });
}
