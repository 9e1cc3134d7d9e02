import { describe, expect, test } from "vitest";
import { type ImportedDeployment, read, toImportJson } from "../../src/index.ts";
import { fixture, LAUNCH_SAMPLES } from "./support.ts";

const expected = JSON.parse(fixture("expected.json"));

/** What the samples pass besides the arguments that are compared. */
const NOT_COMPARED =
  /^(port|host|served_model_name|gpu_memory_utilization|trust_remote_code|headless|enable_prefix_caching|distributed_executor_backend|data_parallel_(?!size$).*)$/;

function compared({ args, rejected: _, ...rest }: ImportedDeployment) {
  return { ...rest, args: Object.fromEntries(Object.entries(args).filter(([name]) => !NOT_COMPARED.test(name))) };
}

const SAVED_AS: Record<string, (text: string) => string> = {
  "as it is": (text) => text,
  "with a BOM and CRLF": (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
  "with blank lines around it and no last line end": (text) => `\n\n${text.trimEnd()}`,
  "in a fence under prose": (text) =>
    text.includes("```") ? text : `It's slow (see below):\n\n\`\`\`\n${text}\`\`\`\n`,
};

describe.each(Object.entries(SAVED_AS))("a sample %s", (_, save) => {
  test.each(LAUNCH_SAMPLES)("%s", async (name) => {
    const json = toImportJson(await read(save(fixture(`samples/${name}`)))) as {
      kind: string;
      deployments?: ImportedDeployment[];
    };
    expect(json.kind).toBe(expected[name].kind);
    expect(json.deployments?.map(compared)).toEqual(expected[name].deployments);
    for (const secret of expected[name].never_share ?? []) expect(JSON.stringify(json)).not.toContain(secret);
    if (!name.includes("quotes-eaten")) expect(JSON.stringify(json)).not.toContain("rejected");
  });
});
