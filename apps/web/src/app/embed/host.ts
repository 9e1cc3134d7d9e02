import { asTheme, type Theme } from "../../store/embed-options.ts";

/** Reports the page's height to the page around it, and takes that page's theme. `embed.js` is the other end. */
export function connectToHost(fixedTheme: Theme | undefined): () => void {
  const root = document.documentElement;
  // The host may be of any origin, and a height is no secret.
  const report = (): void =>
    parent.postMessage({ type: "rungs:height", height: Math.ceil(root.getBoundingClientRect().height) }, "*");
  const setTheme = (theme: unknown): void => {
    root.dataset.theme = fixedTheme ?? asTheme(theme) ?? "system";
  };
  const listen = ({ source, data }: MessageEvent): void => {
    if (source !== parent) return;
    if (data?.type === "rungs:theme") setTheme(data.theme);
    if (data?.type === "rungs:measure") report();
  };

  // The host cannot hear a key that is pressed in here. Share's preview closes on it.
  const press = ({ key, defaultPrevented }: KeyboardEvent): void => {
    if (key === "Escape" && !defaultPrevented) parent.postMessage({ type: "rungs:escape" }, "*");
  };
  addEventListener("keydown", press);
  setTheme(undefined);
  const observer = new ResizeObserver(report);
  observer.observe(root);
  addEventListener("message", listen);
  return () => {
    observer.disconnect();
    removeEventListener("message", listen);
    removeEventListener("keydown", press);
  };
}
