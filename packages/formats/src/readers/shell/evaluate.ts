import type { AndOr, CompoundList, ParsedScript, PipelineNode, Statement } from "unbash";
import { remark } from "../../arguments/report.ts";
import type { Surroundings } from "../../launch/invocation.ts";
import type { Paste } from "../../launch/paste.ts";
import { type Host, mentionsServer } from "../../launch/program.ts";
import { tooDeep } from "../../text/limits.ts";
import type { Text } from "../../text/text.ts";
import { errorAt, spanOf } from "../../text/trace.ts";
import { show } from "../../text/unknown.ts";
import type { Word } from "../../text/word.ts";
import { callFunction, type Evaluator, runCommand } from "./command.ts";
import { negate, testArithmetic, testExpression } from "./conditions.ts";
import { runAndOr, runCase, runIf } from "./control.ts";
import { runArithmeticFor, runFor, runWhile } from "./loops.ts";
import { ARGUMENTS, type Attempt, type Outcome, type Shell, subshell, UNSEEN_CODE } from "./state.ts";
import { parseShell } from "./terminal.ts";
import { Variables } from "./variables.ts";

function evaluatorOf(paste: Paste): Evaluator {
  return { host: shellHost(paste), run, include };
}

function run(shell: Shell, node: PipelineNode | AndOr | CompoundList): Outcome {
  switch (node.type) {
    case "Command":
      return runCommand(shell, node, evaluatorOf(shell.paste));
    case "CompoundList":
      return shell.paste.nest(() => runStatements(shell, node.commands));
    case "AndOr":
      return runAndOr(shell, node, run);
    case "Pipeline": {
      const isPiped = node.commands.length > 1;
      const last = node.commands.map((command) => run(isPiped ? apart(shell) : shell, command)).at(-1);
      // With `pipefail`, an earlier command can fail the whole.
      const outcome = isPiped && last ? undefined : last;
      return node.prefixes.some(({ type }) => type === "Negation") ? negate(outcome) : outcome;
    }
    case "Redirected":
      return run(shell, node.command);
    case "BraceGroup":
      return run(shell, node.body);
    case "Coproc":
    case "Subshell": {
      const inner = apart(shell);
      const outcome = run(inner, node.body);
      return inner.variables.isLeft || /\b(?:exit|return)\b/.test(shell.script.value.slice(node.pos, node.end))
        ? undefined
        : outcome;
    }
    case "TestCommand":
      return testExpression(shell, node.expression);
    case "ArithmeticCommand":
      return testArithmetic(shell, node.expression);
    case "Function": {
      const earlier = (shell.isUndecided && shell.functions.get(node.name.value)) || [];
      const others = earlier.filter((definition) => definition.node !== node);
      shell.functions.set(node.name.value, [...others, { node, script: shell.script, called: false }]);
      return true;
    }
    case "If":
      return runIf(shell, node, run);
    case "Case":
      return runCase(shell, node, run);
    case "For":
    case "Select":
      return runFor(shell, node, run);
    case "ArithmeticFor":
      return runArithmeticFor(shell, node, run);
    case "While":
      return runWhile(shell, node, run);
  }
}

/** A process of its own: nothing that it assigns, and no jump, reaches the shell that started it. */
function apart(shell: Shell): Shell {
  const inner = subshell(shell);
  const end = { base: inner.variables, arrivals: [] };
  return { ...inner, loops: [], return: shell.return && end, shadowed: shell.shadowed && new Map() };
}

