import { type ReactElement, useEffect, useState } from "react";
import { droppedTree, takeFiles, takeTree } from "./take-files.ts";
import "./intake.css";

/** Takes files that are dropped anywhere on the page, unless a panel took them first. */
export function DropTarget(): ReactElement | null {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const listen = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void): void =>
      addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && handle(event), listening);
    listen("dragover", (event) => {
      event.preventDefault();
      setOver(true);
    });
    listen("dragleave", (event) => setOver(event.relatedTarget !== null));
    listen("drop", (event) => {
      setOver(false);
      const tree = droppedTree(event.dataTransfer);
      if (tree) takeTree(tree);
      else if (!event.defaultPrevented) takeFiles(event.dataTransfer?.files);
      event.preventDefault();
    });
    return () => listening.abort();
  }, []);
  if (!isOver) return null;
  return (
    <div className="drop-target">
      <p>Drop a launch file, a folder of them, a config.json, a log or traffic</p>
      <p className="muted">It is read here, and never leaves this browser.</p>
    </div>
  );
}
