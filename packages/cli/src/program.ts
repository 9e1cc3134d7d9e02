import { existsSync } from "node:fs";
import { engineSpelt } from "@rungs/formats/resolve";
import { InputError } from "@rungs/planner/deployment";
import { ALL_DEVICES, type Device, deviceSpelt } from "@rungs/planner/devices";
import { RELEASES } from "@rungs/planner/engines";
import { DEFAULT_PORT, localAddress } from "@rungs/planner/link";
import { MODELS } from "@rungs/planner/models";
import { Command, InvalidArgumentError, Option } from "commander";
import { version } from "../../../package.json";
import { SEVERITIES } from "./check-output.ts";
import { check } from "./commands/check.ts";
import { compare } from "./commands/compare.ts";
import { explainFile } from "./commands/explain.ts";
import { fix } from "./commands/fix.ts";
import { importFile } from "./commands/import.ts";
import { link } from "./commands/link.ts";
import { optimiseFile } from "./commands/optimise.ts";
import { serve } from "./commands/serve.ts";

function port(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("A port is a whole number from 0 to 65535.");
}

function positive(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("It must be a number above 0.");
}

function device(text: string): Device {
  const named = deviceSpelt(text);
  if (named) return named;
  throw new InvalidArgumentError(`It must name one of ${ALL_DEVICES.join(", ")}. A 910B is an A2, and a 910C an A3.`);
}

function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

function ignoreOption(): Option {
  return new Option("--ignore <code>", "leave out the findings with this code (repeatable)").argParser(
    (codes, earlier: string[] = []) => [...earlier, ...codes.split(",")],
  );
}

function unknownCommand(word: string, { commands }: Command): InputError {
  const names = commands.map((command) => command.name()).join(", ");
  const advice = existsSync(word)
    ? `To check that file, run: rungs check ${word}`
    : "With none, rungs serves the dashboard.";
  return new InputError(`${word} is not a command. The commands are ${names}. ${advice}`);
}

export const program: Command = new Command("rungs")
  .description(
    "Shows the graph batch sizes that vLLM and vLLM Ascend will really capture. With no command, serves the dashboard.",
  )
  .version(version)
  .exitOverride()
  .enablePositionalOptions()
  // So that a mistyped command is reported, and not the first of its flags.
  .passThroughOptions()
  .allowExcessArguments()
  .helpCommand(true)
  .option("--port <number>", "the port on 127.0.0.1; 0 takes a free one", port, DEFAULT_PORT)
  .option("--no-open", "do not open a browser")
  .option("--json", "print the address as JSON")
  .addHelpText(
    "after",
    "\nA file may be - for standard input, or a permalink.\nExit codes: 0 fine, 1 findings, 2 unreadable input.",
  )
  .action((flags: Parameters<typeof serve>[0], command: Command) => {
    const [word] = command.args;
    if (word !== undefined) throw unknownCommand(word, command);
    return serve(flags);
  });

function fileCommand(usage: string, description: string): Command {
  return program
    .command(usage)
    .description(description)
    .allowExcessArguments(false)
    .option("--json", "print JSON")
    .option("--engine <id>", `the engine and release: ${RELEASES.map(({ id }) => id).join(", ")}`, engineSpelt)
    .option("--device <name>", "the accelerator, such as H100, L4, RTX4090, MI300X or A3", device)
    .option("--model <name>", `the path of a config.json, or one of ${MODELS.map(({ name }) => name).join(", ")}`)
    .option("--driver <version>", "Ascend's driver (HDK) version")
    .option("--set <option=value>", "a value that the file does not hold (repeatable)", repeated)
    .option("--root <folder>", "read the files that a launch names from anywhere in this folder");
}

fileCommand("check <paths...>", "print the verdict and the findings of each launch in these files and folders")
  .addOption(
    new Option("--fail-on <severity>", "exit with 1 from this severity up").choices(SEVERITIES).default("error"),
  )
  .addOption(ignoreOption())
  .option("--github", "add GitHub annotations (the default in GitHub Actions)")
  .addOption(new Option("--sarif", "print SARIF 2.1.0, for code scanning").conflicts(["json", "markdown"]))
  .addOption(new Option("--markdown", "print a comment for a pull request").conflicts("json"))
  .option("--pass-over", "pass over named files that start no server, as in a folder")
  .action(check);

fileCommand("fix <paths...>", "print the file with the fixes as minimal edits, or for several a patch")
  .option("--write", "change the files instead")
  .option("--to <release>", "make the edits that a move to this release needs", engineSpelt)
  .option("--notes", "apply the fixes of notes too")
  .addOption(ignoreOption())
  .action(fix);

fileCommand("explain <file>", "give the cause and the fix of the errors in a traceback or a log").action(explainFile);

fileCommand("optimise <file>", "propose the best ladder for some traffic, beside the present one")
  .alias("optimize")
  .option("--traffic <file>", "a log, metrics, a benchmark result, a trace or a histogram")
  .option("--graphs <number>", "the most graphs (default: as many as now)", positive)
  .option("--streams", "stay within the device's estimated stream limit")
  .option("--seconds <number>", "the most estimated seconds of capture", positive)
  .option("--mib <number>", "the most estimated MiB of graph memory", positive)
  .option("--rate-scale <factor>", "replay a trace at this many times its rate", positive)
  .option("--token-ms <number>", "replay it at your own milliseconds for each token of a reply", positive)
  .option("--write", "put the proposal into the file, as a minimal edit")
  .action(optimiseFile);

fileCommand("compare <paths...>", "print what changes for one file on each other release and device")
  .option("--to <release>", "judge every launch on its own release and on this one, worst first", engineSpelt)
  .action(compare);

fileCommand("link <file>", "print a permalink for each deployment")
  .addOption(
    new Option("--base-url <url>", "where your team hosts Rungs").env("RUNGS_BASE_URL").default(localAddress()),
  )
  .action(link);

fileCommand("import <file>", "print what was read").action(importFile);
