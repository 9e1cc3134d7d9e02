import { type AndOr, type CompoundList, type ParsedScript, type PipelineNode, parse, type Statement } from "unbash";
import { remark } from "../../arguments/report.ts";
import type { Surroundings } from "../../launch/invocation.ts";
import type { Paste } from "../../launch/paste.ts";
import { type Host, mentionsServer } from "../../launch/program.ts";
import { tooDeep } from "../../text/limits.ts";
import type { Text } from "../../text/text.ts";
import { errorAt, spanOf } from "../../text/trace.ts";
import { PLACEHOLDER, show } from "../../text/unknown.ts";
import type { Word } from "../../text/word.ts";
import { callFunction, type Evaluator, runCommand } from "./command.ts";
import { negate, type Outcome, testExpression } from "./conditions.ts";
import { runAndOr, runBranches, runCase, runFor, runIf } from "./control.ts";
import { arithmetic } from "./expand.ts";
import { type Shell, subshell } from "./state.ts";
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
      const outcome = node.commands.map((command) => run(shell, command)).at(-1);
      return node.prefixes.some(({ type }) => type === "Negation") ? negate(outcome) : outcome;
    }
    case "Redirected":
      return run(shell, node.command);
    case "BraceGroup":
    case "Coproc":
      return run(shell, node.body);
    case "Subshell":
      return run(subshell(shell), node.body);
    case "TestCommand":
      return testExpression(shell, node.expression);
    case "ArithmeticCommand": {
      const result = arithmetic(shell, node.expression);
      return typeof result === "number" ? result !== 0 : undefined;
    }
    case "ArithmeticFor":
      arithmetic(shell, node.initialize);
      return run(shell, node.body);
    case "Function":
      shell.functions.set(node.name.value, { node, script: shell.script, called: false });
      return true;
    case "If":
      runIf(shell, node, run);
      return undefined;
    case "Case":
      runCase(shell, node, run);
      return undefined;
    case "For":
      runFor(shell, node, run);
      return undefined;
    case "While":
    case "Select": {
      const outcome = node.type === "While" ? run(shell, node.clause) : undefined;
      const taken = node.type === "While" && node.kind === "until" ? negate(outcome) : outcome;
      runBranches(shell, [{ taken: () => taken, body: node.body }], run);
      return undefined;
    }
  }
}

/** A statement that starts with an option, or with JSON, is the rest of a command whose continuation was cut. */
function reportCutCommand(
  { paste, script }: Shell,
  previous: Statement,
  statement: Statement | undefined,
  since: number,
): void {
  const option = statement && /^(?:-[\w-]+|['"]\{.*)/.exec(script.value.slice(statement.pos, statement.pos + 80))?.[0];
  if (!option) return;
  const text = `The command ends before ${show(option)}, so the server starts without that and what follows. Every line above it must end in a backslash, and none may be a comment or blank.`;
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
    outcome = run(shell, statement.command);
    reportCutCommand(shell, statement, statements[index + 1], since);
  }
  return outcome;
}

function reportSyntaxError({ paste, script }: Shell, { errors = [] }: ParsedScript, since: number): void {
  for (const { message, pos } of errors.slice(0, 16)) {
    const unclosed = /^unterminated (.*)/.exec(message)?.[1];
    const text = unclosed ? `This ${unclosed} is never closed.` : `The shell cannot read this: ${message}.`;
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
function include(shell: Shell, script: Text, syntax: string = script.value): void {
  // The shell would take `<model>` for two redirections, and swallow the word after it.
  const parsed = parse(syntax.replace(PLACEHOLDER, (placeholder) => "_".repeat(placeholder.length)));
  if (parsed.errors?.some(({ message }) => /depth|nest/i.test(message))) throw tooDeep();
  const inner = { ...shell, script };
  const since = shell.paste.invocations.length;
  if (shell.paste.isNested) shell.paste.spend(script.value.length);
  shell.paste.nest(() => runStatements(inner, parsed.commands));
  reportSyntaxError(inner, parsed, since);
}

/** Evaluates a script in a shell of its own. `positional` is undefined where its arguments are not known. */
export function runScript(
  paste: Paste,
  script: Text,
  positional: Word[] | undefined,
  surroundings: Surroundings,
  syntax?: string,
): void {
  const variables = new Variables();
  for (const [name, { value, remove }] of surroundings.environment.variables) {
    variables.set(name, { values: [{ text: value }], exported: true, remove });
  }
  const shell: Shell = {
    paste,
    script,
    positional,
    surroundings: { ...surroundings, context: [script.value, ...surroundings.context] },
    variables,
    marked: new Set(),
    functions: new Map(),
    doubts: new Set(),
  };
  const since = paste.invocations.length;
  include(shell, script, syntax);
  if (paste.invocations.length > since) return;
  // The function may have been pasted without its call.
  for (const [name, { called }] of [...shell.functions])
    if (!called) callFunction(shell, name, undefined, evaluatorOf(paste));
}

export function shellHost(paste: Paste): Host {
  return { paste, runScript: (script, positional, surroundings) => runScript(paste, script, positional, surroundings) };
}
