import type { Platform } from "@rungs/planner/deployment";
import { detectHints } from "../launch/hints.ts";
import { readLogTraffic } from "../traffic/logs/log.ts";
import type { ImportedDeployment, Launch, Message, Reading } from "../types.ts";
import { firstCapture, type LogLine, logLines } from "./log-lines.ts";
import { loggedArguments } from "./logged-arguments.ts";
import { observe } from "./observe.ts";
import { type Start, splitStarts } from "./starts.ts";

/** Signs that only logs have, surest first. "Capturing CUDA graphs" is none: vLLM Ascend prints it too. */
const PLATFORM_SIGNS: [Platform, RegExp][] = [
  ["ascend", /Platform plugin ascend is activated|device_config=npu/],
  ["cuda", /device_config=cuda|detected platform cuda/],
  ["ascend", /[Tt]orchair|ACL graph|\bNPU\b/],
  ["cuda", /using nccl|Using (?:FLASH_ATTN|FLASHINFER)|CUDA out of memory/],
];

/** A build without tags calls itself 0.1.dev, which says nothing. */
const VERSION = /(?:server version |LLM engine \(v|\S {2,3}version )(?!0\.1\.dev)(\d+\.\d+[\w.]{0,30})/g;

const NO_VARIABLES: Message = {
  severity: "note",
  text: "A log does not show environment variables, such as HCCL_OP_EXPANSION_MODE or VLLM_ASCEND_ENABLE_FLASHCOMM1. They are taken as unset.",
};

function engineOf(lines: LogLine[]): Pick<ImportedDeployment, "engine" | "device" | "architecture"> {
  const hints = detectHints(lines.map(({ text }) => text).join("\n"));
  const [platform = hints.engine?.platform] =
    PLATFORM_SIGNS.find(([, sign]) => lines.some(({ text }) => sign.test(text))) ?? [];
  const release = firstCapture(lines, VERSION) ?? hints.engine?.release;
  const device = platform === hints.engine?.platform ? hints.device : undefined;
  // A second architecture is the drafter's.
  const architecture =
    firstCapture(lines, /Resolved architecture: (\w+)/g) ?? firstCapture(lines, /(\w{1,80}) model \(layers: /g);
  return {
    ...((platform || release) && { engine: { ...(platform && { platform }), ...(release && { release }) } }),
    ...(device && { device }),
    ...(architecture && { architecture }),
  };
}

function readStart({ source, lines }: Start): Launch {
  const { line, messages, ...passed } = loggedArguments(lines);
  const observed = observe(lines, line);
  const imported: ImportedDeployment = { ...passed, env: {}, unresolved: [], ...engineOf(lines), observed };
  const span = { from: line.from, to: line.to };
  return {
    imported,
    label: source,
    span,
    spans: Object.fromEntries(Object.keys(passed.args).map((name) => [name, span])),
    messages: imported.engine?.platform === "ascend" ? [...messages, NO_VARIABLES] : messages,
    rewrite: () => ({ refused: "A log cannot be edited. Paste the launch command, or export one from this log." }),
  };
}

/** A server that restarts prints the same start again: the one that got furthest stands for all. */
function withoutRepeats(launches: Launch[]): Launch[] {
  const progress = (launch?: Launch): number => Object.keys(launch?.imported.observed ?? {}).length;
  const furthest = new Map<string, Launch>();
  for (const launch of launches) {
    const { model_name, args, engine } = launch.imported;
    const key = JSON.stringify([launch.label, model_name, args, engine?.release]);
    if (progress(launch) >= progress(furthest.get(key))) furthest.set(key, launch);
  }
  return [...furthest.values()];
}

export function readLog(text: string): Reading {
  const launches = withoutRepeats(splitStarts(logLines(text)).map(readStart));
  const traffic = readLogTraffic(text);
  return { kind: "deployment", format: "Start-up log", launches, ...(traffic && { traffic }) };
}
