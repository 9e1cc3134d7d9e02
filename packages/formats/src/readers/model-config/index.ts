import type { Format, Reading } from "../../launch/types.ts";
import { onDemand } from "../../text/on-demand.ts";

const reader = onDemand(() => import("./read-config.ts"));

/** The object opens the text, or follows a few lines such as `$ cat config.json`. */
const OPENING = /^(?:[^{\n]{0,200}\n){0,8}[\s\uFEFF]{0,200}(?:\w+Config )?\{/;
const MODEL_KEY = /"(?:architectures|num_hidden_layers|n_layers)"\s*:/;
const LAUNCH = /vllm\s+serve|\bLLM\(|hf.overrides/;

export const modelConfigFormat: Format = {
  recognises: (text: string): boolean => OPENING.test(text) && MODEL_KEY.test(text) && !LAUNCH.test(text),
  read: (text: string): Reading => ({ kind: "model", format: "Hugging Face config", model: reader().readConfig(text) }),
};
