import { InputError } from "@rungs/planner/deployment";
import fc from "fast-check";
import { expect, it } from "vitest";
import { explain } from "../../src/logs/errors/index.ts";
import { startupLogFormat } from "../../src/logs/startup/index.ts";
import { modelConfigFormat } from "../../src/readers/model-config/index.ts";
import { pythonFormat } from "../../src/readers/python/index.ts";
import { loaded, sample } from "./support.ts";

const SCRAPS = [
  ..."()[]{}<>'\"\\,:=*#.\n\r",
  "**",
  "f'{",
  " if ",
  " for ",
  "None",
  "def ",
  "lambda ",
  "__proto__",
  "9e999",
  "LLM(",
];
const damage = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 0, 1, 7, 60, 9000), fc.constantFrom("", ...SCRAPS)), {
  minLength: 1,
  maxLength: 6,
});

it.each([
  ["13-offline-llm.py", pythonFormat],
  ["20-startup-ascend-thinned.log", startupLogFormat],
  ["21-startup-ascend-mtp.log", startupLogFormat],
  ["37-config-nested-hybrid.json", modelConfigFormat],
])("reads or refuses %s, however it is damaged", async (name, format) => {
  const read = await loaded(format, sample(name));
  const property = fc.property(damage, (cuts) => {
    const text = cuts.reduce((whole, [place, length, scrap]) => {
      const at = place % (whole.length + 1);
      return whole.slice(0, at) + scrap + whole.slice(at + length);
    }, sample(name));
    explain(text);
    if (!format.recognises(text)) return;
    try {
      const { kind, launches } = read(text);
      if (kind === "deployment")
        launches[0].rewrite([{ path: "compilation_config.cudagraph_capture_sizes", value: [2] }]);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
  expect(Object.keys(Object.prototype)).toEqual([]);
});
