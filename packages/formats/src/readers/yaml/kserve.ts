import { isSeq } from "yaml";
import type { Surroundings } from "../../launch/invocation.ts";
import { engineWords } from "../../launch/program.ts";
import { optionWords } from "../../launch/write/options.ts";
import { shellWord } from "../../text/quoting.ts";
import type { Change, Text } from "../../text/text.ts";
import { copy, decode, detached, join } from "../../text/text.ts";
import { isUnreadable } from "../../text/unknown.ts";
import { runScript } from "../shell/evaluate.ts";
import type { Item } from "./document.ts";
import { fieldOf, get, isFlow, itemsOf, stringOf, toJson } from "./document.ts";
import { addField, append, rowOf } from "./edit.ts";
import { keywordWords } from "./keywords.ts";
import type { Manifest } from "./kubernetes.ts";
import { findInPod, modelAt, placementOf, readContainer } from "./kubernetes.ts";

/** An `InferenceService` gives a runtime only its arguments. The Hugging Face runtime is vLLM, unless told otherwise. */
export function findInPredictor(predictor: Item, manifest: Manifest): void {
  const model = get(predictor, "model") as Item;
  const runtime = [get(get(model, "modelFormat"), "name"), get(model, "runtime"), get(model, "image")]
    .map(stringOf)
    .join();
  const stored = modelAt(stringOf(get(model, "storageUri")) ?? stringOf(get(get(model, "storage"), "path")));
  const { container, surroundings } = readContainer(model, placementOf(predictor), manifest);
  const line = container.command.map(({ text }) => text.value).join(" ");
  if (container.entrypoint) findInPod(predictor, [model], { ...manifest, storedModel: stored });
  if (container.entrypoint || !/vllm|huggingface/i.test(runtime) || /--backend[= ]huggingface/.test(line)) return;

  const isVllmItself = !/huggingface/i.test(runtime);
  // These are the runtime's own, and have values that vLLM would refuse.
  const own = container.command.filter(
    ({ text }, index, words) => !/^--task(?:=|$)/.test(text.value) && words[index - 1]?.text.value !== "--task",
  );
  const named = /--model(?:[-_]id)?[= ](?!\/mnt\/models)(\S+)/.exec(line)?.[1];
  manifest.paste.add({
    ...surroundings,
    words: isVllmItself ? container.command : engineWords(own),
    image: container.image,
    model: named && !isUnreadable(named) ? named : stored,
    addOption: (name, value) => addToList(model, "args", optionWords(name, value)),
  });
}

const PARALLELISM = { tensor: "tensor_parallel_size", expert: "enable_expert_parallel", data: "data_parallel_size" };

/** KServe's own template starts `vllm serve` with the workload's parallelism, `VLLM_ADDITIONAL_ARGS` and then `args`. */
function findInWorkload(workload: Item, manifest: Manifest): void {
  const pod = get(workload, "template");
  const main = itemsOf(get(pod, "containers")).find((item) => stringOf(get(item, "name")) === "main");
  const { container, surroundings } = readContainer(main ?? workload, placementOf(pod), manifest);
  if (pod && main && container.entrypoint) findInPod(pod, [main], manifest);
  if (container.entrypoint || /\bsim\b|sglang/.test(container.image)) return;

  const { paste } = manifest;
  // Only the template for several nodes passes on more than the tensor size.
  const sizes = Object.entries(PARALLELISM).slice(0, get(workload, "worker") ? undefined : 1);
  const parallelism = sizes.flatMap(([key, name]) => {
    const field = fieldOf(get(workload, "parallelism"), key);
    return field && toJson(field.value) !== false ? keywordWords(field, name) : [];
  });
  const added = surroundings.environment.variables.get("VLLM_ADDITIONAL_ARGS")?.value;
  const rest = container.command.map(({ text }) => text);
  // The template hands both to `eval`.
  const pieces = [detached("vllm serve /mnt/models"), ...(added ? [spaced(added)] : []), ...rest];
  const script = join(pieces.flatMap((text) => [copy(detached(" ")), copy(text)]));
  const since = paste.invocations.length;
  const addOption: Surroundings["addOption"] = (name, value) =>
    main ? addToList(main, "args", optionWords(name, value).map(shellWord), true) : [];
  runScript(paste, script, [], { ...surroundings, image: container.image, addOption: added ? undefined : addOption });
  for (const invocation of paste.invocations.slice(since)) {
    invocation.words.splice(1, 0, ...parallelism);
    Object.assign(invocation, { model: manifest.storedModel, span: surroundings.span });
  }
}

/** An unquoted variable is split at line ends too. */
function spaced(text: Text): Text {
  return join(decode(copy(text), /\\?\n/g, () => " "));
}

export function findInLlmService(service: Item, outer: Manifest): void {
  const spec = get(service, "spec");
  const [model, prefill] = [get(spec, "model"), get(spec, "prefill")];
  const [uri, name] = [stringOf(get(model, "uri")), stringOf(get(model, "name"))];
  // A volume's name seldom tells the model, and the name that it is served under often does.
  const storedModel = name?.includes("/") && !uri?.startsWith("hf://") ? name : (modelAt(uri) ?? name);
  const manifest = { ...outer, storedModel };
  if (spec) findInWorkload(spec, prefill ? { ...manifest, name: `${outer.name} decode` } : manifest);
  if (prefill) findInWorkload(prefill, { ...manifest, name: `${outer.name} prefill` });
}

/** A list that has words is added to as any command is, unless `always`. */
function addToList(owner: Item, key: string, words: string[], always = false): Change[][] {
  const list = get(owner, key);
  if (!list || !isSeq(list.node)) return [[addField(owner, key, words)]];
  if (itemsOf(list).length > 0 && !always) return [];
  return [
    isFlow(list)
      ? [append(list, () => words.map(rowOf(list).spell).join(", "))]
      : words.map((word) => append(list, () => rowOf(list).spell(word))),
  ];
}
