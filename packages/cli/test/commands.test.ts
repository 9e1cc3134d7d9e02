import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { decodeLink } from "@rungs/planner";
import { describe, expect, test } from "vitest";
import { rungs, sample, scratchFile } from "./rungs.ts";

// The last release whose default ladder stops short of this script's 20 requests.
const onOldAscend = (name) => scratchFile(name, `${readFileSync(sample(name), "utf8")}# vllm-ascend 0.26.0\n`);
const CLIFF = onOldAscend("02-ascend-exports.sh");
const CRASH = "vllm serve Qwen/Qwen3-8B --max-num-seqs 512 --max-num-batched-tokens 256\n";
const json = (args, options) => JSON.parse(rungs([...args, "--json"], options).stdout);

describe("check", () => {
  test("gives the verdict, the line at fault and what was assumed", () => {
    const { status, stdout } = rungs(["check", CLIFF]);
    expect(status).toBe(0);
    expect(stdout).toContain("Starts, but 17 to 20 requests run without a graph");
    expect(stdout).toMatch(/02-ascend-exports\.sh:20: warning: .*\[decode-gap\]/);
    expect(stdout).toContain("Assumed: ");
  });

  test("exits by severity, and --ignore leaves a code out", () => {
    expect(rungs(["check", "-"], { input: CRASH }).status).toBe(1);
    expect(rungs(["check", CLIFF, "--fail-on", "warning"]).status).toBe(1);
    expect(rungs(["check", CLIFF, "--fail-on", "warning", "--device", "A2", "--ignore", "decode-gap"]).status).toBe(0);
  });

  test("a command that vLLM refuses is an error", () => {
    const { deployments } = json(["check", "-", "--engine", "vllm@0.23.0"], {
      input: "vllm serve Qwen/Qwen3-8B --tp 2",
    });
    expect(deployments[0].findings).toMatchObject([{ code: "command-rejected", severity: "error" }]);
  });

  test("an unreadable file does not hide the others", () => {
    const { status, stdout } = rungs(["check", "missing.sh", CLIFF, "--json"]);
    expect(status).toBe(2);
    expect(JSON.parse(stdout)).toMatchObject({
      deployments: [{ ladder: [1, 2, 4, 8, 16] }],
      unreadable: [{ file: "missing.sh" }],
    });
  });

  test("asks for what it cannot read, and takes it from flags", () => {
    const template = sample("03-dp-template-positional.sh");
    expect(rungs(["check", template])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--set tensor_parallel_size=VALUE"),
    });
    const answers = [
      "--set",
      "tensor_parallel_size=1",
      "--set",
      "data-parallel-size=32",
      "--device",
      "A3",
      "--model",
      sample("36-config-sparse-mla.json"),
    ];
    expect(json(["check", template, ...answers]).deployments[0]).toMatchObject({
      device: "A3",
      ladder: [4, 8, 16, 28],
    });
  });

  test.each(["--config serve.yaml", "'--config' 'serve.yaml'", "--config /in/container/serve.yaml"])(
    "reads the file of %s",
    (option) => {
      const script = scratchFile("serve.sh", `vllm serve Qwen/Qwen3-8B ${option}\n`);
      writeFileSync(join(dirname(script), "serve.yaml"), "cudagraph-capture-sizes: [3, 5]\n");
      expect(json(["check", script]).deployments[0].ladder).toEqual([3, 5]);
    },
  );

  test("a log of a failed start is an error, whatever was predicted", () => {
    expect(rungs(["check", sample("22-startup-ascend-streams.log")])).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/Your server failed to start.*:12: error: .*ran out of streams during capture/s),
    });
  });

  test("says once that memory is not checked", () => {
    const input = "vllm serve Qwen/Qwen3-235B-A22B -tp 1\n".repeat(2);
    expect(rungs(["check", "-"], { input }).stdout.match(/does not check .* memory/g)).toHaveLength(1);
  });

  test("takes a device as people spell it, and the platform of a bare version from the file", () => {
    expect(json(["check", CLIFF, "--engine", "0.18.0"]).deployments[0].engine).toBe("ascend-aclgraph@0.18.0");
    expect(json(["check", "-", "--engine", "0.18.0", "--device", "910C"], { input: CRASH }).deployments).toMatchObject([
      { engine: "ascend-aclgraph@0.18.0", device: "A3" },
    ]);
    expect(rungs(["check", "-", "--engine", "0.18.0"], { input: CRASH })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("both vLLM and vLLM Ascend"),
    });
  });

  test("answers for an unknown model, and names the nearest to a misspelt --model", () => {
    const architectureOf = (model) =>
      json(["check", "-"], { input: `vllm serve ${model}` }).deployments[0].architecture;
    expect(architectureOf("deepseek-ai/DeepSeek-R1-Distill-Qwen-32B")).toBe("Qwen2ForCausalLM");
    expect(architectureOf("acme/secret-7b")).toBeNull();
    expect(rungs(["check", "-"], { input: "vllm serve acme/secret-7b" }).status).toBe(0);
    expect(rungs(["check", CLIFF, "--model", "Qwen3-15B"]).stderr).toContain("Nearest: Qwen3-14B");
    expect(rungs(["check", "--help"]).stdout).toContain("Qwen3-14B");
  });

  test("annotates in GitHub Actions", () => {
    expect(rungs(["check", CLIFF], { env: { GITHUB_ACTIONS: "true" } }).stdout).toMatch(
      /^::warning file=.*,line=20,title=17 to 20.*::.*%0AFix: /m,
    );
  });

  test("NO_COLOR wins, and a file's own escapes stay text", () => {
    const input = "vllm serve Qwen/Qwen3-8B --frob$'\\e[2J'nicate";
    expect(rungs(["check", "-"], { input, env: { FORCE_COLOR: "1" } }).stdout).toContain("\u001b[");
    expect(rungs(["check", "-"], { input, env: { FORCE_COLOR: "1", NO_COLOR: "1" } }).stdout).not.toContain("\u001b");
  });
});

