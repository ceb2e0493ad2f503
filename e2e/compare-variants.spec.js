import { cell, headline, openPair, panel } from "./support/compare.js";
import { button } from "./support/controls.js";
import { chosen, drag, editor, openEditor } from "./support/editor.js";
import { EMPTY, PUZZLE } from "./support/sudoku.js";
import { clipboardText, expect, expectAccessible, expectAnswer, paste, test } from "./support/test.js";

/** A puzzle as f-puzzles stores it. */
function variant(clues, size = 9) {
  const grid = Array.from({ length: size }, () => Array.from({ length: size }, () => ({})));
  grid[size - 1][0] = { value: size, given: true };
  return JSON.stringify({ size, grid, ...clues });
}

const TIDES = variant({
  ruleset: "Cages sum.\n<b>Thermometers</b> rise.",
  antiknight: true,
  killercage: [
    { cells: ["R1C1", "R1C2"], value: "12" },
    { cells: ["R5C5", "R6C5", "R6C6"], value: "7" },
  ],
  thermometer: [{ lines: [["R2C4", "R3C5", "R3C6"]] }],
  ratio: [{ cells: ["R8C2", "R8C3"] }],
  sandwichsum: [{ cell: "R0C7", value: "20" }],
});

const summary = (page, name) => panel(page, name).locator("header");

async function openTwice(page, puzzle) {
  await openPair(page, EMPTY, EMPTY, "yes");
  await paste(page, `${puzzle}\n${puzzle}\n`);
  await expect(headline(page)).toHaveText("The same puzzle, unchanged");
}

test("a variant shows its clues and rules, after a reload too", async ({ page }) => {
  await openTwice(page, TIDES);
  await page.evaluate(() => sessionStorage.clear());
  await page.goto(page.url());
  await page.reload();
  const original = panel(page, "Original");
  await expect(summary(page, "Original")).toContainText("1 given · 5 clues");
  await expect(original.locator(".grid-picture .cage")).toHaveCount(2);
  await expect(original).toContainText("Anti-knight");
  await original.getByText("Rules", { exact: true }).click();
  await expect(original.getByText("<b>Thermometers</b> rise.")).toBeVisible();
  await expectAccessible(page);
});

test("a clue is chosen by pointer and given another value, which undo takes back", async ({ page }) => {
  await openTwice(page, TIDES);
  await openEditor(page, "Suspect");
  await drag(page, [6, 5]);
  await expect(chosen(page)).toHaveText("Killer cage 7 at r5c5, r6c5, r6c6");
  const value = editor(page).getByLabel("Value");
  await value.fill("8");
  await value.press("Enter");
  await expect(chosen(page)).toContainText("Killer cage 8");
  await expectAnswer(page, "no");
  await expectAccessible(page);
  await button(editor(page), "Undo").click();
  await expect(value).toHaveValue("7");
  await expectAnswer(page, "yes");

  await value.selectText();
  await page.keyboard.type("9");
  await page.reload();
  await expectAnswer(page, "no");
  await openEditor(page, "Suspect");
  await expect(editor(page)).toContainText("Killer cage 9 at r5c5");
});

test("a half-typed value does not go Back into another pair", async ({ page }) => {
  await openTwice(page, TIDES);
  await paste(page, variant({ killercage: [{ cells: ["R9C8", "R9C9"], value: "3" }] }));
  await expect(summary(page, "Suspect")).toContainText("1 clue");
  await openEditor(page, "Suspect");
  await drag(page, [9, 9]);
  await editor(page).getByLabel("Value").fill("4");
  await page.goBack();
  await expect(summary(page, "Suspect")).toContainText("5 clues");
  await expect(editor(page)).toHaveCount(0);
  await expectAnswer(page, "yes");
});

