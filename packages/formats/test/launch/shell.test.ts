import { describe, expect, test } from "vitest";
import { read } from "../../src/index.ts";
import { edited, launchesOf, launchOf, sample } from "./support.ts";

const SERVE = "vllm serve m --max-num-seqs";

describe("a script passes 8 requests", () => {
  test.each([
    `root@node-1:/work# ${SERVE} \\\n> 8`,
    `(venv) [ops@node-1 ~]$ ${SERVE} 8`,
    `S=7; mapfile -t A < list; A[1]=$((S++))\n${SERVE} $S`,
    `S=7; A=([3]=$((S++)))\n${SERVE} $S`,
    `Here's what I run (it's slow):\n${SERVE} 8\nand it doesn't help.`,
    `if you want speed, don't do this\n${SERVE} 8`,
    `启动命令：${SERVE} 8`,
    `I ran \`${SERVE} 8\` and it's slow.`,
    "vllm serve <model> --max-num-seqs 8 --port <your port>",
    `: \${N:=8}\n${SERVE} $N`,
    `N=2; ((N *= 2)); ${SERVE} $((N > 3 ? N << 1 : 0))`,
    `echo "using \${N:=7}"; echo $((N += 1)); ${SERVE} $N`,
    `log() { ${SERVE} $1; }; log 8`,
    `N=4; unset N; ${SERVE} \${N-8}`,
    `ARGS=(\n  m  # the model\n)\nARGS+=(--max-num-seqs 8)\nvllm serve "\${ARGS[@]}"`,
    `SIZES=(4 8); ${SERVE} \${SIZES[1]}`,
    `TAG=run-8.log; N=\${TAG#*-}; ${SERVE} \${N%.*}`,
    `FLAGS="--max-num-seqs"; FLAGS+=" 8"; vllm serve m $FLAGS $EMPTY_OR_NOT`,
    `CMD="${SERVE} 8"; eval "$CMD"`,
    `CMD="${SERVE} 8"; $CMD`,
    `start() { local n=$1; ${SERVE} "$n"; }\nstart 8`,
    `start() {\n  ${SERVE} 8\n}`,
    `cd /work && nohup srun --gpus 1 uv run /opt/bin/${SERVE} 8 2>&1 | tee log &`,
    `ssh node-1 "${SERVE} 8"`,
    `docker exec box bash -lc '${SERVE} 8'`,
    `docker run --entrypoint /bin/sh vllm/vllm-openai -c "${SERVE} 8"`,
    "docker run --gpus all $IMAGE --model m --max-num-seqs 8",
    `MODE=decode\nif [ "$MODE" = prefill ]; then N=2; else N=8; fi\n${SERVE} $N`,
    `case a3 in a2) N=2;; a[3-5]) N=8;; *) N=1;; esac\n${SERVE} $N`,
    `[[ -z "$N" ]] && N=8\n${SERVE} $N`,
    `N=8\nwhile [ $# -gt 0 ]; do case $1 in -n) N=$2; shift;; esac; shift; done\n${SERVE} $N`,
    `for port in 1 2 3; do ${SERVE} 8 --port $port & done`,
    `cat > run.sh <<'EOF'\n${SERVE} $1\nEOF\nbash run.sh 8`,
    `${SERVE} $2 --port $1\n\n./template.sh 8000 8`,
    "--max-num-seqs 8 --port 1",
    `we tried it (see "below\n${SERVE} 8`,
    "vllm serve m\u00A0--max-num-seqs\u00A08",
    'echo "max-num-seqs: 8" > a.yaml\nvllm serve m --config a.yaml',
    `RANK=<1_OR_2>\n${SERVE} 8 --data-parallel-rank $RANK`,
  ])("%s", async (script) => {
    const { imported } = await launchOf(script);
    expect(imported.args.max_num_seqs).toBe(8);
    expect(imported.rejected).toBeUndefined();
  });
});

test.each([
  `echo ${SERVE} 8`,
  `# ${SERVE} 8`,
  "vllm bench serve --model m",
  "vllm serve --help",
  "pkill -f vllm serve",
  "The vllm serve process hangs.",
  "",
])("%j starts nothing", async (text) => expect((await read(text)).kind).toBe("none"));

