import { lazy, type ReactElement, Suspense } from "react";
import { useExplanation } from "./explanation.ts";

const ExplanationCard = lazy(async () => ({ default: (await import("./ExplanationCard.tsx")).ExplanationCard }));

export function ExplanationPanel(): ReactElement {
  const { explanation } = useExplanation();
  return <Suspense>{explanation && <ExplanationCard explanation={explanation} />}</Suspense>;
}
