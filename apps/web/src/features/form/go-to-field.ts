import { COMMAND_BOX_ID } from "../editor/selection.ts";

/** Marks the control that settles an assumption or a question: `engine`, `device`, `model` or `answer`. */
export function fieldClass(field: string): string {
  return `form-settles-${field}`;
}

/** The form may be scrolled away, and on a narrow screen it lies far below the verdict. */
export function goToField(field: string): void {
  const control = document.querySelector<HTMLElement>(`.${fieldClass(field)} :is(select, input)`);
  control?.focus();
  if (control instanceof HTMLSelectElement && window === window.top) control.showPicker?.();
}

export function goToNextQuestion(): void {
  const open = `.${fieldClass("answer")} input`;
  (document.querySelector<HTMLElement>(open) ?? document.getElementById(COMMAND_BOX_ID))?.focus();
}
