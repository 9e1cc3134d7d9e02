import { check, needsAnswer, type Report, reportsOf, STATUS_ORDER } from "@rungs/formats/check";
import {
  checkLaunchCount,
  type Fault,
  type Found,
  isFileFault,
  isManual,
  type Move,
  movesOf,
  Repository,
  treeOf,
  walk,
  worstFirst,
} from "@rungs/formats/repository";
import { type Assumption, engineSpelt } from "@rungs/formats/resolve";
import { findRelease } from "@rungs/planner/engines";
import type { Source } from "../../store/document.ts";
import type { Folder } from "../../store/folder.ts";

/** One launch of the folder. It keeps no plan, as there may be thousands. */
export interface Row extends Pick<Report, "line" | "index" | "verdict" | "refusal"> {
  path: string;
  label?: string;
  model?: string;
  release?: string;
  device?: string;
  assumed: Assumption["field"][];
  move?: Pick<Move, "change" | "gained" | "differences"> & { verdict?: Report["verdict"] };
}

export interface Table {
  rows: Row[];
  faults: Fault[];
}

/** The page is drawn again at least this often, in milliseconds. */
const SLICE = 40;

export function repositoryOf({ files }: Folder): Repository {
  return new Repository(treeOf(files));
}

/** Lets the page draw and take input, where the work has gone on for a while. */
export function pacer(signal?: AbortSignal): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < SLICE) return;
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    since = performance.now();
  };
}

async function rowsOf({ path, checked }: Found, target: string): Promise<Row[]> {
  const moves = target ? await movesOf(checked, engineSpelt(target)) : [];
  const reports = reportsOf(checked).filter((report) => !isManual(path) || !needsAnswer(report));
  return reports.map(({ line, index, verdict, refusal, launch, deployment, assumptions }) => {
    const { change, gained = [], differences = [], after } = moves[index] ?? {};
    return {
      path,
      line,
      index,
      verdict,
      refusal,
      label: checked.launches.length > 1 ? launch.label : undefined,
      model: deployment?.model.name,
      release: deployment && findRelease(deployment.engine).label,
      device: deployment?.device,
      assumed: assumptions.map(({ field }) => field),
      move: change && deployment ? { change, gained, differences, verdict: after?.verdict } : undefined,
    };
  });
}

export function byVerdict(one: Row, other: Row): number {
  return STATUS_ORDER.indexOf(one.verdict.status) - STATUS_ORDER.indexOf(other.verdict.status);
}

export function byMove({ move: one }: Row, { move: other }: Row): number {
  return one && other ? worstFirst(one, other) : Number(!one) - Number(!other);
}

/** Every launch of the folder, the worst first. `target` is a release to compare with, or empty. */
export async function tableOf(
  folder: Folder,
  target: string,
  signal: AbortSignal,
  report: (share: number) => void,
): Promise<Table> {
  const repository = repositoryOf(folder);
  const { paths, faults } = walk(repository.tree, ".");
  await repository.checkSize(paths);
  const pace = pacer(signal);
  const rows: Row[] = [];
  const readBeside = new Set<string>();
  for (const [done, path] of paths.entries()) {
    try {
      const found = await repository.find(path);
      if (found) checkLaunchCount(rows.push(...(await rowsOf(found, target))));
      for (const read of found?.read ?? []) readBeside.add(read);
    } catch (error) {
      if (!isFileFault(error)) throw error;
      faults.push({ path, error });
    }
    report(Math.floor((100 * done) / paths.length) / 100);
    await pace();
  }
  const isOwn = ({ path }: { path: string }): boolean => !readBeside.has(path);
  return {
    rows: rows.filter(isOwn).sort((one, other) => byMove(one, other) || byVerdict(one, other)),
    faults: faults.filter(isOwn),
  };
}

/** A row as the dashboard takes it: its text, with the files that it reads and what `rungs.yaml` says of it. */
export async function sourceOfRow(folder: Folder, { path, index }: Row): Promise<Source> {
  const repository = repositoryOf(folder);
  const { checked } = await repository.open(path, repository.tree.read(path) ?? "");
  const { beside, ...own } = checked.files;
  const files: Record<string, string> = {};
  const noting: typeof beside = (name) => {
    const file = beside?.(name);
    if (file) files[name] = file.text;
    return file;
  };
  await check({ ...own, beside: noting }, checked.choices);
  return { ...own, files, launch: index, choices: checked.choices };
}
