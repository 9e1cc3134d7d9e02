import { spawn } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { afterAll, expect, test } from "vitest";
import { CLI, rungs } from "./rungs.ts";

const server = spawn(process.execPath, [CLI, "--port", "0", "--no-open"]);
const [output] = await once(server.stdout, "data");
const url = new URL(/http:\S+/.exec(output)[0]);

afterAll(() => server.kill());

async function statusOf(path, headers = {}) {
  const [response] = await once(get({ host: url.hostname, port: url.port, path, headers }), "response");
  response.resume();
  return response.statusCode;
}

test("serves the dashboard on loopback", async () => {
  expect(url.hostname).toBe("127.0.0.1");
  expect(await (await fetch(url)).text()).toContain("<title>Rungs");
});

test.each(["/../cli.js", "/%2e%2e/cli.js", "/..%2fcli.js", "/%", "/missing"])(
  "serves only its own files: %s",
  async (path) => {
    expect(await statusOf(path)).toBe(404);
  },
);

test("says what to do when the port is taken", () => {
  expect(rungs(["--port", url.port, "--no-open"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/is taken.*rungs --port \d+/),
  });
});

test.each([
  ["/", { range: "bytes=9-2" }],
  ["/", { range: "bytes=-" }],
  ["/", { range: "nonsense", "if-range": "x" }],
  ["/", { "if-match": '"other"' }],
  ["/", { "if-modified-since": "never" }],
  ["/%00", {}],
  ["//", {}],
  ["http://[/", {}],
  ["*", {}],
  ["/assets", {}],
])("stays up after a request for %s with %j", async (path, headers) => {
  expect(await statusOf(path, headers)).toBeLessThan(500);
  expect(await statusOf("/")).toBe(200);
});
