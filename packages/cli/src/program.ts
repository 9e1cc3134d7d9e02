import { DEVICES } from "@rungs/planner/deployment";
import { RELEASES } from "@rungs/planner/engines";
import { Command, InvalidArgumentError, Option } from "commander";
import { version } from "../../../package.json";
import { check, SEVERITIES } from "./commands/check.ts";
import { explainFile } from "./commands/explain.ts";
import { fix } from "./commands/fix.ts";
import { importFile } from "./commands/import.ts";
import { link } from "./commands/link.ts";
import { optimiseFile } from "./commands/optimise.ts";
import { DEFAULT_PORT, serve, urlAt } from "./commands/serve.ts";

function port(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("A port is a whole number from 0 to 65535.");
}

function positive(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("It must be a number above 0.");
}

function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

function ignoreOption(): Option {
  return new Option("--ignore <code>", "leave out the findings with this code (repeatable)").argParser(
    (codes, earlier: string[] = []) => [...earlier, ...codes.split(",")],
  );
}

export const program: Command = new Command("rungs")
  .description(
    "Shows the graph batch sizes that vLLM and vLLM Ascend will really capture. With no command, serves the dashboard.",
  )
  .version(version)
  .exitOverride()
  .enablePositionalOptions()
  .option("--port <number>", "the port on 127.0.0.1; 0 takes a free one", port, DEFAULT_PORT)
  .option("--no-open", "do not open a browser")
  .option("--json", "print the address as JSON")
  .addHelpText(
    "after",
    "\nA file may be - for standard input, or a permalink.\nExit codes: 0 fine, 1 findings, 2 unreadable input.",
  )
  .action(serve);

function fileCommand(usage: string, description: string): Command {
  return program
    .command(usage)
    .description(description)
    .option("--json", "print JSON")
    .addOption(new Option("--engine <id>", "the engine and release").choices(RELEASES.map(({ id }) => id)))
    .addOption(new Option("--device <name>", "the accelerator").choices([...DEVICES.cuda, ...DEVICES.ascend]))
    .option("--model <name>", "a model of the catalogue, or the path of a config.json")
    .option("--driver <version>", "Ascend's driver (HDK) version")
    .option("--set <option=value>", "a value that the file does not hold (repeatable)", repeated);
}

fileCommand("check <files...>", "print the verdict and the findings")
  .addOption(
    new Option("--fail-on <severity>", "exit with 1 from this severity up").choices(SEVERITIES).default("error"),
  )
  .addOption(ignoreOption())
  .option("--github", "add GitHub annotations (the default in GitHub Actions)")
  .action(check);

fileCommand("fix <file>", "print the file with the fixes as minimal edits")
  .option("--write", "replace the file instead")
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
  .action(optimiseFile);

fileCommand("link <file>", "print a permalink for each deployment")
  .addOption(
    new Option("--base-url <url>", "where your team hosts Rungs").env("RUNGS_BASE_URL").default(urlAt(DEFAULT_PORT)),
  )
  .action(link);

fileCommand("import <file>", "print what was read").action(importFile);
