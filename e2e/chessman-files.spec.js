import { cell, expectStrips, open, region, strip } from "./support/chessman.js";
import { button, drop } from "./support/controls.js";
import { expect, expectAccessible, test } from "./support/test.js";

const JUDGE_INPUT = ["2", ...["**", "..*", "*", "**"].map(strip)].join("\r\n");

test("a judge's file is opened or dropped, and a chosen case gives its reason beside it", async ({ page }) => {
  await open(page, "*", "....*", "yes");
  const buffer = Buffer.from(`\ufeff${JUDGE_INPUT}`, "utf16le");
  await page.getByLabel("Open a file").setInputFiles({ name: "chessman.in", mimeType: "", buffer });
  const cases = region(page, "Pasted cases");
  await cases.getByRole("button", { name: "Case 2" }).click();
  await expect(cases.getByRole("listitem").last().locator("p")).toBeInViewport();
  await expect(cases.getByRole("listitem").last().locator("p")).toHaveText(await page.locator(".reason").textContent());
  await expectAccessible(page);

  await button(page, "Close the list").click();
  await drop(page.getByRole("main"), { "chessman.in": JUDGE_INPUT });
  await expect(cases).toContainText("2 cases");
});

test("undo in the game keeps the focus, and so leaves the strips alone", async ({ page }) => {
  await open(page, "**", "..*", "yes");
  await button(page, "Swap").click();
  await button(page, "Swap").click({ delay: 600 });
  const game = region(page, "Play by hand");
  await cell(game, 1).click();
  await game.locator(".options button").first().focus();
  for (let times = 0; times < 3; times++) {
    await page.keyboard.press("Control+z");
    await expect(game.locator(".cell:focus")).toBeVisible();
  }
  await expectStrips(page, "**", "..*");
});
