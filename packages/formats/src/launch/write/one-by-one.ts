import type { EditedFiles } from "../beside.ts";
import type { Launch, Reading, RewriteTogether } from "../types.ts";

/** For formats whose launches cannot be edited in one pass: the text is read again after each launch. */
export function oneByOne(
  original: string,
  launches: readonly Launch[],
  read: (text: string, edited: EditedFiles) => Reading,
): RewriteTogether {
  return (edits) => {
    const refused = new Map<Launch, string>();
    const notes = new Set<string>();
    let [text, current] = [original, launches];
    const edited: Record<string, string> = {};
    for (const [index, launch] of launches.entries()) {
      const own = edits.get(launch);
      const result = own?.length ? current[index]?.rewrite(own) : undefined;
      if (!result) continue;
      if ("refused" in result) refused.set(launch, result.refused);
      else {
        if (result.note) notes.add(result.note);
        text = result.text;
        Object.assign(edited, result.edited);
        const reading = read(text, { ...edited });
        current = reading.kind === "deployment" ? reading.launches : [];
      }
    }
    return { text, ...(Object.keys(edited).length > 0 && { edited }), notes: [...notes], refused };
  };
}
