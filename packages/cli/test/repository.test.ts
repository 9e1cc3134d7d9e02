import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { settingsSchema } from "@rungs/formats/repository";
import { describe, expect, test } from "vitest";
import { rungs, scratchTree } from "./rungs.ts";

const serve = (flags = "--max-num-seqs 16") => `vllm serve Qwen/Qwen3-8B ${flags}\n`;
const SHORT = "--cudagraph-capture-sizes 1 2 4 8";
const GAP = serve(`--max-num-seqs 20 ${SHORT}`);
const run = (cwd, ...args) => rungs(args, { cwd });
const json = (cwd, ...args) => JSON.parse(run(cwd, ...args, "--json").stdout);
const checked = (files, ...flags) => json(scratchTree(files), "check", ".", ...flags).deployments;
const codesOf = ({ findings }) => findings.filter(({ severity }) => severity !== "note").map(({ code }) => code);
const requestsOf = ({ verdict }) => Number(/of ([\d,]+) requests/.exec(verdict.figures.join())[1]);
const textIn = (folder, path) => readFileSync(join(folder, path), "utf8");

describe("a walk", () => {
  test("passes over what git ignores, what starts no server, binaries and links", () => {
    const outside = scratchTree({ "secret.sh": serve() });
    const folder = scratchTree({
      ".gitignore": "build/\n*.old.sh\n",
      "build/a.sh": serve(),
      "gpu/.gitignore": "!kept.old.sh\n",
      "gpu/kept.old.sh": serve(),
      "gpu/gone.old.sh": serve(),
      "gpu/serve": serve(),
      "install.sh": "pip install vllm\necho 'never closed\n",
      "client.py": '"""Start it with\nvllm serve Qwen/Qwen3-8B --port 1\n"""\n',
      "train.yaml": "model: a/b\nseed: 1\nepochs: 3\ntensor_parallel_size: 2\n",
      "node_modules/a/b.sh": serve(),
      weights: Buffer.from(`\0\0${serve()}`),
    });
    symlinkSync(outside, join(folder, "elsewhere"));
    symlinkSync(join(outside, "secret.sh"), join(folder, "linked.sh"));
    const { deployments, unreadable } = json(folder, "check", ".");
    expect(deployments.map(({ file }) => file)).toEqual(["gpu/kept.old.sh", "gpu/serve"]);
    expect(unreadable).toEqual([]);
  });

  test("takes the ignore rules of the repository above the folder", () => {
    const folder = scratchTree({
      ".git/HEAD": "",
      ".gitignore": "/gpu/b.sh\n",
      "gpu/a.sh": serve(),
      "gpu/b.sh": serve(),
    });
    expect(json(folder, "check", "gpu").deployments.map(({ file }) => file)).toEqual(["gpu/a.sh"]);
  });

  test("reports a file that cannot be read, goes on, and ends in a summary", () => {
    const folder = scratchTree({ "a.yaml": "services:\n  a:\n    image: vllm/vllm-openai:v1\n   x: [\n", "b.sh": GAP });
    const { status, stdout, stderr } = run(folder, "check", ".");
    expect(status).toBe(2);
    expect(stderr).toMatch(/a\.yaml:4: This is not valid YAML/);
    expect(stdout).toMatch(/1 deployment: 0 errors, 1 warning, \d notes?\. 1 could not be read\./);
  });

  test("says why a folder has no launch, unless named files are to be passed over", () => {
    const folder = scratchTree({ "notes.txt": "Buy milk." });
    expect(run(folder, "check", ".")).toMatchObject({ status: 2, stderr: expect.stringContaining("starts vLLM") });
    expect(run(folder, "check", "--pass-over", "notes.txt")).toEqual({ status: 0, stdout: "", stderr: "" });
  });

  test("refuses more than 10,000 launches before it judges any", () => {
    const many = Array.from({ length: 1000 }, (_, index) => serve(`--max-num-seqs ${index + 1}`)).join("");
    const folder = scratchTree(Object.fromEntries(Array.from({ length: 11 }, (_, index) => [`${index}.sh`, many])));
    expect(run(folder, "check", ".")).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("10,000"),
    });
  }, 60_000);

  test.each(["gone/x.sh", "typo.sh"])("--pass-over does not pass over %s, which is not there", (name) => {
    const { status, stderr } = run(scratchTree({}), "check", "--pass-over", name);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^rungs: .*\n$/)]);
  });
});