describe("fix", () => {
  const original = readFileSync(CLIFF, "utf8");

  test("prints the file with only the ladder changed, and that is a fixed point", () => {
    const { stdout: fixed } = rungs(["fix", CLIFF]);
    expect(fixed.replace(/,\s*"cudagraph_capture_sizes": \[1, 2, 4, 8, 16, 20\]/, "")).toBe(original);
    expect(fixed).not.toBe(original);
    expect(rungs(["fix", "-"], { input: fixed })).toMatchObject({ status: 0, stdout: fixed });
  });

  test("--write replaces the file, keeps its mode and leaves nothing beside it", () => {
    const file = scratchFile("serve.sh", original, { mode: 0o750 });
    const { ino } = statSync(file);
    expect(rungs(["fix", file, "--write"])).toMatchObject({ status: 0, stdout: "" });
    expect(readFileSync(file, "utf8")).toContain("16, 20]");
    expect(statSync(file).mode & 0o777).toBe(0o750);
    expect(statSync(file).ino).not.toBe(ino);
    expect(readdirSync(dirname(file))).toEqual(["serve.sh"]);
  });

  test("leaves a healthy file as it is, unless notes are asked for", () => {
    const input = "vllm serve Qwen/Qwen3-8B\n";
    expect(rungs(["fix", "-"], { input })).toMatchObject({ status: 0, stdout: input });
    expect(rungs(["fix", "-", "--notes"], { input }).stdout).toContain("1024");
  });

  test("leaves a command that ends early alone, and says so", () => {
    const broken = sample("15-commented-flag.sh");
    expect(rungs(["fix", broken, "--engine", "vllm@0.26.0"])).toEqual({
      status: 1,
      stdout: readFileSync(broken, "utf8"),
      stderr: expect.stringContaining("ends before"),
    });
  });

  test("says how to get a fixed command from a log, and that works", () => {
    const log = sample("22-startup-ascend-streams.log");
    expect(rungs(["fix", log]).stderr).toContain("rungs link LOG | rungs fix -");
    expect(rungs(["fix", "-"], { input: rungs(["link", log]).stdout }).stdout).toContain("FULL_DECODE_ONLY");
  });

  test("mends each launch of a file", () => {
    const { stdout } = rungs(["fix", "-"], { input: `${CRASH.trim()} &\n${CRASH}` });
    expect(json(["check", "-"], { input: stdout }).deployments.map(({ verdict }) => verdict.status)).toEqual([
      "healthy",
      "healthy",
    ]);
  });

  test("mends many launches as it mends each", () => {
    const launches = Array.from({ length: 12 }, (_, index) => CRASH.replace("512", String(200 + 20 * index)));
    const { text, fixes } = json(["fix", "-"], { input: launches.join("") });
    const alone = [0, 5, 11].map((index) => json(["fix", "-"], { input: launches[index] }));
    expect([0, 5, 11].map((index) => `${text.split("\n")[index]}\n`)).toEqual(alone.map((each) => each.text));
    expect(fixes.filter(({ line }) => line === 12)).toEqual(alone[2].fixes.map((fix) => ({ ...fix, line: 12 })));
  });

  test("leaves a file alone whose bytes it could not keep", () => {
    const bytes = Buffer.concat([Buffer.from([0x23, 0xb5, 0xa5, 0x0a]), Buffer.from(CRASH)]);
    const file = scratchFile("gbk.sh", bytes);
    expect(rungs(["fix", file, "--write"])).toMatchObject({ status: 2, stderr: expect.stringContaining("UTF-8") });
    expect(readFileSync(file)).toEqual(bytes);
  });
});