test.each([
  ["HCCL_BUFFSIZE=1\nvllm serve m", undefined],
  ["HCCL_BUFFSIZE=1 true\nvllm serve m", undefined],
  ["(export HCCL_BUFFSIZE=1)\nvllm serve m", undefined],
  ["export HCCL_BUFFSIZE=1; env -u HCCL_BUFFSIZE vllm serve m", undefined],
  ["export HCCL_BUFFSIZE=1; docker run vllm/vllm-openai m", undefined],
  ["export HCCL_BUFFSIZE=1; docker run -e HCCL_BUFFSIZE vllm/vllm-openai m", "1"],
  ["export HCCL_BUFFSIZE; HCCL_BUFFSIZE=1; vllm serve m", "1"],
  ["set -a; HCCL_BUFFSIZE=1; vllm serve m", "1"],
  ["set -o allexport; HCCL_BUFFSIZE=1; vllm serve m", "1"],
  ["set -o allexport; set +o allexport; HCCL_BUFFSIZE=1; vllm serve m", undefined],
  ["export HCCL_BUFFSIZE=1; (unset HCCL_BUFFSIZE; vllm serve m)", undefined],
  ["export HCCL_BUFFSIZE=1; (unset HCCL_BUFFSIZE); vllm serve m", "1"],
  ["env HCCL_BUFFSIZE=1 vllm serve m", "1"],
])("what reaches the engine from %j", async (script, value) => {
  expect((await launchOf(script)).imported.env.HCCL_BUFFSIZE).toBe(value);
});

test.each([
  `-sc $'{"method":\\n"mtp"}'`,
  `-sc "$(cat <<EOF\n{"method": "mtp"}\nEOF\n)"`,
  `-sc {\\"method\\":\\"mtp\\"}`,
])("JSON in %s", async (option) => {
  expect((await launchOf(`vllm serve m ${option}`)).imported.args).toEqual({ speculative_config: { method: "mtp" } });
});

test("what cannot be known is asked for, never defaulted", async () => {
  const { imported } = await launchOf(
    `TP=$(nproc)\nif [ -e /big ]; then N=64; else N=8; fi\nvllm serve $MODEL -tp $TP -dp <dp> --max-num-seqs $N -sc "{\\"method\\":\\"mtp\\",\\"num_speculative_tokens\\":$K}"`,
  );
  expect(imported).toMatchObject({ model_name: null, unresolved: ["K", "MODEL", "N", "TP"] });
  expect(imported.args).toEqual({ speculative_config: { method: "mtp" } });
  expect(imported.unknown_args).toEqual([
    "data_parallel_size",
    "max_num_seqs",
    "speculative_config.num_speculative_tokens",
    "tensor_parallel_size",
  ]);
});

test("a template takes its sizes from the launcher's call", async () => {
  const { imported } = await launchOf(`${sample("03")}\npython launch_online_dp.py --dp-size 32 --tp-size 1`);
  expect(imported.args).toMatchObject({ data_parallel_size: 32, tensor_parallel_size: 1 });
});

test.each([
  [`${SERVE} 8 -cc '{"cudagraph_mo`, "This single quote is never closed.", `'{"cudagraph_mo`],
  [`${SERVE} 8 -tp`, "--tensor-parallel-size needs a value.", "-tp"],
  [`${SERVE} 8 -cc '{"mode": True}'`, "Write true, false and null in lower case.", `-cc '{"mode": True}'`],
  [`${SERVE} 8 –enforce-eager`, "It starts with a long dash", "–enforce-eager"],
  [`${SERVE} 8 \\ \n -tp 2`, "The command ends before -tp", "-tp 2"],
])("a half-typed command says where it is wrong: %s", async (text, cause, place) => {
  const { imported, messages } = await launchOf(text);
  const span = messages.find((message) => message.text.includes(cause))?.span;
  expect(span && text.slice(span.from, span.to)).toBe(place);
  expect(imported.args).toEqual({ max_num_seqs: 8 });
});

test("spans point into the pasted text, through wrappers and CRLF", async () => {
  const text = sample("07").replaceAll("\n", "\r\n");
  const { spans } = await launchOf(text);
  const at = (path: string) => text.slice(spans[path]?.from, spans[path]?.to);
  expect(at("max_num_seqs")).toBe("--max-num-seqs 72");
  expect(at("compilation_config.cudagraph_capture_sizes")).toBe('\\"cudagraph_capture_sizes\\": [1,8,18,36,72]');
  expect(at("env.HCCL_OP_EXPANSION_MODE")).toBe("AIV");
});

test.each([
  ["# 8 x h200, vllm==0.18.0", { engine: { platform: "cuda", release: "0.18.0" }, device: "H200" }],
  [
    "# vLLM Ascend v0.11.0rc1 on 910B4, vllm 0.11.0",
    { engine: { platform: "ascend", release: "0.11.0rc1" }, device: "A2" },
  ],
  ["# Ascend A2 or A3", { engine: { platform: "ascend" }, device: undefined }],
  ["# sizes ascending, for the atlas team", { engine: undefined, device: undefined }],
  ["# Qwen3-30B-A3B", { engine: undefined, device: undefined }],
])("hints in %s", async (comment, hints) => {
  const { engine, device } = (await launchOf(`${comment}\nvllm serve m`)).imported;
  expect({ engine, device }).toEqual(hints);
});