describe("rungs.yaml", () => {
  const settings = `files:
  - match: "**"
    device: L4
  - match: gpu
    device: H100
  - match: "npu/*.sh"
    engine: ascend-aclgraph@0.23.0
    device: A3
    model: Qwen3-32B
    set: { max_num_seqs: 20 }
    ignore: [decode-gap]
`;
  const files = {
    "rungs.yaml": settings,
    "a.sh": serve(),
    "gpu/deep/b.sh": serve(),
    "gpu/named.sh": `# vLLM 0.30.0 on B200\n${serve()}`,
    "npu/c.sh": `vllm serve /models/ours --max-num-seqs $N ${SHORT}\n`,
  };

  test("says what the files do not, and later entries win", () => {
    const all = checked(files);
    expect(all.map(({ device }) => device)).toEqual(["L4", "H100", "B200", "A3"]);
    expect(all[3]).toMatchObject({ engine: "ascend-aclgraph@0.23.0", model: "Qwen3-32B", assumed: [] });
    expect([requestsOf(all[3]), codesOf(all[3])]).toEqual([20, []]);
  });

  test("is found from a file below it, and flags win over it", () => {
    const deep = join(scratchTree(files), "gpu/deep");
    expect(json(deep, "check", "b.sh").deployments[0].device).toBe("H100");
    expect(json(deep, "check", "b.sh", "--device", "A100").deployments[0].device).toBe("A100");
  });

  test("names the parser of its release, and can exclude files", () => {
    const own = 'exclude: [docs]\nfiles: [{match: "**", engine: vllm@0.34.0}]';
    const all = checked({ "rungs.yaml": own, "a.sh": serve("--swap-space 4"), "docs/b.sh": serve() });
    expect(all.map(codesOf)).toEqual([["command-rejected"]]);
  });

  test.each([
    ["devise: H100", /rungs\.yaml:4: .*Did you mean device\?/],
    ["ignore: [decode-gapp]", /rungs\.yaml:4: .*Did you mean decode-gap\?/],
    ["set: {max_num_seq: 4}", /rungs\.yaml:4: .*Did you mean max_num_seqs\?/],
    ["set: {max_num_seqs: many}", /rungs\.yaml:4: max_num_seqs must be/],
    ["device: H1000X", /rungs\.yaml:4: .*no device/],
    ["engine: 0.30", /rungs\.yaml:4: .*quotes/],
    ["model: Qwen3-15B", /rungs\.yaml:4: .*Qwen3-14B/],
  ])("%s is an error that names its line", (line, message) => {
    const folder = scratchTree({ "rungs.yaml": `files:\n  - match: a\n  - match: b\n    ${line}\n`, "a.sh": serve() });
    expect(run(folder, "check", ".")).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  });

  test("has its JSON Schema in the project", () =>
    expect(`${JSON.stringify(settingsSchema(), undefined, 2)}\n`).toMatchFileSnapshot("../../../rungs.schema.json"));
});

test("# rungs-ignore silences one finding of one launch, for fix too", () => {
  const other = GAP.replace("20", "24");
  const folder = scratchTree({
    "a.sh": `# rungs-ignore: decode-gap\n${GAP}${other}`,
    "b.sh": `${GAP.trim()} # rungs-ignore: decode-gap\n`,
  });
  expect(json(folder, "check", ".").deployments.map(codesOf)).toEqual([[], ["decode-gap"], []]);
  expect(run(folder, "fix", "a.sh").stdout).toContain(GAP);
  writeFileSync(join(folder, "b.sh"), `\n# rungs-ignore: decode-gpa\n${GAP}`);
  expect(run(folder, "check", "b.sh").stderr).toMatch(/b\.sh:2: .*Did you mean decode-gap/);
});

