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

/** Runs the work again each time that a parser which it waits for has loaded. */
export async function whenLoaded<Result>(work: () => Result): Promise<Result> {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof ParserLoading)) throw error;
    await error.loaded;
    return whenLoaded(work);
  }
}
