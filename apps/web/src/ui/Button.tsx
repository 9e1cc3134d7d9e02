import type { ComponentProps, ReactElement } from "react";
import "./Button.css";

interface Props extends ComponentProps<"button"> {
  variant?: "primary" | "plain" | "quiet";
  size?: "small" | "medium";
}

export function Button({ variant = "plain", size = "medium", className = "", ...rest }: Props): ReactElement {
  return <button type="button" className={`button button-${variant} button-${size} ${className}`} {...rest} />;
}
