import { strayCharacter } from "../arguments/report.ts";

const OTHER_ENGINES: [RegExp, string][] = [
  [/sglang/i, "SGLang"],
  [/trtllm-(?:serve|build|bench)|dynamo\.trtllm|tensorrt.llm/i, "TensorRT-LLM"],
  [/lmdeploy/i, "LMDeploy"],
  [/text-generation-(?:launcher|inference)/, "Text Generation Inference"],
  [/llama-server|ollama/, "llama.cpp or Ollama"],
  [/mindie/i, "MindIE"],
];

export function reasonForNone(text: string): string {
  if (text.trim() === "") return "The text is empty. Paste a vllm serve command, or the file that starts your server.";
  const other = OTHER_ENGINES.find(([pattern]) => pattern.test(text))?.[1];
  if (other) return `This is for ${other}. Rungs models vLLM and vLLM Ascend only.`;
  if (/^# ?vllm serve /m.test(text)) return "The vllm serve command is a comment. If the # is a prompt, remove it.";
  if (/\bvllm +bench\b/.test(text))
    return "vllm bench is a client. Paste the vllm serve command of the server that it tests.";
  if (/vllm/i.test(text) && text.includes("\u00A0")) return `No command here starts vLLM.${strayCharacter("\u00A0")}`;
  return "No command here starts vLLM. Paste a vllm serve command, or the file that starts your server.";
}
