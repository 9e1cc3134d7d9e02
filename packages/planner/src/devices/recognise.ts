import { ALL_DEVICES, deviceFacts, platformOfDevice } from "./lookup.ts";
import type { Device, Platform } from "./rows.ts";

/** A build of vLLM that captures none of the graphs that Rungs plans. */
export type OutOfScope = "CPU" | "TPU" | "XPU";

/** What a text tells of the hardware. */
export interface Hardware {
  platform?: Platform;
  /** Every device that it names, on any platform. */
  devices: Device[];
  out_of_scope?: OutOfScope;
}

/** Longest first, so that an RTX 5060 Ti is not taken for an RTX 5060. */
const SPELLINGS = ALL_DEVICES.flatMap((device) =>
  deviceFacts(device).spellings.map((spelling) => ({ device, spelling })),
).sort((left, right) => right.spelling.length - left.spelling.length);

/** After a count, as in "2x4090", people leave out the RTX. */
function patternOf(spelling: string): string {
  return spelling.replace(/^RTX (?=\d)/, "(?:RTX |(?<=\\d\\s?[x×]\\s?))").replaceAll(" ", "[ _-]?");
}

/** It first looks for a letter or digit, which spares it trying every spelling at each blank and mark. */
const NAME = new RegExp(
  String.raw`(?=[a-z\d])(?:(?<![a-z\d])|(?<=\dx|ascend))(?:${SPELLINGS.map(({ spelling }) => `(${patternOf(spelling)})`).join("|")})(?![a-wyz\d]|x(?!\d))`,
  "gi",
);

/** So short a name is also a variable, a line of a file, or part of a model's name, such as MiniLM-L4. */
const TERSE = /^[a-z]\d\d?$/i;
const ANNOUNCES_DEVICE =
  /(?:nvidia|tesla|ascend|atlas|[gn]pu|accelerator|standard_n)\w{0,12}["':= ._-]{0,4}$|\d ?[x×] ?$/i;
const ANNOUNCEMENT_LENGTH = 28;

function isMeant({ 0: name, index, input }: RegExpExecArray): boolean {
  if (!TERSE.test(name)) return true;
  const before = input.slice(Math.max(0, index - ANNOUNCEMENT_LENGTH), index);
  if (input[index + name.length] === "=") return false;
  return ANNOUNCES_DEVICE.test(before) || (name === name.toUpperCase() && !/[\w./=$#{-]$/.test(before));
}

function devicesNamed(text: string): Device[] {
  const devices = new Set<Device>();
  // `matchAll` would copy the long pattern for each text.
  for (let match = NAME.exec(text); match; match = NAME.exec(text)) {
    const named = SPELLINGS[match.findIndex((group, position) => position > 0 && group !== undefined) - 1];
    if (named && isMeant(match)) devices.add(named.device);
  }
  return [...devices];
}

const ASCEND =
  /ascend(?!ing|ant|ed\b|s\b)|\bHCCL_|\/dev\/davinci|huawei\.com\/|torch_npu|\bnpu-smi|PYTORCH_NPU|\bAtlas[ -]?(?:A?\d)|\b910[BC]\d?\b|\b310P\d?\b|\b950(?:PR|DT)\b|昇腾/i;

type Signs<Meaning> = readonly (readonly [Meaning, RegExp])[];

/** An image or a log says which build runs, whatever else the text mentions. */
const BUILDS: Signs<Platform | OutOfScope> = [
  ["rocm", /vllm[\w-]{0,20}-rocm|\brocm\/vllm|detected platform rocm|\d\+rocm\d/],
  ["cuda", /vllm-openai(?!-(?:cpu|xpu|tpu))|detected platform cuda/],
  ["CPU", /vllm(?:-openai)?-cpu\b|(?:detected platform |device_config=|VLLM_TARGET_DEVICE=["']?|--device[ =])cpu\b/],
  ["TPU", /vllm(?:-openai)?-tpu\b|(?:detected platform |device_config=|VLLM_TARGET_DEVICE=["']?|--device[ =])tpu\b/],
  [
    "XPU",
    /vllm(?:-openai)?-xpu\b|\bintel\/(?:llm-scaler-)?vllm|(?:detected platform |device_config=|VLLM_TARGET_DEVICE=["']?|--device[ =])xpu\b/,
  ],
];

/** ROCm reads CUDA's variables too. NVIDIA's models carry its name, and run on other devices. */
const SURROUNDINGS: Signs<Platform | OutOfScope> = [
  [
    "rocm",
    /\bVLLM_ROCM_|\b(?:HIP|ROCR)_VISIBLE_DEVICES|\bHSA_[A-Z]|\/dev\/kfd|amd\.com\/gpu|\bROCM_(?:AITER|ATTN)|\bROCm\b|\b(?:rocm|amd)-smi|\bgfx\d{2,3}[\da]\b|\bRadeon\b|\bAMD Instinct/,
  ],
  ["cuda", /\bCUDA_[A-Z]|(?:\b(?:NVIDIA|Nvidia)\b|nvidia(?=[.-]))(?!\/|-[Nn]emotron)|\bRTX ?[A\d]|--gpus\b/],
  ["CPU", /\bVLLM_CPU_(?:KVCACHE_SPACE|OMP_THREADS_BIND)/],
  ["TPU", /google\.com\/tpu|\bgke-tpu-/],
  ["XPU", /gpu\.intel\.com\/|\bZE_AFFINITY_MASK/],
];

function firstSign<Meaning>(signs: Signs<Meaning>, text: string): Meaning | undefined {
  return signs.find(([, sign]) => sign.test(text))?.[0];
}

/** Reads `nvidia-smi` names, node labels, cloud instance types, images, variables, comments and log lines. */
export function recogniseHardware(text: string): Hardware {
  const devices = devicesNamed(text);
  if (ASCEND.test(text)) return { platform: "ascend", devices };
  // A2 and A3 are devices only where something else speaks of Ascend.
  const [named, other] = new Set(devices.map(platformOfDevice).filter((platform) => platform !== "ascend"));
  const told = firstSign(BUILDS, text) ?? (other ? undefined : named) ?? firstSign(SURROUNDINGS, text) ?? named;
  if (told === undefined) return { devices };
  return told === "CPU" || told === "TPU" || told === "XPU"
    ? { out_of_scope: told, devices }
    : { platform: told, devices };
}

/** The device behind one name as a person may type it, such as `910B3`, `l4` or `h100-80gb`. */
export function deviceSpelt(text: string): Device | undefined {
  const { platform, devices } = recogniseHardware(text.toUpperCase().replace(/^(?=[2-5]0[6-9]0)/, "RTX"));
  const [device, other] = devices.filter((each) => (platform ?? "ascend") === platformOfDevice(each));
  return other === undefined ? device : undefined;
}