describe("files beside a launch", () => {
  const compose = (more) => `services:\n  a:\n    image: vllm/vllm-openai\n${more}\n`;
  const inShell = `    entrypoint: [sh, -c, "vllm serve Qwen/Qwen3-8B --max-num-seqs $\${N:-8}"]`;
  const pod = `apiVersion: v1\nkind: Pod\nspec:\n  containers:\n  - image: vllm/vllm-openai\n    envFrom: [{configMapRef: {name: tuning}}]\n    args: [Qwen/Qwen3-8B, "--max-num-seqs=$(N)"]\n`;

  test.each([
    [
      "source",
      { "run/a.sh": `N=8\n. "$(dirname "$0")/../prod.env"\n${serve("--max-num-seqs $N")}`, "prod.env": "N=64\n" },
    ],
    [
      "--config",
      {
        "a.sh": `cd prod\n${serve("--config s.yaml")}`,
        "s.yaml": "max-num-seqs: 8\n",
        "prod/s.yaml": "model: a/b\nmax-num-seqs: 64\n",
      },
    ],
    [
      "a mounted --config",
      {
        "a.sh": "docker run -v ./prod.yaml:/c.yaml vllm/vllm-openai Qwen/Qwen3-8B --config /c.yaml",
        "c.yaml": "max-num-seqs: 8\n",
        "prod.yaml": "max-num-seqs: 64\n",
      },
    ],
    [
      "--env-file",
      {
        "a.sh":
          "docker run --env-file e.list --entrypoint sh vllm/vllm-openai -c 'vllm serve Qwen/Qwen3-8B --max-num-seqs $N'",
        "e.list": "N=64\n",
      },
    ],
    [
      "env_file",
      { "compose.yaml": compose(`    env_file: [prod.env]\n${inShell}`), "prod.env": 'N="64" # at peak\r\n' },
    ],
    [
      ".env",
      { "compose.yaml": compose(`    command: Qwen/Qwen3-8B --max-num-seqs \${N:-8}`), ".env": "N=64 # at peak\n" },
    ],
    [
      "extends",
      {
        "compose.yaml": "services:\n  b:\n    extends: {file: base/all.yaml, service: a}\n# vllm\n",
        "base/all.yaml": compose("    command: Qwen/Qwen3-8B --max-num-seqs 64"),
      },
    ],
    [
      "EnvironmentFile",
      {
        "a.service": `[Service]\nEnvironmentFile=-/etc/default/chat\nEnvironment=ARGS=\nExecStart=${serve("$ARGS")}`,
        chat: 'ARGS="--max-num-seqs 64"\n',
      },
    ],
    [
      "envFrom",
      { "pod.yaml": pod, "map.yaml": 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: tuning}\ndata: {N: "64"}\n' },
    ],
  ])("%s is read", (_, files) => {
    expect(checked(files).map(requestsOf)).toEqual([64]);
  });

  test("a model folder's config.json gives the model", () => {
    const config = readFileSync(new URL("../../../fixtures/samples/36-config-sparse-mla.json", import.meta.url));
    const [report] = checked({
      "a.sh": "vllm serve ./models/ours --max-num-seqs 8\n",
      "models/ours/config.json": config,
    });
    expect(report).toMatchObject({
      architecture: JSON.parse(config).architectures[0],
      read: ["models/ours/config.json"],
    });
  });

  test("a missing one leaves its values unknown", () => {
    const folder = scratchTree({ "compose.yaml": compose(`    env_file: [prod.env]\n${inShell}`) });
    expect(run(folder, "check", ".").stderr).toContain("--set max_num_seqs=VALUE");
  });

  test("nothing outside the tree is read, unless --root takes it in", () => {
    const script = (path) => `N=8\n. ${path}\n${serve("--max-num-seqs $N")}`;
    const folder = scratchTree({
      "out.env": "N=64\n",
      "tree/a.sh": script("../out.env"),
      "tree/b.sh": script("./link.env"),
    });
    writeFileSync(join(folder, "tree/c.sh"), script(join(folder, "out.env")));
    symlinkSync("../out.env", join(folder, "tree/link.env"));
    expect(json(folder, "check", "tree")).toMatchObject({ deployments: [], unreadable: { length: 3 } });
    expect(json(folder, "check", "tree", "--root", ".").deployments.map(requestsOf)).toEqual([64, 64, 64]);
  });

  const shared = {
    "a.sh": `source prod.env\n${serve("--max-num-seqs 20 --cudagraph-capture-sizes $SIZES")}`,
    "prod.env": "HF_TOKEN=hf_secretsecret\nSIZES='1 2 4 8'\n",
    "rungs.yaml": 'files: [{match: "**", engine: vllm@0.26.0, device: H100}]',
  };

  test("a fix goes into the file that holds the value, and its other values are never printed", () => {
    const folder = scratchTree(shared);
    const said = [["check"], ["check", "--json"], ["fix"], ["fix", "--json"], ["fix", "--write", "--json"]].map(
      (args) => run(folder, ...args, "."),
    );
    expect(JSON.stringify(said)).not.toContain("secret");
    expect(textIn(folder, "a.sh")).toBe(shared["a.sh"]);
    expect(textIn(folder, "prod.env")).toMatch(/^HF_TOKEN=hf_secretsecret\nSIZES='1 2 4 8 .*20'\n$/);
  });

  test("it goes into the launch where another one reads that value too", () => {
    const folder = scratchTree({ ...shared, "b.sh": shared["a.sh"].replace("20", "8") });
    expect(run(folder, "fix", "a.sh", "--write").status).toBe(0);
    expect(textIn(folder, "prod.env")).toBe(shared["prod.env"]);
    expect(json(folder, "check", ".").deployments.map(codesOf)).toEqual([[], []]);
  });
});

