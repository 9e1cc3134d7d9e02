import type { ReactElement } from "react";
import { useShallow } from "zustand/react/shallow";
import { selectLaunch } from "../../store/actions.ts";
import { launchNames, standingsOf } from "../../store/nodes.ts";
import { STATUSES } from "../../store/statuses.ts";
import { useDocument } from "../../store/store.ts";
import { Segmented, Select, ToneIcon, toneClass } from "../../ui/index.ts";

const MOST_SIDE_BY_SIDE = 4;

export function LaunchSwitcher(): ReactElement | null {
  const names = useDocument(useShallow(({ content }) => launchNames(content.source)));
  const marks = useDocument(
    useShallow(({ content }) => standingsOf(content.source).map(({ status }) => STATUSES[status])),
  );
  const selected = useDocument(({ content }) => content.source.launch);
  if (names.length < 2) return null;

  const choice = {
    label: "Launch shown",
    value: String(selected < names.length ? selected : 0),
    onChange: (value: string): void => selectLaunch(Number(value)),
  };
  if (names.length > MOST_SIDE_BY_SIDE) {
    const worded = (name: string, index: number): string => (marks[index] ? `${name}: ${marks[index].word}` : name);
    return (
      <Select
        {...choice}
        options={names.map((name, index) => ({ value: String(index), label: worded(name, index) }))}
      />
    );
  }
  const options = marks.map(({ tone, word }, index) => ({
    value: String(index),
    label: (
      <span className={`editor-launch ${toneClass(tone)}`}>
        <ToneIcon tone={tone} />
        {names[index]}
        <span className="visually-hidden">: {word}</span>
      </span>
    ),
  }));
  return <Segmented {...choice} options={options} />;
}
