const MIB = 2 ** 20;

/** Past these, input is refused at once. Below them nothing may hang. */
export const INPUT_LIMITS = {
  streamed_bytes: 1024 * MIB,
  text_bytes: 8 * MIB,
  link_bytes: MIB,
  nesting: 64,
  expansion_bytes: 8 * MIB,
  requests: 65_536,
  tokens: 2 ** 24,
  rungs: 16_384,
  parallel_size: 1024,
  draft_tokens: 256,
} as const;
