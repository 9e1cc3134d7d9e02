/** Thrown by a reader whose parser is still loading. `read` waits for it and tries again. */
export class ParserLoading extends Error {
  readonly loaded: Promise<unknown>;

  constructor(loaded: Promise<unknown>) {
    super("A parser is still loading.");
    this.loaded = loaded;
  }
}

/** Keeps a heavy parser out of the first load, while readers stay synchronous and can nest in one another. */
export function onDemand<Module>(load: () => Promise<Module>): () => Module {
  let module: Module | undefined;
  return () => {
    if (module !== undefined) return module;
    throw new ParserLoading(
      load().then((loaded) => {
        module = loaded;
      }),
    );
  };
}
