import type { ArithmeticFor, For, Select, While } from "unbash";
import { isUnknown } from "../../text/unknown.ts";
import type { Word } from "../../text/word.ts";
import { rowOf } from "./assign.ts";
import { negate, testArithmetic } from "./conditions.ts";
import type { Run } from "./control.ts";
import { arithmetic, expandWords } from "./expand.ts";
import { leave, perhaps, spelling, withTarget } from "./paths.ts";
import {
  argumentsOf,
  forgetAll,
  type Outcome,
  type Shell,
  setUnknown,
  setVariable,
  spendOnRepeat,
  type Target,
} from "./state.ts";

/** Past these a loop is not followed turn by turn, and whatever it assigns is unknown. */
const MOST = { turns: 4096, launches: 256, possibleEnds: 16, turnsToSettle: 16 };

interface Loop {
  node: For | Select | While | ArithmeticFor;
  /** Whether there is another turn. `turn` is undefined once the turns are no longer counted. */
  enter(shell: Shell, turn: number | undefined): Outcome;
  advance?(shell: Shell): void;
}

function runTurn(shell: Shell, { node, advance }: Loop, end: Target, run: Run): void {
  withTarget(shell, (inner, next) =>
    run({ ...inner, loops: [...inner.loops, { break: end, continue: next }] }, node.body),
  );
  advance?.(shell);
}

/** Runs turns that may not happen, until one more would make nothing else unknown. */
function runUncounted(shell: Shell, loop: Loop, end: Target, run: Run): void {
  const state = (): string => [...shell.variables.own.values()].map(spelling).join();
  for (let turn = 0; turn < MOST.turnsToSettle; turn++) {
    const before = state();
    shell.paste.spend(before.length);
    perhaps(shell, (inner) => {
      const outcome = loop.enter(inner, undefined);
      if (outcome !== true) perhaps(inner, (ending) => leave(ending, end));
      if (outcome !== false) runTurn(inner, loop, end, run);
    });
    if (state() === before) return;
    spendOnRepeat(shell, loop.node);
  }
  forgetAll(shell);
}

function runLoop(outer: Shell, loop: Loop, run: Run): Outcome {
  const { paste } = outer;
  const launched = paste.invocations.length;
  withTarget(outer, (shell, end) => {
    for (let turn = 0; !shell.variables.isLeft; turn++) {
      const outcome = loop.enter(shell, turn);
      if (outcome === false) return true;
      const isTooLong =
        turn >= MOST.turns ||
        paste.invocations.length - launched >= MOST.launches ||
        end.arrivals.length >= MOST.possibleEnds ||
        (turn > 0 && paste.isRunningLow);
      if (outcome === undefined || isTooLong) {
        perhaps(shell, (inner) => runTurn(inner, loop, end, run));
        runUncounted(shell, loop, end, run);
        return undefined;
      }
      if (turn > 0) spendOnRepeat(shell, loop.node);
      runTurn(shell, loop, end, run);
    }
    return undefined;
  });
  return undefined;
}

function listOf(shell: Shell, { name, wordlist }: For | Select): readonly (Word | undefined)[] {
  if (!wordlist || /^"?\$\{?@\}?"?$/.test(wordlist.map(({ text }) => text).join()))
    return argumentsOf(shell)?.values ?? [undefined];
  const row = rowOf(shell, wordlist);
  return wordlist.flatMap((word, index) => {
    shell.paste.bind({ name: name.value, script: shell.script, from: word.pos, to: word.end });
    const namesFiles = word.parts?.some(({ type }) => type === "Glob");
    return namesFiles ? [undefined] : expandWords(shell, word, { row, index });
  });
}

export function runFor(shell: Shell, node: For | Select, run: Run): Outcome {
  const words = node.type === "Select" ? [undefined] : listOf(shell, node);
  const name = node.name.value;
  const enter: Loop["enter"] = (inner, turn) => {
    if (turn === words.length) return false;
    const word = turn === undefined ? undefined : words[turn];
    if (word && !isUnknown(word.text.value)) return Boolean(setVariable(inner, name, [word]));
    setUnknown(inner, name);
    return undefined;
  };
  return runLoop(shell, { node, enter }, run);
}

export function runWhile(shell: Shell, node: While, run: Run): Outcome {
  const enter: Loop["enter"] = (inner) =>
    node.kind === "until" ? negate(run(inner, node.clause)) : run(inner, node.clause);
  return runLoop(shell, { node, enter }, run);
}

export function runArithmeticFor(shell: Shell, node: ArithmeticFor, run: Run): Outcome {
  arithmetic(shell, node.initialize);
  const enter: Loop["enter"] = (inner) => (node.test ? testArithmetic(inner, node.test) : true);
  return runLoop(shell, { node, enter, advance: (inner) => arithmetic(inner, node.update) }, run);
}
