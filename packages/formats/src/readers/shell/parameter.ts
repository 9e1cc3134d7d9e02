import type { ParameterExpansionPart, ParameterOperation, Word as WordNode } from "unbash";
import { detached, slice, type Text } from "../../text/text.ts";
import { isUnknown, unknown, unknownFrom } from "../../text/unknown.ts";
import type { Word } from "../../text/word.ts";
import { matchesGlob, patternOf } from "./glob.ts";
import { ARGUMENTS, argumentsOf, computed, type Shell, setVariable, valuesOf } from "./state.ts";

export type Parameter = Pick<ParameterExpansionPart, "parameter"> &
  Partial<Pick<ParameterExpansionPart, "prefix" | "index" | "operation">>;
type Expand = (word: WordNode) => Text;

function trimmed(shell: Shell, text: Text, operator: string, pattern: string): Text {
  const { value } = text;
  shell.paste.spend(value.length ** 2 * Math.ceil(pattern.length / 16));
  const lengths = Array.from({ length: value.length + 1 }, (_, length) => length);
  if (operator.length === 2) lengths.reverse();
  const atStart = operator.startsWith("#");
  const cut =
    lengths.find((length) =>
      matchesGlob(pattern, atStart ? value.slice(0, length) : value.slice(value.length - length)),
    ) ?? 0;
  return atStart ? slice(text, cut) : slice(text, 0, value.length - cut);
}

function transform(shell: Shell, text: Text, operation: ParameterOperation, expand: Expand): Text {
  const { value } = text;
  if (isUnknown(value)) return text;
  if (operation.type === "Remove") {
    const pattern = patternOf(expand(operation.operand));
    if (pattern !== undefined) return trimmed(shell, text, operation.operator, pattern);
  }
  if (operation.type === "CaseModification" && operation.operator.length === 2 && !operation.operand) {
    return detached(operation.operator === "^^" ? value.toUpperCase() : value.toLowerCase());
  }
  if (operation.type === "Replace" && /^\/+$/.test(operation.operator)) {
    const [pattern, replacement] = [expand(operation.pattern).value, expand(operation.replacement).value];
    shell.paste.spend(value.length * replacement.length);
    const method = operation.operator === "/" ? "replace" : "replaceAll";
    if (!/^$|[*?[\uE000]/.test(pattern) && !replacement.includes("&"))
      return detached(value[method](pattern, () => replacement));
  }
  return detached(unknown(""));
}

function select(shell: Shell, { parameter, index }: Parameter, expand: Expand): readonly Word[] | undefined {
  if (parameter === "#") {
    const given = argumentsOf(shell);
    return given && !given.isUncounted ? computed(given.values.length) : computed(unknown(ARGUMENTS));
  }
  const values = valuesOf(shell, parameter);
  if (!values || isList({ parameter, index })) return values;
  const key = index ? expand(index).value : "0";
  const position = Number(/^[A-Za-z_]\w*$/.test(key) ? valuesOf(shell, key)?.[0]?.text.value : key);
  if (!Number.isInteger(position) || (position !== 0 && shell.variables.get(parameter)?.isUncounted))
    return computed(unknown(parameter));
  const word = values.at(position);
  return word ? [word] : [];
}

/** `$@` and `${ARRAY[@]}`, or their `*` forms. */
export function isList({ parameter, index }: Parameter): boolean {
  return /^[@*]$/.test(index?.text ?? parameter);
}

/** A variable that the text does not set takes its default if it has one, and is otherwise unknown. */
export function expandParameter(shell: Shell, part: Parameter, expand: Expand): readonly Word[] {
  const { parameter, prefix, operation } = part;
  const values = select(shell, part, expand);
  if (operation?.type === "Default" && !prefix) {
    const { operator, operand } = operation;
    const missing = !values?.length || (operator.startsWith(":") && values.every(({ text }) => text.value === ""));
    const mayBeEmpty = values?.length === 1 && /^\uE000[^\uE001]*\uE001$/.test(values[0]?.text.value ?? "");
    if (operator.endsWith("+") && mayBeEmpty) return values;
    if (operator.endsWith("+")) return missing ? [] : [{ text: expand(operand) }];
    if (!missing) return values;
    if (operator.endsWith("?")) return computed(unknown(parameter));
    const fallback = [{ text: expand(operand) }];
    return operator.endsWith("=") ? setVariable(shell, parameter, fallback).values : fallback;
  }
  if (!values) return computed(unknown(parameter));
  if (prefix) {
    const strings = values.map(({ text }) => text.value);
    if (prefix === "!" || strings.some(isUnknown)) return computed(unknownFrom(strings));
    return computed(isList(part) ? values.length : (strings[0]?.length ?? 0));
  }
  if (operation?.type === "Slice") {
    const from = Number(expand(operation.offset).value) - Number(/^[@*]$/.test(parameter));
    const to = operation.length ? from + Number(expand(operation.length).value) : Number.POSITIVE_INFINITY;
    const [only] = values;
    const isUncounted = shell.variables.get(parameter === "*" ? ARGUMENTS : parameter)?.isUncounted;
    if (!(from >= 0 && to >= from) || (isUncounted && isList(part))) return computed(unknown(parameter));
    if (isList(part) || !only) return values.slice(from, to);
    return isUnknown(only.text.value) ? values : computed(only.text.value.slice(from, to));
  }
  return operation ? values.map(({ text }) => ({ text: transform(shell, text, operation, expand) })) : values;
}