describe("the nodes of one group", () => {
  const input = [16, 32]
    .map((most, rank) => `vllm serve Qwen/Qwen3-30B-A3B -dp 2 --data-parallel-rank ${rank} --max-num-seqs ${most}\n`)
    .join("");

  test("are brought to one ladder by fix", () => {
    const fixed = rungs(["fix", "-"], { input }).stdout;
    const [first, second] = json(["check", "-"], { input: fixed }).deployments;
    expect(first.ladder).toEqual(second.ladder);
    expect(first.ladder.at(-1)).toBe(64);
  });

  test("still disagree in a link", () => {
    const [link] = rungs(["link", "-"], { input }).stdout.split("\n");
    expect(rungs(["check", link]).stdout).toContain("[ladder-mismatch]");
  });
});

describe("link", () => {
  test("prints one for each deployment, against a team's own address", () => {
    const links = rungs(["link", sample("14-prefill-decode.md"), "--base-url", "https://docs.example/rungs/"])
      .stdout.trim()
      .split("\n");
    expect(links.map((link) => decodeLink(link).deployment.args.kv_transfer_config.kv_role)).toEqual([
      "kv_producer",
      "kv_consumer",
    ]);
    expect(links[0]).toMatch(/^https:\/\/docs\.example\/rungs\/#v1\./);
  });

  test("a file with more launches than a link holds still gets one for each, with its group's other kinds of node", () => {
    const many = (flags) =>
      Array.from({ length: 257 }, (_, index) => `vllm serve Qwen/Qwen3-30B-A3B ${flags} ${index + 1}\n`).join("");
    const { links } = json(["link", "-"], { input: many("--max-num-seqs") });
    expect(decodeLink(links[256].url).deployment.args.max_num_seqs).toBe(257);
    const odd = "vllm serve Qwen/Qwen3-30B-A3B -dp 512 --data-parallel-rank 0 --max-num-seqs 8\n";
    const grouped = json(["link", "-"], { input: many("-dp 512 --data-parallel-rank") + odd }).links;
    const codes = json(["check", grouped[5].url]).deployments[0].findings.map(({ code }) => code);
    expect(codes).toContain("ladder-mismatch");
  });

  test("a permalink stands for a file", () => {
    const link = rungs(["link", CLIFF, "--device", "A3"]).stdout.trim();
    expect(json(["check", link]).deployments[0]).toMatchObject({
      device: "A3",
      assumed: [],
      findings: [{ code: "decode-gap" }],
    });
    expect(rungs(["link", link]).stdout.trim()).toBe(link);
  });
});

test("explain gives the cause of a graph error, and none for other text", () => {
  expect(json(["explain", sample("22-startup-ascend-streams.log")]).errors[0]).toMatchObject({ meaning: "streams" });
  expect(json(["explain", "-"], { input: "KeyError: 'x'" }).errors).toEqual([]);
});

test("optimise proposes a ladder within the budget, beside the present one", () => {
  const args = ["optimise", CLIFF, "--traffic", sample("24-running-one-engine.log"), "--graphs", "4"];
  const [{ present, proposal }] = json(args).deployments;
  expect(present.ladder).toEqual([1, 2, 4, 8, 16]);
  expect(proposal.ladder.length).toBeLessThanOrEqual(4);
  expect(proposal.ladder.at(-1)).toBe(20);
  expect(rungs(args).stdout).toContain(`Proposal: ${proposal.ladder.join(" ")}`);
});

test("optimise says what the traffic cannot tell, and where it exceeds the deployment", () => {
  const { stdout } = rungs(["optimise", CLIFF, "--traffic", sample("24-running-one-engine.log")]);
  expect(stdout).toContain("Traffic: This source cannot tell steps that hold a prefill");
  expect(stdout).toContain("63.6% of these steps have more than the 20 requests");
});

test("optimise --write changes only the ladder, and leaves alone a file that it cannot edit", () => {
  const flags = ["--traffic", sample("24-running-one-engine.log"), "--write"];
  const original = readFileSync(CLIFF, "utf8");
  const file = scratchFile("serve.sh", original);
  const [{ proposal }] = json(["optimise", file, ...flags]).deployments;
  expect(json(["check", file]).deployments[0].ladder).toEqual(proposal.ladder);
  expect(readFileSync(file, "utf8").replace(/,\s*"cudagraph_capture_sizes": \[.*\]/, "")).toBe(original);
  for (const [text, reason] of [
    [original + original, "one launch"],
    [`${readFileSync(sample("15-commented-flag.sh"), "utf8")}# vLLM 0.26.0\n`, "ends before"],
  ]) {
    writeFileSync(file, text);
    expect(rungs(["optimise", file, ...flags])).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
    expect(readFileSync(file, "utf8")).toBe(text);
  }
});

test("compare says what changes on each release and device, as check would find it", () => {
  expect(rungs(["compare", CLIFF]).stdout).toMatch(
    /A2: FULL_DECODE_ONLY, 5 graphs, full to 16 \(now\)\s+warning: 17 to 20 requests run without a graph\n.*310P: .*new warning: The graphs may use up/s,
  );
  const [{ outcomes }] = json(["compare", CLIFF]).deployments;
  const [checked] = json(["check", CLIFF, "--engine", "0.18.0", "--device", "310P"]).deployments;
  expect(outcomes.find(({ engine, device }) => engine === checked.engine && device === "310P")).toMatchObject({
    ladder: checked.ladder,
    gained: [{ code: "streams" }],
  });
});

test("optimise takes traffic from a log that starts with its command", () => {
  const input = `vllm serve Qwen/Qwen3-8B\n${readFileSync(sample("24-running-one-engine.log"), "utf8")}`;
  const [{ proposal }] = json(["optimise", CLIFF, "--traffic", "-"], { input }).deployments;
  expect(proposal.ladder.at(-1)).toBe(20);
});

test("import streams a log that is larger than any text may be", () => {
  const log = readFileSync(sample("24-running-one-engine.log"), "utf8");
  const { samples } = json(["import", "-"], { input: log });
  expect(json(["import", scratchFile("big.log", log.repeat(400))])).toMatchObject({
    kind: "traffic",
    samples: 400 * samples,
  });
});

describe("bad input exits with 2 and a sentence that names the cause", () => {
  const serve = (flags) => `vllm serve Qwen/Qwen3-8B ${flags}`;
  const aliases = Array.from(
    { length: 12 },
    (_, level) => `a${level + 1}: &a${level + 1} [${Array(9).fill(`*a${level}`)}]`,
  );
  test.each([
    ["a large text", "x".repeat(2 ** 23 + 1), /8 MiB/],
    ["doubling variables", `A=xxxxxxxx\n${"A=$A$A\n".repeat(40)}${serve("--port $A")}`, /8 MiB/],
    [
      "an alias bomb",
      `a0: &a0 [x]\n${aliases.join("\n")}\nservices:\n  a:\n    image: vllm/vllm-openai\n    command: *a12\n`,
      /8 MiB/,
    ],
    ["deep JSON", serve(`--additional-config '${'{"a":'.repeat(5000)}1${"}".repeat(5000)}'`), /64/],
    ["too many requests", serve("--max-num-seqs 65537"), /max_num_seqs.*65,536/],
    ["too many tokens", serve("--max-num-batched-tokens 99999999999"), /16,777,216/],
    [
      "too many rungs",
      serve(`--cudagraph-capture-sizes ${Array.from({ length: 16_385 }, (_, size) => size + 1).join(" ")}`),
      /16,384/,
    ],
    ["a damaged link", "http://127.0.0.1:7864/#v1.eJyrVkpJ", /damaged/],
    ["no command", "hello", /vllm/i],
  ])("%s", (_, input, cause) => {
    const { status, stderr } = rungs(["check", scratchFile("input", input)]);
    expect(stderr).toMatch(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(status).toBe(2);
  });

  test("an unknown command, whatever follows it", () => {
    expect(rungs(["upgrade", CLIFF, "--device", "A3"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("upgrade is not a command. The commands are check, fix"),
    });
    expect(rungs([CLIFF]).stderr).toContain(`rungs check ${CLIFF}`);
  });

  test.each([[["check"]], [["compare", CLIFF, CLIFF]], [["--port", "x"]], [["check", CLIFF, "--engine", "vllm@1"]]])(
    "usage: %j",
    (args) => {
      expect(rungs(args).status).toBe(2);
    },
  );
});
