#!/usr/bin/env node
import { InputError } from "@rungs/planner/deployment";
import { CommanderError } from "commander";
import { EXIT, reportBadInput } from "./exit.ts";
import { program } from "./program.ts";

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.badInput;
  else if ((error as NodeJS.ErrnoException).syscall === "write")
    reportBadInput(new InputError(`The output is cut short: ${(error as Error).message}.`));
  else reportBadInput(error);
}