/** A statement that starts with an option, or with JSON, is the rest of a command whose continuation was cut. */
function reportCutCommand(
  { paste, script }: Shell,
  previous: Statement,
  statement: Statement | undefined,
  since: number,
): void {
  const option =
    statement && /^(?:--?\w[\w-]*|['"]\{.*)/.exec(script.value.slice(statement.pos, statement.pos + 80))?.[0];
  if (!option) return;
  const text = `The command ends before ${option.startsWith("-") ? show(option) : "its JSON value"}, so the server starts without that and what follows. Every line above it must end in a backslash, and none may be a comment or blank.`;
  const cut = remark("warning", text, spanOf(script, statement.pos, statement.end), "command-ends-early");
  const invocation = paste.invocations.length > since ? paste.invocations.at(-1) : undefined;
  invocation?.remarks.push(cut);
  if (/\bdocker\b/.test(script.value.slice(previous.pos, previous.pos + 40)))
    paste.fault ??= errorAt(script, statement.pos, text);
}

function runStatements(shell: Shell, statements: readonly Statement[]): Outcome {
  let outcome: Outcome;
  for (const [index, statement] of statements.entries()) {
    const since = shell.paste.invocations.length;
    if (shell.variables.isLeft) break;
    outcome = run(statement.background ? apart(shell) : shell, statement.command);
    if (statement.background) outcome = true;
    reportCutCommand(shell, statement, statements[index + 1], since);
  }
  return outcome;
}

function reportSyntaxError({ paste, script }: Shell, { errors = [] }: ParsedScript, since: number): void {
  for (const { message, pos } of errors.slice(0, 16)) {
    const unclosed = /^unterminated (.*)/.exec(message)?.[1];
    const text = unclosed
      ? `This ${unclosed} is never closed.`
      : `The shell cannot read this: ${message.replace(/'(?![^\w\s]{1,3}'|[a-z]{2,5}').*'/s, "'…'")}.`;
    const span = spanOf(
      script,
      Math.min(pos, script.value.length - 1),
      unclosed ? script.value.length : Math.min(pos + 1, script.value.length),
    );
    const broken = paste.invocations
      .slice(since)
      .find(
        (invocation) =>
          span && invocation.span && invocation.span.from <= span.from && span.from <= invocation.span.to + 1,
      );
    broken?.remarks.push(remark("error", text, span));
    if (!paste.fault && mentionsServer(script.value)) paste.fault = errorAt(script, pos, text);
  }
}

/** `syntax` is the script with what is no shell blanked out. Values still come from the script itself. */
function include(shell: Shell, script: Text, syntax: string = script.value): Outcome {
  const parsed = parseShell(syntax);
  if (parsed.errors?.some(({ message }) => /^maximum .* depth exceeded$/.test(message))) throw tooDeep();
  const inner = { ...shell, script };
  const since = shell.paste.invocations.length;
  if (shell.paste.isNested) shell.paste.spend(script.value.length);
  const outcome = shell.paste.nest(() => runStatements(inner, parsed.commands));
  reportSyntaxError(inner, parsed, since);
  return outcome;
}

/** Evaluates a script in a shell of its own. `positional` is undefined where its arguments are not known. */
export function runScript(
  paste: Paste,
  script: Text,
  positional: Word[] | undefined,
  surroundings: Surroundings,
  syntax?: string,
  attempt: Attempt = { isLenient: false },
): void {
  const variables = new Variables();
  if (positional) variables.set(ARGUMENTS, { values: positional, exported: false });
  if (surroundings.environment.isPartial) variables.set(UNSEEN_CODE, { values: [], exported: false });
  for (const [name, { value, remove }] of surroundings.environment.variables) {
    variables.set(name, { values: [{ text: value }], exported: true, remove });
  }
  const shell: Shell = {
    paste,
    script,
    attempt,
    surroundings: { ...surroundings, context: [script.value, ...surroundings.context] },
    variables,
    marked: new Set(),
    functions: new Map(),
    loops: [],
  };
  const [since, callsBefore] = [paste.invocations.length, paste.calls.length];
  include(shell, script, syntax);
  if (paste.invocations.length > since) return;
  if (!attempt.isLenient && (attempt.wasCutShort || attempt.assumedNoArguments)) {
    paste.calls.length = callsBefore;
    runScript(paste, script, positional, surroundings, syntax, { isLenient: true });
    return;
  }
  // The function may have been pasted without its call.
  for (const definitions of [...shell.functions.values()]) {
    if (definitions.some(({ called }) => called)) continue;
    const caller = { ...subshell(shell), attempt: { isLenient: true } };
    callFunction(caller, definitions, undefined, evaluatorOf(paste));
  }
}

export function shellHost(paste: Paste): Host {
  return { paste, runScript: (script, positional, surroundings) => runScript(paste, script, positional, surroundings) };
}
