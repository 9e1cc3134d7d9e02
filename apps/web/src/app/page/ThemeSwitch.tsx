import { Moon, Sun } from "lucide-react";
import { type ReactElement, useLayoutEffect, useSyncExternalStore } from "react";
import { create } from "zustand";
import { persist } from "zustand/middleware";
import { Button } from "../../ui/index.ts";

/** Unset, the page follows the system. `persist` does without storage where a sandbox refuses it. */
const useTheme = create<{ theme?: "light" | "dark" }>()(persist(() => ({}), { name: "rungs-theme" }));

const systemDark = matchMedia("(prefers-color-scheme: dark)");

function watchSystem(onChange: () => void): () => void {
  systemDark.addEventListener("change", onChange);
  return () => systemDark.removeEventListener("change", onChange);
}

export function ThemeSwitch(): ReactElement {
  const { theme } = useTheme();
  const system = useSyncExternalStore(watchSystem, () => (systemDark.matches ? "dark" : "light"));
  const other = (theme ?? system) === "dark" ? "light" : "dark";
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme ?? "system";
  }, [theme]);
  const label = `Switch to the ${other} theme`;
  return (
    <Button
      variant="quiet"
      aria-label={label}
      title={label}
      onClick={() => useTheme.setState({ theme: other === system ? undefined : other })}
    >
      {other === "dark" ? <Moon aria-hidden="true" /> : <Sun aria-hidden="true" />}
    </Button>
  );
}
