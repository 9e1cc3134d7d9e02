/** Offsets into the whole text that was read. */
export interface Span {
  from: number;
  to: number;
}
