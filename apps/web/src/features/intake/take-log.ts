import type { Launch } from "@rungs/formats";
import { otherModel } from "@rungs/formats/logs/startup";
import { resolveLaunch } from "@rungs/formats/resolve";
import { cleanSource } from "../../store/clean-source.ts";
import type { Source } from "../../store/document.ts";
import { sourceOf } from "../../store/document.ts";
import { notify } from "../../store/notice.ts";
import { commit, open, useDocument } from "../../store/store.ts";
import { understand } from "../../store/understand.ts";
import { isExample } from "../examples/examples.ts";

function withLog(source: Source, { imported, stoppedBy }: Launch): Source {
  return { ...source, log: { imported, stoppedBy, launch: source.launch, text: source.text } };
}

/** Makes the arguments that a log shows the command. Returns why anything was assumed, which the command only marks. */
function adoptLog(text: string, log: Launch): string[] {
  const { deployment, assumptions } = resolveLaunch(log.imported);
  const assumed = assumptions.map(({ field }) => field);
  const { content, view } = useDocument.getState();
  const source = deployment ? cleanSource({ deployment, assumed }) : sourceOf(text);
  open({ ...content, source: deployment ? withLog(source, log) : source }, view);
  return assumptions.map(({ text }) => text);
}

/** The operator's command stays, unless the log is of another model and so says nothing about it. */
export function takeLog(text: string, log: Launch): void {
  const { content, view } = useDocument.getState();
  const present = content.source.text;
  const adopt = (): void => {
    const reasons = adoptLog(text, log);
    const said = ["Read a start-up log. The command is the one that it shows.", ...reasons];
    notify({ tone: reasons.length > 0 ? "note" : "good", text: said.join(" ") });
  };
  const { launch, deployment } = understand(content.source);
  const other = launch && otherModel(log.imported, launch.imported, deployment?.model);
  if (present.trim() === "" || isExample(present)) {
    adopt();
  } else if (other) {
    const said = `This log is of ${other.logged}, not ${other.commanded}, so the command is now the one that it shows.`;
    // The log's traffic can follow as a step of its own, which one undo would not get past. It stays.
    const run = (): void => open({ ...content, traffic: useDocument.getState().content.traffic }, view);
    const action = { label: "Bring my command back", run };
    notify({ tone: "warning", text: [said, ...adoptLog(text, log)].join(" "), action });
  } else {
    commit({ source: withLog(content.source, log) });
    const action = { label: "Use the log's arguments instead", run: adopt };
    notify({ tone: "note", text: "Read a start-up log, and set it beside your command.", action });
  }
}
