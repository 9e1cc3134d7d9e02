import { applyEdits } from "@rungs/planner/deployment";
import { plan } from "@rungs/planner/engines";
import { describe, expect, it } from "vitest";
import { read } from "../../src/index.ts";
import { compareObserved } from "../../src/logs/startup/index.ts";
import { resolveLaunch } from "../../src/resolve/index.ts";
import { sample } from "./support.ts";

async function compare(name, edits = []) {
  const [{ imported }] = (await read(sample(name))).launches;
  const rows = compareObserved(plan(applyEdits(resolveLaunch(imported).deployment, edits)), imported.observed);
  return Object.fromEntries(rows.map(({ label, ...row }) => [label, row]));
}

describe("compareObserved", () => {
  it.each(["19-startup-cuda-colour.log", "21-startup-ascend-mtp.log", "22-startup-ascend-streams.log"])(
    "predicts all that %s shows",
    async (name) => {
      const rows = await compare(name);
      expect(Object.keys(rows)).toEqual(expect.arrayContaining(["Start-up", "Mode, as logged", "Ladder, as logged"]));
      expect(Object.entries(rows).filter(([, row]) => !row.agrees)).toEqual([]);
    },
  );

  it("compares the ladder as it was before rounding", async () => {
    const rows = await compare("21-startup-ascend-mtp.log");
    expect(rows["Ladder, as logged"].predicted).toBe(
      "7 sizes: 1, 2, 4, 8, 16, 32, 48 (the workers then make it 3, 6, 9, 18, 33, 48)",
    );
  });

  it("shows where a release that is only approximated differs", async () => {
    const rows = await compare("20-startup-ascend-thinned.log");
    expect(Object.keys(rows).filter((label) => !rows[label].agrees)).toEqual(["Ladder, as logged"]);
  });

  it("compares TorchAir's compiled sizes", async () => {
    const rows = await compare("23-startup-torchair.log");
    expect(rows["Ladder, as logged"]).toEqual({
      predicted: "3 sizes: 8, 16, 24",
      observed: "3 sizes: 8, 16, 24",
      agrees: true,
    });
    expect(rows["TorchAir graphs"]).toEqual({ predicted: "3", observed: "3", agrees: true });
  });

  it("names the sizes that differ", async () => {
    const rows = await compare("19-startup-cuda-colour.log", [{ path: "max_num_seqs", value: 92 }]);
    expect(rows["Ladder, as logged"]).toMatchObject({
      agrees: false,
      observed: expect.stringContaining("(only in the log: 192, 200)"),
    });
    expect(rows["Full graphs"]).toEqual({ predicted: "14", observed: "15", agrees: false });
  });

  it("calls running out of streams an estimate, and says when it was not foreseen", async () => {
    const name = "22-startup-ascend-streams.log";
    expect((await compare(name))["Start-up"].predicted).toMatch(/^may fail: an estimated/);
    const rows = await compare(name, [{ path: "max_num_seqs", value: 2 }]);
    expect(rows["Start-up"]).toEqual({
      predicted: "starts",
      observed: "failed after 17 graphs: streams",
      agrees: false,
    });
  });

  it("says when a server started that was predicted to fail", async () => {
    const rows = await compare("19-startup-cuda-colour.log", [{ path: "max_num_batched_tokens", value: 8 }]);
    expect(rows["Start-up"]).toMatchObject({ predicted: "fails: budget-below-seqs", agrees: false });
  });
});
