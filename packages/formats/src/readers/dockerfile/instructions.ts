import { joinContinued } from "../../launch/split-words.ts";
import type { Text } from "../../text/text.ts";
import { slice } from "../../text/text.ts";

export interface Instruction {
  /** In capitals. */
  name: string;
  /** What follows the name, on one line. */
  text: Text;
  from: number;
  to: number;
  /** The body of its here-document. */
  input?: Text;
}

const INSTRUCTION = /^[ \t]*([A-Za-z]+)[ \t]+(?:.*\\[ \t]*\n(?:[ \t]*(?:#.*)?\n)*)*.*/gm;

export function instructionsOf(file: Text): Instruction[] {
  const instructions: Instruction[] = [];
  const pattern = new RegExp(INSTRUCTION);
  for (let match = pattern.exec(file.value); match; match = pattern.exec(file.value)) {
    const { 0: written, 1: name = "", index: from } = match;
    const to = from + written.length;
    const start = from + (/^\s*\w+[ \t]+/.exec(written)?.[0].length ?? 0);
    const delimiter = /^(?:RUN|COPY|ADD)$/i.test(name) && /<<-?["']?(\w+)/.exec(written)?.[1];
    const end = delimiter ? file.value.indexOf(`\n${delimiter}\n`, to) : -1;
    if (end >= 0) pattern.lastIndex = end + 1;
    const input = end < 0 ? undefined : slice(file, to + 1, end + 1);
    instructions.push({ name: name.toUpperCase(), text: joinContinued(file, start, to, ""), from, to, input });
  }
  return instructions;
}
