import type { Format, Reading, ReadOptions } from "../../launch/types.ts";
import { onDemand } from "../../text/on-demand.ts";
import { startsProcess } from "./starts-process.ts";

const reader = onDemand(() => import("./read-python.ts"));

/** Far quicker to rule out than the pattern below. */
const NAMES_ENGINE = /(?:LLM|LLMConfig|EngineArgs)\(/;

/** A call that starts a statement or a value, as it does in code and not in prose or in a comment. */
const ENGINE_CALL =
  /^[ \t>.\uFEFF]{0,80}(?:[\w.[\]"': |]{1,100}= ?|return |with |yield )?(?:[\w.]{1,80}\((?:\w{1,40}=)?){0,2}(?:\w{1,40}\.){0,4}(?:LLM|LLMConfig|(?:Async)?EngineArgs)\(/m;
const RENAMED_ENGINE = /^from vllm\b.{0,100}\b(?:LLM|(?:Async)?EngineArgs) as \w/m;
/** A traceback quotes the call's first line only. */
const TRACEBACK = /File "[^"\n]{1,400}", line \d+, in [^\n]{1,200}\n[^\n]{0,200}(?:LLM|EngineArgs)\(/;

export const pythonFormat: Format = {
  recognises: (text: string): boolean =>
    RENAMED_ENGINE.test(text) ||
    startsProcess(text) ||
    (NAMES_ENGINE.test(text) &&
      ENGINE_CALL.test(text) &&
      (/^(?:from|import) vllm\b/m.test(text) || !TRACEBACK.test(text))),
  read: (text: string, options: ReadOptions): Reading => reader().readPython(text, options),
};
