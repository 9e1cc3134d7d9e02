import fc from "fast-check";
import { expect, test } from "vitest";
import { stepTime } from "../../src/cost/step-time.ts";
import { type Request, schedule } from "../../src/traffic/scheduler.ts";
import type { Server } from "../../src/traffic/server.ts";
import { DENSE } from "../cost/deployments.ts";

const SERVER: Server = {
  model: DENSE,
  device: "H100",
  max_num_seqs: 4,
  max_num_batched_tokens: 100,
  max_model_len: 2 ** 24,
  tokens_per_request: 1,
  ranks: 1,
  role: "both",
};

/** Runs of equal steps, as [decodes, prefill tokens, repeats]. */
function runsOf(requests: Request[], server: Partial<Server> = {}, inFlight = Infinity) {
  const runs: [number, number, number][] = [];
  schedule(requests, { ...SERVER, ...server }, inFlight, (decodes, prefill, repeats) =>
    runs.push([decodes, prefill, repeats]),
  );
  return runs;
}

/** The same scheduler, a step at a time. */
function stepByStep(requests: Request[], server: Server) {
  const queue = requests.map((request) => ({ ...request, unread: request.prompt, unwritten: request.output }));
  let running: typeof queue = [];
  const steps: [number, number][] = [];
  for (let now = 0; queue.length + running.length > 0; ) {
    if (running.length === 0) now = Math.max(now, queue[0]?.arrival ?? 0);
    const decodes = running.length;
    let tokens = decodes;
    for (let head = queue[0]; head && head.arrival <= now && running.length < server.max_num_seqs; head = queue[0]) {
      const chunk = Math.min(head.unread, server.max_num_batched_tokens - tokens);
      tokens += chunk;
      head.unread -= chunk;
      if (head.unread > 0) break;
      running.push(head);
      queue.shift();
    }
    const writing = running.filter(({ output }) => output > 1);
    now += stepTime(server, {
      tokens,
      context_tokens: writing.reduce((sum, { prompt, output }) => sum + prompt + output / 2, 0),
    });
    steps.push([decodes, tokens - decodes]);
    running = running.filter((request) => --request.unwritten > 0);
  }
  return steps;
}

test("taking equal steps together changes no step", () => {
  const request = fc.record({
    arrival: fc.nat(600),
    prompt: fc.integer({ min: 1, max: 400 }),
    output: fc.integer({ min: 1, max: 40 }),
  });
  const limits = fc.record({
    max_num_seqs: fc.integer({ min: 1, max: 8 }),
    max_num_batched_tokens: fc.integer({ min: 8, max: 200 }),
  });
  fc.assert(
    fc.property(fc.array(request, { maxLength: 25, size: "max" }), limits, (requests, server) => {
      requests.sort((left, right) => left.arrival - right.arrival);
      const steps = runsOf(requests, server).flatMap(([decodes, prefill, repeats]) =>
        Array(repeats).fill([decodes, prefill]),
      );
      expect(steps).toEqual(stepByStep(requests, { ...SERVER, ...server }));
    }),
    { seed: 5, numRuns: 200 },
  );
});

const TWO = [
  { arrival: 0, prompt: 30, output: 5 },
  { arrival: 0, prompt: 150, output: 3 },
];

test("a long prompt is chunked into what the decodes leave", () => {
  expect(runsOf(TWO)).toEqual([
    [0, 100, 1],
    [1, 80, 1],
    [2, 0, 2],
    [1, 0, 1],
  ]);
});

test("a client's limit keeps requests out", () => {
  expect(runsOf(TWO, {}, 1)).toEqual([
    [0, 30, 1],
    [1, 0, 4],
    [0, 100, 1],
    [0, 50, 1],
    [1, 0, 2],
  ]);
});

test("a prefill node runs no decodes, and a decode node no prefills", () => {
  expect(runsOf(TWO, { role: "prefill" })).toEqual([
    [0, 100, 1],
    [0, 80, 1],
  ]);
  expect(runsOf(TWO, { role: "decode" })).toEqual([
    [2, 0, 1],
    [2, 0, 1],
    [1, 0, 2],
  ]);
});

test("accepted drafts shorten a reply", () => {
  expect(runsOf([{ arrival: 0, prompt: 1, output: 101 }], { tokens_per_request: 2 })).toEqual([
    [0, 1, 1],
    [1, 0, 59],
  ]);
});

test("the work does not grow with the tokens", () => {
  expect(runsOf([{ arrival: 0, prompt: 2 ** 24, output: 2 ** 24 }], { max_num_batched_tokens: 1 })).toHaveLength(3);
});
