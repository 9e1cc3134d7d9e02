import { InputError } from "@rungs/planner/deployment";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { read, trafficFormat } from "../../src/index.ts";
import { trafficSummary } from "../../src/traffic/types.ts";
import { fixture, LAUNCH_SAMPLES } from "../launch/support.ts";
import { EXPECTED, running, sample, stream } from "./support.ts";

describe.each(EXPECTED)("%s", (name, { never_share = [], ...expected }) => {
  const text = sample(name);
  const figures = Object.fromEntries(
    Object.entries(expected).map(([key, value]) => [key, typeof value === "number" ? expect.closeTo(value, 3) : value]),
  );

  test("reads as expected, pasted or streamed, and keeps nothing private", async () => {
    const reading = await stream(text);
    expect(trafficSummary(reading)).toEqual(figures);
    expect(await read(text)).toEqual(reading);
    for (const secret of [...never_share, "chat-large", "example.com"])
      expect(JSON.stringify(reading)).not.toContain(secret);
  });

  test.each([
    ["a byte order mark and CRLF", `\ufeff${text.replace(/^\ufeff/, "").replace(/\r?\n/g, "\r\n")}`],
    ["bare carriage returns", text.replace(/\r?\n/g, "\r")],
    ["a title and a fence", `Our traffic, on Tuesday\n\n\`\`\`\n${text.replace(/^\ufeff/, "")}\n\`\`\`\n`],
  ])("reads the same with %s", async (_, variant) => {
    expect(trafficSummary(await stream(variant))).toEqual(figures);
  });

  test("reads the same wherever the chunks end", async () => {
    // Empty space carries the text past the part that is held back for recognising it.
    const place = name.endsWith("json") ? /"(input_lens|resultType)":/ : /^(.*\r?\n){3}/;
    const padded = text.replace(place, `$&${" ".repeat(66_000)}\n`);
    expect(padded.length).toBeGreaterThan(66_000);
    const whole = await stream(padded, padded.length);
    for (const length of [1, 7, 4096]) expect(await stream(padded, length)).toEqual(whole);
  });

  test("damaged, gives finite figures or an InputError", async () => {
    const junk = fc.constantFrom(
      "",
      "\n",
      '"',
      ",",
      ";",
      "{",
      "[",
      "]",
      "}",
      "-",
      "0",
      "1e999",
      "9".repeat(30),
      "NaN",
      "|",
      "\0",
      "__proto__",
    );
    const damage = fc.array(fc.tuple(fc.nat(text.length), fc.nat(60), junk), { minLength: 1, maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(damage, fc.option(fc.nat(text.length), { freq: 2 }), async (edits, end) => {
        const damaged = edits.reduce((so, [at, cut, put]) => so.slice(0, at) + put + so.slice(at + cut), text);
        const outcome = await stream(damaged.slice(0, end ?? undefined)).catch((error: unknown) => {
          if (!(error instanceof InputError)) throw error;
        });
        const numbers = Object.values(outcome?.figures ?? {}).filter((value) => typeof value === "number");
        expect(numbers.filter((value) => !(value >= 0 && value < Infinity))).toEqual([]);
      }),
      { seed: 5, numRuns: 120 },
    );
  });
});

test.each(LAUNCH_SAMPLES)("%s is not taken for traffic", (name) => {
  expect(trafficFormat.recognises(fixture(`samples/${name}`))).toBe(false);
});

test("a command that is pasted with a line of its log is the command", async () => {
  expect((await read(`vllm serve Qwen/Qwen3-8B\n${running(3)}`)).kind).toBe("deployment");
});
