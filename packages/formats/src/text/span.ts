/** A stretch of the pasted text, in UTF-16 offsets. */
export interface Span {
  from: number;
  to: number;
  /** Set where it lies in a file beside that text. */
  file?: string;
}