test("clues are chosen and removed by keyboard, and the givens stay editable", async ({ page }) => {
  await openTwice(page, TIDES);
  await panel(page, "Suspect").getByRole("button", { name: "Edit clues" }).press("Enter");
  await expect(editor(page).getByRole("application")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(editor(page).getByLabel("Clue", { exact: true })).toBeFocused();
  await page.keyboard.press("ArrowDown");
  const removed = await chosen(page).textContent();
  await page.keyboard.press("Delete");
  await expect(summary(page, "Suspect")).toContainText("4 clues");
  await expect(editor(page)).not.toContainText(removed);
  await page.keyboard.press("Control+z");
  await expect(editor(page)).toContainText(removed);
  await page.keyboard.press("Escape");
  await expect(panel(page, "Suspect").getByRole("button", { name: "Edit clues" })).toBeFocused();
  await cell(page, "Suspect", 0).click();
  await page.keyboard.press("5");
  await expect(summary(page, "Suspect")).toContainText("2 givens · 5 clues");
});

test("an exported variant reads back as the same puzzle", async ({ page }) => {
  await openTwice(page, TIDES);
  await panel(page, "Original").getByRole("button", { name: "Export" }).click();
  const link = await page.getByRole("link", { name: "Open in SudokuPad" }).getAttribute("href");
  expect(link).toMatch(/^https:\/\/sudokupad\.app\/scl/);
  await page.keyboard.press("Escape");
  await cell(page, "Suspect", 0).click();
  await paste(page, link);
  await expect(panel(page, "Suspect")).toContainText("Read as: SudokuPad link");
  await expect(headline(page)).toHaveText("The same puzzle, unchanged");
});

test("other sizes take their own digits", async ({ page }) => {
  await openTwice(page, variant({}, 6));
  await expect(panel(page, "Original").getByRole("gridcell")).toHaveCount(36);
  await cell(page, "Original", 0).click();
  await page.keyboard.type("72");
  await expect(summary(page, "Original")).toContainText("6×6 · 2 givens");
  await paste(page, variant({}, 16));
  await expect(cell(page, "Original", 240)).toHaveText("16");
  await expectAnswer(page, "no");
  await expect(page.getByTestId("verdict")).toContainText("Original is 16×16 and Suspect is 6×6.");
  await expect(page.getByText("Could it be chance?")).toHaveCount(0);
});

test("what was not understood is listed, and an old link asks for a new import", async ({ page }) => {
  await openPair(page, PUZZLE, EMPTY, "no", "&pv=1");
  await expect(panel(page, "Original")).toContainText("Importing it again");
  await paste(page, variant({ whirlpool: [{ cell: "R1C1" }] }));
  await expect(panel(page, "Suspect").getByRole("listitem")).toHaveText("the constraint “whirlpool”");
});

test("a cage refuses a sum that is no number, and says so", async ({ page }) => {
  await openTwice(page, TIDES);
  await openEditor(page, "Suspect");
  await drag(page, [6, 5]);
  const value = editor(page).getByLabel("Value");
  await value.fill("abc");
  await value.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("This clue takes a whole number.");
  await expect(chosen(page)).toContainText("Killer cage 7");
  await expectAccessible(page);
});

test("a variant that is copied pastes back whole, and a disguise keeps a typed title", async ({ page }) => {
  await openTwice(page, TIDES);
  await button(panel(page, "Original"), "Copy").click();
  await button(panel(page, "Suspect"), "Clear").click();
  await cell(page, "Suspect", 0).click();
  await paste(page, await clipboardText(page));
  await expect(summary(page, "Suspect")).toContainText("1 given · 5 clues");
  await expect(headline(page)).toHaveText("The same puzzle, unchanged");

  const title = page.getByRole("group", { name: "Suspect", exact: true }).getByLabel("Title");
  await title.fill("Theirs");
  await button(page, "Disguise").click();
  await expect(panel(page, "Suspect")).toContainText("A random disguise");
  await expect(title).toHaveValue("Theirs");
});

test("a remark that comes as a caution goes does not crash the page", async ({ page }) => {
  await page.goto("");
  await cell(page, "Original", 0).click();
  await page.keyboard.press("3");
  await page.getByRole("group", { name: "Original", exact: true }).getByLabel("Date").fill("2020-01-01");
  await expect(panel(page, "Original")).toContainText("Check for a typing slip");
  await cell(page, "Original", 0).click();
  await paste(page, TIDES);
  await expect(panel(page, "Original")).toContainText("The details that you typed were kept");
});

test("a link that is cut short is refused, and one from a sentence or another page opens", async ({ page }) => {
  await openTwice(page, TIDES);
  await button(page, "Copy link").click();
  const link = await clipboardText(page);
  await page.goto(link.slice(0, link.indexOf("&q=")));
  await expect(page.getByRole("alert")).toContainText("the link is cut short");
  await page.goto(`${link.replaceAll("&", "&amp;")}).`);
  await expect(headline(page)).toHaveText("The same puzzle, unchanged");

  await paste(page, `https://samedoku.example/#/chessman?from=${"**".padEnd(30, "0")}&to=${"00*".padEnd(30, "0")}.`);
  await expect(page.getByText("Yes, the start can become the target")).toBeVisible();
  await paste(page, link);
  await expect(headline(page)).toHaveText("The same puzzle, unchanged");
});
