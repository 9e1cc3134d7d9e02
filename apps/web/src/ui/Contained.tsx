import type { ReactElement, ReactNode } from "react";
import { ErrorBoundary, getErrorMessage } from "react-error-boundary";
import { Note } from "./Note.tsx";

interface Props {
  name: string;
  /** The children are tried again when this changes. */
  retryOn: unknown;
  children: ReactNode;
}

/** Keeps a failure in one part of the page from taking the rest with it. */
export function Contained({ name, retryOn, children }: Props): ReactElement {
  return (
    <ErrorBoundary
      resetKeys={[retryOn]}
      fallbackRender={({ error }) => (
        <Note tone="error">
          “{name}” could not be shown. Your command and the rest of the page are unharmed. {getErrorMessage(error)}
        </Note>
      )}
    >
      {children}
    </ErrorBoundary>
  );
}
