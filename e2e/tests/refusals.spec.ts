import { deflateSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { openPage, paste, pasteCommand, verdict } from "../support/page.ts";

const SERVE = "vllm serve Qwen/Qwen3-8B";
const aliases = Array.from({ length: 30 }, (_, level) => `a${level + 1}: &a${level + 1} [*a${level}, *a${level}]`);

const PAST_A_LIMIT: Record<string, [text: string, limit: RegExp]> = {
  "a link that inflates": [
    `https://docs.example/#v1.${deflateSync(" ".repeat(2 ** 24)).toString("base64url")}`,
    /1 MiB/,
  ],
  "a shell variable that doubles": [`A=xxxxxxxx\n${"A=$A$A\n".repeat(40)}${SERVE} --served-model-name $A`, /8 MiB/],
  "a YAML alias bomb": [`a0: &a0 [x, x]\n${aliases.join("\n")}\nmodel: Qwen/Qwen3-8B\nmax-num-seqs: *a30\n`, /8 MiB/],
  "deep JSON": [`${SERVE} --additional-config '${'{"a":'.repeat(500)}1${"}".repeat(500)}'`, /64 levels/],
  "an absurd number of requests": [`${SERVE} --max-num-seqs 1000000`, /65,536/],
  "an absurd rung": [`${SERVE} --cudagraph-capture-sizes 1 99999999999`, /16,777,216/],
  "an absurd parallel size": [`${SERVE} --data-parallel-size 5000`, /1,024/],
};

for (const [name, [text, limit]] of Object.entries(PAST_A_LIMIT)) {
  test(`${name} is refused with its limit, and the page works on`, async ({ page }) => {
    await openPage(page);
    const refusal = page.locator("[role=alert], [role=status]").filter({ hasText: limit });
    await expect(refusal).toHaveCount(0);
    await paste(page, text);
    await expect(refusal.first()).toBeVisible();
    await pasteCommand(page, `${SERVE} --max-num-seqs 20`);
    await expect(verdict(page)).toContainText("20 requests");
  });
}
