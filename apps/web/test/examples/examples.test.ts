import { diagnose, fixAll } from "@rungs/planner/findings";
import { describe, expect, it } from "vitest";
import { EXAMPLES } from "../../src/features/examples/examples.ts";
import { sourceOf } from "../../src/store/document.ts";
import { understand } from "../../src/store/understand.ts";

describe.each(EXAMPLES)("$title", ({ text, finding }) => {
  const { plan, launch, assumptions, remarks } = understand(sourceOf(text));

  it("reads with nothing assumed and nothing to remark", () => {
    expect({ assumptions, remarks }).toEqual({ assumptions: [], remarks: [] });
  });

  it(`shows ${finding} first`, () => {
    const [first] = plan ? diagnose(plan) : [];
    expect([first?.code, ...(first?.also ?? [])]).toContain(finding);
    expect(first?.severity).not.toBe("note");
  });

  it("is cured in its own text", () => {
    const result = plan && launch?.rewrite(fixAll(plan.deployment).edits);
    const fixed = result && "text" in result ? understand(sourceOf(result.text)).plan : undefined;
    expect(fixed?.starts).toBe(true);
    expect(fixed && diagnose(fixed).map(({ code }) => code)).not.toContain(finding);
  });
});
