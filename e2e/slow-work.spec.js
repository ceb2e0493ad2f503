// What the user does while a worker is still busy.

import { caseHeadline, fillCheck, side } from "./support/case.js";
import { examined, expectGrids, openPair, panel } from "./support/compare.js";
import { goToPage } from "./support/controls.js";
import { addList, button, headline, listFile, searchFor, summary } from "./support/library.js";
import { disguised, PUZZLE, STRANGER } from "./support/sudoku.js";
import { expect, test } from "./support/test.js";
import { holdWorkers } from "./support/workers.js";

async function finishBehindHelp(page, workers) {
  await goToPage(page, "Help");
  await expect(page).toHaveTitle(/^Help/);
  await workers.release();
  await page.goBack();
}

test("Back leads to a file that was read behind another page", async ({ page }) => {
  await openPair(page, PUZZLE, PUZZLE, "yes");
  await examined(page);
  const workers = await holdWorkers(page);
  await panel(page, "Suspect").getByLabel("Open").setInputFiles(listFile("theirs.txt", [STRANGER]));
  await page.getByRole("progressbar", { name: "Reading" }).waitFor();
  await finishBehindHelp(page, workers);
  await expectGrids(page, PUZZLE, STRANGER);
  await expect(page).toHaveURL(/theirs/);
});

test("Back leads to a case that was finished behind another page", async ({ page }) => {
  await page.goto("#/library?view=check");
  await fillCheck(page, listFile("Mine.txt", [PUZZLE]), listFile("Theirs.txt", [disguised(PUZZLE)]));
  const workers = await holdWorkers(page);
  await button(page, "Check").click();
  await button(page, "Cancel the check").waitFor();
  await finishBehindHelp(page, workers);
  await expect(caseHeadline(page)).toHaveText("The puzzle is a copy");
  await page.reload();
  await expect(caseHeadline(page)).toHaveText("The puzzle is a copy");
});

test("Search takes the puzzle that is still being read, and not the one before", async ({ page }) => {
  const field = page.getByLabel("Puzzle to look for");
  await page.goto("#/library");
  await addList(page, "Mine", [PUZZLE]);
  await searchFor(page, STRANGER);
  await expect(headline(page)).toHaveText(/^No match/);
  const workers = await holdWorkers(page);
  await page.getByLabel("Open a file").setInputFiles(listFile("theirs.txt", [disguised(PUZZLE)]));
  await button(page, "Search").click();
  await workers.release();
  await expect(headline(page)).toHaveText("1 match");

  await holdWorkers(page);
  await field.fill(STRANGER);
  await page.reload();
  await button(page, "Search").click();
  await expect(headline(page)).toHaveText(/^No match/);
});

test("a file that is refused during an import is still named when that has ended", async ({ page }) => {
  const addFiles = side(page, "The book").getByLabel("Add files");
  await page.goto("#/library?view=check");
  await addFiles.waitFor({ state: "attached" });
  const workers = await holdWorkers(page);
  await addFiles.setInputFiles(listFile("Part 1.txt", [PUZZLE]));
  await button(page, "Cancel").waitFor();
  await addFiles.setInputFiles(listFile("Part 2.txt", [STRANGER]));
  await workers.release();
  await expect(summary(page)).toContainText("Added 1 puzzle");
  await expect(button(page, "Cancel")).toBeHidden();
  await expect(page.getByRole("alert")).toContainText("Part 2.txt was not added");
});
