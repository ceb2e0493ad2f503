import * as chessman from "./support/chessman.js";
import { cell, examined, expectGrids, openPair, panel } from "./support/compare.js";
import { button, goToPage } from "./support/controls.js";
import { listFile, strangers } from "./support/library.js";
import { disguised, EMPTY, PUZZLE, STRANGER, withCell } from "./support/sudoku.js";
import { expect, expectAnswer, paste, test } from "./support/test.js";

/** The ways to leave a page and come back to it. */
const returns = (page, name) => [
  async () => {
    await goToPage(page, "Help");
    await expect(page.getByRole("heading", { name: "Help" })).toBeVisible();
    await page.goBack();
  },
  () => page.reload(),
  async () => {
    await goToPage(page, "Help");
    await page.reload();
    await goToPage(page, name);
  },
];

test("Compare keeps its puzzles, its list, its paste box, and but for a reload its undo history", async ({ page }) => {
  await openPair(page, PUZZLE, EMPTY, "no");
  await cell(page, "Suspect", 0).click();
  await page.keyboard.type("123");
  await button(panel(page, "Original"), "Paste").click();
  await page.getByRole("dialog").getByRole("textbox").fill("half a thought");
  await page.keyboard.press("Escape");
  await paste(page, [PUZZLE, STRANGER, disguised(PUZZLE)].join("\n"));
  await button(page.getByRole("dialog"), "Close").click();

  for (const [way, comeBack] of returns(page, "Compare").entries()) {
    await comeBack();
    if (way === 0) await button(page, "Undo").click();
    await expectGrids(page, PUZZLE, "12".padEnd(81, "."));
    await expect(button(page, "Show the list")).toBeVisible();
  }
  await button(panel(page, "Original"), "Paste").click();
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue("half a thought");
});

test("a puzzle typed faster than the address may change outlasts a reload", async ({ page }) => {
  await openPair(page, EMPTY, EMPTY, "yes");
  await cell(page, "Original", 0).click();
  await page.keyboard.type(PUZZLE);
  await cell(page, "Suspect", 0).click();
  await page.keyboard.type(STRANGER);
  await page.reload();
  await expectGrids(page, PUZZLE, STRANGER);
});

test("Chessman keeps its cases, its game and its filter", async ({ page }) => {
  const { cell, drawn, open, region, strip } = chessman;
  await open(page, "", "", "yes");
  await paste(page, ["2", ...["**.*", "....*", "*", ".*"].map(strip)].join("\n"));
  await expect(region(page, "Pasted cases")).toBeVisible();
  const hand = region(page, "Play by hand");
  await cell(hand, 1).click();
  await cell(hand, 3).click();
  await page.getByLabel("Chessmen", { exact: true }).fill("2");
  const otherCaseAndBack = async () => {
    await button(page, "Case 2 NO").click();
    await button(page, "Case 1 YES").click();
  };
  for (const comeBack of [...returns(page, "Chessman"), otherCaseAndBack]) {
    await comeBack();
    await expect(region(page, "Pasted cases")).toContainText("2 cases");
    await expect.poll(() => drawn(hand)).toBe("..**");
    await expect(page.getByLabel("Chessmen", { exact: true })).toHaveValue("2");
  }
});

test("Back and reload return to the place on the page, and another page starts at its top", async ({ page }) => {
  const scrolled = () => page.evaluate(() => Math.round(scrollY));
  await openPair(page, PUZZLE, withCell(disguised(PUZZLE), 0, "1"), "no");
  await examined(page);
  await page.evaluate(() => scrollTo(0, 1200));
  await page.goto("#/help");
  await expect.poll(scrolled).toBe(0);
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await examined(page);
    await expect.poll(scrolled).toBe(1200);
  }
});

test("a click on the link of the page on show adds no history", async ({ page }) => {
  const length = () => page.evaluate(() => history.length);
  await page.goto("#/help");
  for (const name of ["Compare", "Chessman"]) {
    await goToPage(page, name);
    await expectAnswer(page, "yes");
    const [before, address] = [await length(), page.url()];
    await goToPage(page, name);
    expect([await length(), page.url()]).toEqual([before, address]);
  }
});

test("a second tab has work of its own", async ({ page, context }) => {
  await openPair(page, PUZZLE, STRANGER, "no");
  await goToPage(page, "Help");
  const other = await context.newPage();
  await openPair(other, STRANGER, STRANGER, "yes");
  await other.reload();
  await page.reload();
  await goToPage(page, "Compare");
  await expectGrids(page, PUZZLE, STRANGER);
});

test("a list that is too long to keep through a reload says so, once", async ({ page }) => {
  await openPair(page, PUZZLE, STRANGER, "no");
  await panel(page, "Suspect").getByLabel("Open").setInputFiles(listFile("long.txt", strangers(5001)));
  await expect(page.getByRole("dialog", { name: "long.txt: 5,001 puzzles" })).toBeVisible();
  const note = page.getByText("long.txt was too long to keep through a reload");
  await page.reload();
  await expect(note).toBeVisible();
  await expectAnswer(page, "no");
  await page.reload();
  await expectGrids(page, PUZZLE, STRANGER);
  await expect(note).toHaveCount(0);
});

test("a text that is too long to keep through a reload says so, and costs nothing else", async ({ page }) => {
  const overfill = (field) =>
    field.evaluate((element) => {
      // Laying out so much text would take minutes.
      element.hidden = true;
      element.value = "*".repeat(5_000_000);
      element.dispatchEvent(new InputEvent("input", { bubbles: true }));
    });
  const reloadOverfilled = async (field = page.getByRole("dialog").getByRole("textbox")) => {
    await overfill(field);
    await page.reload();
    await expect(page.getByText("text was too long to keep through a reload")).toBeVisible();
  };
  await openPair(page, PUZZLE, STRANGER, "no");
  await button(page, "Swap").click();
  await button(panel(page, "Original"), "Paste").click();
  await reloadOverfilled();
  await expectGrids(page, STRANGER, PUZZLE);

  await chessman.open(page, "**", "..*", "yes");
  await button(page, "Swap").click();
  await button(page, "Paste text…").click();
  await reloadOverfilled();
  await chessman.expectStrips(page, "..*", "**");

  await page.goto("#/check");
  await reloadOverfilled(page.locator("textarea").first());
});

test("Chessman's text box shows the strips again once it has been emptied", async ({ page }) => {
  const box = page.getByRole("dialog").getByRole("textbox");
  await chessman.open(page, "**", "..*", "yes");
  await button(page, "Paste text…").click();
  await box.fill("");
  await button(page, "Close").click();
  await button(page, "Paste text…").click();
  await expect(box).toHaveValue(["**", "..*"].map(chessman.strip).join("\n"));
});
