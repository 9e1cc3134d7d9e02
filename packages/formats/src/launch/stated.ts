import { type Device, type Model, modelSchema } from "@rungs/planner/deployment";
import { deviceSpelt, platformOfDevice } from "@rungs/planner/devices";
import type { Span } from "../text/span.ts";
import { linesAround } from "./comments.ts";
import type { Hints } from "./hints.ts";

/** What a command cannot hold, and a `# rungs:` comment beside it says: `# rungs: engine=vllm@0.34.0 device=H100`. */
export interface Stated {
  engine?: string;
  device?: Device;
  driver?: string;
  /** A model of the catalogue that has its shape, or its own facts. */
  model?: string | Model;
}

export const STATED_COMMENT: RegExp = /^[ \t]*# rungs: (.*?)\r?$/m;

function modelIn(written: string): Stated["model"] {
  try {
    return written.startsWith("{") ? modelSchema.safeParse(JSON.parse(written)).data : written;
  } catch {
    // It is being typed.
    return undefined;
  }
}

export function statedAt(document: string, span: Span | undefined): Stated {
  const { from = 0, to = 0 } = span && !span.file ? linesAround(document, span) : {};
  const line = STATED_COMMENT.exec(document.slice(from, to))?.[1] ?? "";
  const said = new Map(Array.from(line.matchAll(/(\w+)=(\{.*\}|\S+)/g), ([, key, value = ""]) => [key, value]));
  const [engine, device, driver, model] = ["engine", "device", "driver", "model"].map((key) => said.get(key));
  return { engine, driver, device: device ? deviceSpelt(device) : undefined, model: model && modelIn(model) };
}

/** Without its `#`. Empty where there is nothing to say. */
export function writeStated({ engine, device, driver, model }: Stated): string {
  const said = Object.entries({ engine, device, driver, model }).flatMap(([key, value]) =>
    value ? `${key}=${typeof value === "string" ? value : JSON.stringify(value)}` : [],
  );
  return said.length > 0 ? `rungs: ${said.join(" ")}` : "";
}

/** What is stated wins over what was only gathered from the text. */
export function withStated(hints: Hints, { engine, device, driver, model }: Stated): Hints {
  const [, family, release] = /^(?:([\w-]+)[@:]v?|v?(?=\d))([\w.+-]+)$/.exec(engine ?? "") ?? [];
  const { device: hinted, out_of_scope, assumed, ...rest } = hints;
  const told = hints.engine?.platform;
  const ofEngine = family && (/ascend|torchair/.test(family) ? "ascend" : told === "rocm" ? told : "cuda");
  const platform = (device && platformOfDevice(device)) || ofEngine || told;
  const kept = device ?? (hinted && platformOfDevice(hinted) === platform ? hinted : undefined);
  const open = assumed?.filter((field) => !{ engine, device, model }[field]);
  return {
    ...rest,
    ...((platform || release) && {
      engine: { ...hints.engine, ...(platform && { platform }), ...(release && { release }) },
    }),
    ...(kept && { device: kept }),
    ...(out_of_scope && !device && { out_of_scope }),
    ...(open?.length && { assumed: open }),
    ...(driver && { driver }),
    ...(model && { shape: model }),
  };
}
