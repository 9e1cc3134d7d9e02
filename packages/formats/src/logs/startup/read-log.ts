import { InputError, type Platform } from "@rungs/planner/deployment";
import type { Message } from "../../arguments/report.ts";
import { detectHints } from "../../launch/hints.ts";
import type { ImportedDeployment, Launch, Reading, ReadOptions } from "../../launch/types.ts";
import { oneByOne } from "../../launch/write/one-by-one.ts";
import { shellFormat } from "../../readers/session/format.ts";
import { readLogTraffic } from "../../traffic/logs/log.ts";
import { causeAndFix } from "../errors/explain.ts";
import { firstCapture, type LogLine, logLines, spanOfLine } from "../log-lines.ts";
import { loggedArguments } from "./logged-arguments.ts";
import { observe, stopIn } from "./observe.ts";
import { type Start, splitStarts } from "./starts.ts";

/** Signs that only logs have, surest first. "Capturing CUDA graphs" is none: vLLM Ascend prints it too. */
const PLATFORM_SIGNS: [Platform, RegExp][] = [
  ["ascend", /Platform plugin ascend is activated|device_config=npu/],
  // A ROCm build calls its device cuda too.
  ["rocm", /detected platform rocm|\[rocm\.py:|Using ROCM_|\d\+rocm\d/],
  ["cuda", /device_config=cuda|detected platform cuda/],
  ["ascend", /[Tt]orchair|ACL graph|\bNPU\b/],
  ["cuda", /using nccl|Using (?:FLASH_ATTN|FLASHINFER)|CUDA out of memory/],
];

/** A build without tags calls itself 0.1.dev, which says nothing. */
const VERSION = /(?:server version |LLM engine \(v|\S {2,3}version )(?!0\.1\.dev)(\d+\.\d+[\w.]{0,30})/g;

const LONGEST_SESSION = 65_536;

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
  const stop = stopIn(lines);
  const stopLine = lines.find((each) => each.line === stop?.line) ?? line;
  const observed = observe(lines, line, stop);
  const imported: ImportedDeployment = { ...passed, env: {}, unresolved: [], ...engineOf(lines), observed };
  const span = spanOfLine(line);
  return {
    imported,
    label: source,
    span,
    spans: Object.fromEntries(Object.keys(passed.args).map((name) => [name, span])),
    messages: imported.engine?.platform === "ascend" ? [...messages, NO_VARIABLES] : messages,
    stoppedBy: stop && { severity: "error", text: causeAndFix(stop).join(" "), span: spanOfLine(stopLine) },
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

/** A terminal session shows the command before its log, and with it the variables that the log lacks. */
function withVariables(launch: Launch, text: string, options: ReadOptions): Launch {
  const session = text.slice(0, Math.min(launch.span.from, LONGEST_SESSION));
  if (!/vllm serve |docker run |openai\.api_server /.test(session)) return launch;
  try {
    const reading = shellFormat.read(session, options);
    const command = reading.kind === "deployment" ? reading.launches.at(-1) : undefined;
    if (command === undefined) return launch;
    const messages = launch.messages.filter((message) => message !== NO_VARIABLES);
    return { ...launch, imported: { ...launch.imported, env: command.imported.env }, messages };
  } catch (error) {
    // The log says what was passed, so a command that cannot be read is no reason to refuse it.
    if (error instanceof InputError) return launch;
    throw error;
  }
}

export function readLog(text: string, options: ReadOptions): Reading {
  const starts = withoutRepeats(splitStarts(logLines(text)).map(readStart));
  if (starts.length === 0) return { kind: "none", reason: "This log's lines are wrapped. Paste them whole." };
  const launches = starts.length === 1 ? starts.map((launch) => withVariables(launch, text, options)) : starts;
  const traffic = readLogTraffic(text);
  const rewriteTogether = oneByOne(text, launches, (edited) => readLog(edited, options));
  return { kind: "deployment", format: "Start-up log", launches, rewriteTogether, ...(traffic && { traffic }) };
}
