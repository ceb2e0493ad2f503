import { readFileSync } from "node:fs";

import { cell, expectGrids, expectProof, headline, openPair, panel, shownGrids } from "./support/compare.js";
import { drop } from "./support/controls.js";
import { disguised, EMPTY, nineLines, PUZZLE, STRANGER, withCell } from "./support/sudoku.js";
import { clipboardText, downloaded, expect, expectAccessible, expectAnswer, outsideFile, paste, test } from "./support/test.js";

const openFile = (page, side, name, text) =>
  panel(page, side).getByLabel("Open").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test.beforeEach(({ page }) => openPair(page, EMPTY, EMPTY, "yes"));

test("pastes fill Original, then Suspect, or the grid in focus, or both", async ({ page }) => {
  await paste(page, PUZZLE.replaceAll(".", "0"));
  await expectGrids(page, PUZZLE, EMPTY);
  await paste(page, `${nineLines(STRANGER).replaceAll("\n", " \r\n")}\r\n`);
  await expectGrids(page, PUZZLE, STRANGER);
  await expect(panel(page, "Suspect")).toContainText(/Read as: Nine-line/);
  await cell(page, "Original", 5).click();
  await paste(page, STRANGER);
  await expect(headline(page)).toHaveText("The same puzzle, unchanged");
  await paste(page, `${nineLines(PUZZLE)}\n${nineLines(disguised(PUZZLE))}\n`);
  await expectGrids(page, PUZZLE, disguised(PUZZLE));
});

test("a bad paste names the place and the cause, and changes nothing", async ({ page }) => {
  await paste(page, `${nineLines(PUZZLE)}\n${nineLines(withCell(STRANGER, 21, "§"))}`);
  await expect(page.getByRole("alert")).toContainText(/line 12, column 4: .*§/);
  await expectAccessible(page);
  await paste(page, PUZZLE.slice(1));
  await expect(page.getByRole("alert")).toContainText(/line 1, column \d+: .*80/);
  await expectGrids(page, EMPTY, EMPTY);
  await expectAnswer(page, "yes");
});

test("a file dropped on a grid is shown with its name and line", async ({ page }) => {
  await drop(cell(page, "Suspect", 40), { "<b>monday.sdk": `#AAda\n${nineLines(PUZZLE)}\n` });
  await expectGrids(page, EMPTY, PUZZLE);
  await expect(panel(page, "Suspect")).toContainText(/Ada.*<b>monday\.sdk, line \d/);
});

test("a list of 100,000 opens a chooser that lists what was skipped", async ({ page }) => {
  const lines = Array(100_000).fill(PUZZLE).with(4, PUZZLE.slice(1)).with(76_542, STRANGER);
  await openFile(page, "Suspect", "archive.txt", lines.join("\n"));
  const chooser = page.getByRole("dialog", { name: "archive.txt: 99,999 puzzles" });
  await chooser.getByText("1 line was skipped").click();
  await expect(chooser).toContainText(/line 5, column/);
  await chooser.getByRole("button", { name: "Last" }).click();
  await expect(chooser).toContainText("Line 100000");
  await expectAccessible(page);
  await chooser.getByRole("searchbox").fill("76543");
  await chooser.getByRole("listitem", { name: "Line 76543" }).getByRole("button", { name: "Suspect" }).click();
  await expectGrids(page, EMPTY, STRANGER);
  await page.getByRole("button", { name: "Show the list" }).click();
  await chooser.getByRole("button", { name: "Original" }).first().click();
  await expectGrids(page, PUZZLE, STRANGER);
});

test("a grid goes out in three forms, and each comes back", async ({ page }) => {
  await openPair(page, PUZZLE, EMPTY, "no");
  await cell(page, "Original", 0).click();
  await page.keyboard.press("ControlOrMeta+c");
  expect(await clipboardText(page)).toBe(PUZZLE);
  for (const name of ["One line", "Nine lines", "SudokuPad link"]) {
    await panel(page, "Suspect").getByRole("button", { name: "Clear" }).click();
    await panel(page, "Original").getByRole("button", { name: "Export" }).click();
    const form = page.getByRole("group", { name });
    await form.getByRole("button", { name: "Copy" }).click();
    const { text } = await downloaded(page, form.getByRole("button", { name: "Save" }));
    expect(text).toBe(`${await clipboardText(page)}\n`);
    if (name === "One line") await expectAccessible(page);
    await page.keyboard.press("Escape");
    await openFile(page, "Suspect", "saved.txt", text);
    await expectGrids(page, PUZZLE, PUZZLE);
  }
});

test("two variants with no givens are no copies, after a reload too", async ({ page }) => {
  const cages = (cells) => JSON.stringify({ size: 9, grid: Array(9).fill(Array(9).fill({})), killercage: [{ cells, value: "7" }] });
  await openFile(page, "Original", "a.json", cages(["R1C1", "R1C2"]));
  await openFile(page, "Suspect", "b.json", cages(["R5C5", "R6C5", "R6C6"]));
  await expect(panel(page, "Suspect")).toContainText("a variant");
  for (const arrive of [() => {}, () => page.reload()]) {
    await arrive();
    await expect(panel(page, "Suspect")).toContainText("1 clue");
    await expectAnswer(page, "no");
    await expect(headline(page)).toHaveText("Too few clues to judge");
  }
});

test("lines 300 and 307 of top1465 are similar, and lines 2 and 3 are near copies", async ({ page }) => {
  const lines = ["", ...readFileSync(outsideFile("data/top1465.txt"), "utf8").split("\n")];
  await paste(page, `${lines[300]}\n${lines[307]}`);
  await expect(headline(page)).toHaveText("The same puzzle, disguised");
  await expectProof(page.locator(".proof"), lines[300], lines[307]);
  await paste(page, `${lines[2]}\n${lines[3]}`);
  await expect(headline(page)).toContainText("A near copy");
});

test("every real sample opens as its first puzzle", async ({ page }) => {
  const [head, ...rows] = readFileSync(outsideFile("samples/expected.tsv"), "utf8").trim().split("\n").map((row) => row.split("\t"));
  for (const row of rows) {
    const [file, count, first] = [row[0], Number(row[1]), row[head.findIndex((name) => name.includes("first"))]];
    await panel(page, "Original").getByRole("button", { name: "Clear" }).click();
    await panel(page, "Original").getByLabel("Open").setInputFiles(outsideFile(`samples/${file}`));
    if (count > 2) await page.getByRole("dialog").getByRole("button", { name: "Original" }).first().click();
    if (file.includes("short-ids")) await expect(page.getByRole("heading", { name: "3 short links" })).toBeVisible();
    else await expect(count > 0 ? panel(page, "Original") : page.getByRole("alert")).toContainText(file.split("/").at(-1));
    if (count > 0) expect((await shownGrids(page))[0], file).toBe(first);
  }
});

test("a short SudokuPad link is refused with a link to its puzzle", async ({ page }) => {
  await paste(page, "https://sudokupad.app/abcdefghij");
  await expect(page.getByRole("alert").getByRole("link")).toHaveAttribute("href", "https://sudokupad.app/api/puzzle/abcdefghij");
});