test("fix prints one patch that git apply takes", () => {
  const folder = scratchTree({ "a b/é.sh": GAP.replace("\n", "\r\n"), "c.sh": GAP.trim(), "fine.sh": serve() });
  const { stdout: input } = run(folder, "fix", ".", "--device", "H100");
  execFileSync("git", ["apply", "--whitespace=nowarn"], { cwd: folder, input });
  expect(json(folder, "check", ".", "--device", "H100").deployments.map(codesOf)).toEqual([[], [], []]);
});

test("a link among files is not said to be fixed", () => {
  const folder = scratchTree({ "a.sh": GAP });
  const { status, stderr } = run(folder, "fix", run(folder, "link", "a.sh").stdout.trim(), "a.sh", "--device", "H100");
  expect([status, stderr]).toEqual([2, expect.stringMatching(/A link has no file to patch.*the patch has 1 fix/s)]);
});

describe("an upgrade", () => {
  const on = (release, flags) => `docker run vllm/vllm-openai:v${release} Qwen/Qwen3-8B ${flags} # H100\n`;
  const files = {
    "a-same.sh": on("0.34.0", "--max-num-seqs 16"),
    "b-better.sh": on("0.26.0", "--max-num-seqs 600").replace("H100", "B200"),
    "c-changed.sh": on("0.13.0", "--max-num-seqs 16"),
    "d-worse.sh": on("0.13.0", "--swap-space 4 --max-num-seqs 16"),
    "e-npu.sh": `# vllm-ascend 0.23.0\n${serve()}`,
  };

  test("compare --to judges each launch on both releases, worst first", () => {
    const folder = scratchTree(files);
    expect(run(folder, "compare", ".", "--to", "vllm@0.34.0").status).toBe(1);
    expect(
      json(folder, "compare", ".", "--to", "vllm@0.34.0").deployments.map(({ file, line, change }) => [
        file,
        line,
        change,
      ]),
    ).toEqual([
      ["d-worse.sh", 1, "worse"],
      ["c-changed.sh", 1, "changed"],
      ["b-better.sh", 1, "better"],
      ["a-same.sh", 1, "same"],
      ["e-npu.sh", 2, "same"],
    ]);
  });

  test("a new warning, or an error that was there before, does not fail it", () => {
    const folder = scratchTree({
      "a.sh": on("0.34.0", "--max-num-seqs 600").replace("H100", "B200"),
      "b.sh": on("0.34.0", "--frob"),
    });
    expect(run(folder, "compare", ".", "--to", "0.26.0")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("1 worse"),
    });
  });

  test("a bare version is each platform's own", () => {
    const { deployments } = json(scratchTree(files), "compare", ".", "--to", "0.30.0");
    expect(new Set(deployments.map(({ to }) => to.engine))).toEqual(new Set(["vllm@0.30.0", "ascend-aclgraph@0.30.0"]));
  });

  test("fix --to makes the edits that the move needs, and no others", () => {
    const folder = scratchTree({ ...files, "f-gap.sh": on("0.34.0", `--max-num-seqs 20 ${SHORT}`) });
    expect(run(folder, "fix", ".", "--to", "vllm@0.34.0", "--write").status).toBe(0);
    expect(textIn(folder, "d-worse.sh")).toBe(on("0.13.0", "--max-num-seqs 16"));
    expect(textIn(folder, "f-gap.sh")).toContain(`${SHORT} #`);
    expect(run(folder, "compare", ".", "--to", "vllm@0.34.0").status).toBe(0);
  });
});

