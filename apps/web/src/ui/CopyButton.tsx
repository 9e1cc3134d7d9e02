import { Check, Copy } from "lucide-react";
import { type ComponentProps, type ReactElement, useEffect, useState } from "react";
import { Button } from "./Button.tsx";

/** `navigator.clipboard` is missing on plain http and in a sandboxed frame, where the copy command still works. */
function copyText(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}

interface Props extends Omit<ComponentProps<typeof Button>, "onClick"> {
  text(): string;
}

export function CopyButton({ text, children = "Copy", ...button }: Props): ReactElement {
  const [outcome, setOutcome] = useState<"Copied" | "Not copied">();
  useEffect(() => {
    const timer = outcome && setTimeout(() => setOutcome(undefined), 2000);
    return () => clearTimeout(timer);
  }, [outcome]);
  return (
    <Button {...button} aria-live="polite" onClick={() => setOutcome(copyText(text()) ? "Copied" : "Not copied")}>
      {outcome === "Copied" ? <Check aria-hidden="true" /> : <Copy aria-hidden="true" />}
      {outcome ?? children}
    </Button>
  );
}