test("launches are labelled, and nodes of one group are grouped", async () => {
  const names = async (text: string) => (await launchesOf(text)).map(({ label, group }) => [label, group]);
  expect(await names(sample("14"))).toEqual([
    ["prefill", undefined],
    ["decode", undefined],
  ]);
  expect(await names(sample("10"))).toEqual([
    ["kimi leader", 1],
    ["kimi worker", 1],
  ]);
  expect(await names("vllm serve m -dp 4 -dpl 2\nvllm serve m -dp 4 -dpl 2 -dpr 2\nvllm serve m -dp 4 -dpl 4")).toEqual(
    [
      ["rank 0", 1],
      ["rank 2", 1],
      ["m", undefined],
    ],
  );
});

test("a range in braces is its numbers, and can be edited", async () => {
  const text = "vllm serve m --cudagraph-capture-sizes {1..2} {8..30..8} --port 1";
  expect((await launchOf(text)).imported.args.cudagraph_capture_sizes).toEqual([1, 2, 8, 16, 24]);
  expect(await edited(text, { cudagraph_capture_sizes: [1, 8] })).toBe(text.replace(/\{.*\}/, "1 8"));
});

test.each(["EOF  ", "  EOF"])("a here-document that %j fails to close is named as the cause", async (closing) => {
  await expect(read(`cat > a.yaml <<EOF\nport: 1\n${closing}\n${SERVE} 8\n`)).rejects.toMatchObject({
    line: 3,
    message: expect.stringContaining("spaces around this EOF"),
  });
});

test("a backslash lost before a JSON value ends the command", async () => {
  const { imported } = await launchOf(`${SERVE} 8 -sc\n  '{"method":"mtp"}' \\\n  --enforce-eager`);
  expect(imported.problems).toEqual(["command-ends-early"]);
});

test.each(["ssh node-1", "docker exec box"])("the shell's variables do not pass through %s", async (wrapper) => {
  const { imported } = await launchOf(`export HCCL_BUFFSIZE=1\n${wrapper} env ASCEND_LAUNCH_BLOCKING=1 ${SERVE} 8`);
  expect(imported.env).toEqual({ ASCEND_LAUNCH_BLOCKING: "1" });
});

test("a variable that Docker takes from the host is asked for", async () => {
  const { imported } = await launchOf("docker run -e VLLM_ATTENTION_BACKEND -e HF_TOKEN vllm/vllm-openai m");
  expect(imported).toMatchObject({
    unresolved: ["VLLM_ATTENTION_BACKEND"],
    unknown_args: ["env.VLLM_ATTENTION_BACKEND"],
  });
});

test.each([
  ["# vllm-ascend\nvllm serve /w/NVIDIA-Nemotron-3-Nano", "ascend"],
  ["vllm serve nvidia/NVIDIA-Nemotron-3-Nano", undefined],
  ["# on an RTX 4090\nvllm serve m", "cuda"],
])("the platform of %j is %s", async (text, platform) => {
  expect((await launchOf(text)).imported.engine?.platform).toBe(platform);
});

test.each([
  "N=4; Tune() { N=8; }\nTune",
  "N=4\ncase big in\n  small) N=2 ;;\n  *)\n    N=8\n    ;;\nesac",
  "Here's the script:\nN=4\ncase 2 in\n1) N=2 ;;\n2) N=8 ;;\nesac",
  "for N in 4 8 16; do [ $N -ge 8 ] && break; done",
  "N=1; while ((N < 8)); do let N=N*2; done",
  "declare -i N=4; N+=4",
  "pick() { N=8; return; N=2; }; pick",
  "N=8; [ -e /a ] || { N=2; exit 1; }",
  'N=8; if [ -z "$MODEL" ]; then exit 1; fi',
  "N=8; source /usr/local/Ascend/ascend-toolkit/set_env.sh; . venv/bin/activate",
  "N=8; echo 4 | read N",
  "N=8; while true; do sleep 1; done &",
])("bash leaves 8 after %j", async (script) => {
  expect((await launchOf(`${script}\n${SERVE} $N`)).imported.args.max_num_seqs).toBe(8);
});

test.each([
  "command -v npu-smi || N=64",
  "if [ -f /big ]; then N=64; fi",
  "source ./site.sh",
  "export $(cat .env)",
  'eval "$(./settings)"',
  "while read line; do N=$((N + 1)); done < hosts",
  "for i in {1..5000}; do ((N++)); done",
  "declare -n other=N; other=4",
  "[ $# -lt 1 ] && exit 1; while [ $# -gt 0 ]; do N=$1; shift; done",
])("the old value is not kept after %j", async (script) => {
  expect((await launchOf(`N=8\n${script}\n${SERVE} $N`)).imported.unknown_args).toEqual(["max_num_seqs"]);
});

test("options that a branch may add leave the earlier ones known", async () => {
  const { imported } = await launchOf(`A=(--max-num-seqs 8); [ -e /a ] && A+=(-tp 2); vllm serve m "\${A[@]}"`);
  expect(imported).toMatchObject({ args: { max_num_seqs: 8 }, unresolved: ["A"] });
});