describe("for CI", () => {
  const folder = scratchTree({ "deploy/a b|@c.sh": `\n${GAP}`, "open.sh": serve("-tp $N") });

  test("--sarif has relative paths and lines, and what could not be read", () => {
    const [{ tool, results, invocations }] = JSON.parse(run(folder, "check", folder, "--sarif").stdout).runs;
    const gap = results.find(({ ruleId }) => ruleId === "decode-gap");
    expect(tool.driver.rules[gap.ruleIndex].id).toBe("decode-gap");
    expect(gap.locations[0].physicalLocation).toMatchObject({
      artifactLocation: { uri: "deploy/a%20b%7C%40c.sh" },
      region: { startLine: 2 },
    });
    expect(invocations[0].toolExecutionNotifications).toHaveLength(1);
  });

  test("--markdown keeps a file's name text", () => {
    const { stdout } = run(folder, "check", ".", "--markdown");
    expect(stdout).toContain("| deploy/a b\\|@\u200Bc.sh:2 |");
    expect(stdout).toMatch(/warning `decode-gap`.*Fix: /);
  });

  test("a launch with a warning about its text gets no tick", () => {
    const { stdout } = run(scratchTree({ "a.sh": serve("--max-num-seqs 16 $(cat more)") }), "check", ".", "--markdown");
    expect(stdout).toContain("⚠️ Starts");
  });

  test("a driver that the streams depend on is stated as assumed", () => {
    const text = "# vllm-ascend 0.23.0 on A3\nvllm serve Qwen/Qwen3-32B -tp 4 --max-num-seqs 256\n";
    expect(checked({ "a.sh": text })[0].assumed).toEqual([expect.stringContaining("25.5.1 or later")]);
    expect(checked({ "a.sh": text }, "--driver", "25.5.1")[0].assumed).toEqual([]);
  });
});

describe("a launch that is refused", () => {
  const on = (release, flags) => scratchTree({ "a.sh": `# vLLM ${release} on H100\n${serve(flags)}` });

  test("on both releases is the same, and says that it does not start", () => {
    const { stdout } = run(on("0.18.0", "--swap-space 8"), "compare", ".", "--to", "0.36.0");
    expect(stdout).toMatch(/same.*\n.*Now and then: Does not start/);
  });

  test("on the new release is cured of nothing", () => {
    const folder = on("0.19.0", "--max-num-seqs 128 --max-num-batched-tokens 64 --calculate-kv-scales");
    expect(json(folder, "compare", ".", "--to", "0.36.0").deployments).toMatchObject([{ change: "worse", lost: [] }]);
  });

  test("on a run of releases has one row for them", () => {
    expect(run(on("0.19.0", "--calculate-kv-scales"), "compare", "a.sh").stdout).toContain("vLLM 0.28.0 to 0.36.0");
  });

  test("is told of with one full stop", () => {
    const folder = on("0.18.0", "--swap-space 8");
    expect(run(folder, "fix", ".").stderr).toMatch(/remove it\.\n/);
    expect(run(folder, "check", ".", "--markdown").stdout).toContain("remove it**.");
  });
});
