import { check, fixText, linkedNodeOf, reportsOf } from "@rungs/formats/check";
import { documentsFor, encodeLink } from "@rungs/planner/link";
import { type Measurement, medianCpuTimes } from "./measure.ts";

const CHOICES = { engine: "vllm@0.23.0", device: "H100" } as const;
const ROUNDS = 5;

let runs = 0;

/** One data-parallel group whose nodes share a cap that is too low. Each run differs, so that none finds a kept plan. */
function script(launches: number): string {
  const flags = `-dp 512 --max-num-seqs 64 --max-cudagraph-capture-size $CAP --max-model-len ${4096 + runs++}`;
  const lines = Array.from(
    { length: launches },
    (_, rank) => `vllm serve Qwen/Qwen3-30B-A3B ${flags} --data-parallel-rank ${rank} &`,
  );
  return ["CAP=16", ...lines].join("\n");
}

async function fix(launches: number): Promise<void> {
  const { fixes } = fixText(await check({ text: script(launches) }, CHOICES), { isWanted: () => true });
  if (fixes.length < launches) throw new Error("A launch was not fixed.");
}

async function link(launches: number): Promise<void> {
  const reports = reportsOf(await check({ text: script(launches) }, CHOICES));
  for (const document of documentsFor(reports.flatMap((report) => linkedNodeOf(report) ?? []))) encodeLink(document);
}

export default async function manyLaunches(): Promise<Measurement[]> {
  const rows: Measurement[] = [];
  for (const [name, job] of Object.entries({ fix, link })) {
    const { few, many } = await medianCpuTimes({ few: () => job(20), many: () => job(200) }, ROUNDS);
    const detail = `${many.toFixed(0)} ms against ${few.toFixed(0)} ms`;
    rows.push({
      name: `${name}: 200 launches against 20`,
      value: many / few,
      unit: "×",
      target: { at_most: 12 },
      detail,
    });
  }
  return rows;
}
