// What the user does while a worker is still busy.

import { caseHeadline, fillCheck, side } from "./support/case.js";
import { examined, expectGrids, openPair, panel } from "./support/compare.js";
import { goToPage } from "./support/controls.js";
import { addList, button, headline, listFile, openCollection, searchFor, summary, tiles } from "./support/library.js";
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

test("Back leads there after a reload on the other page too", async ({ page }) => {
  await openPair(page, PUZZLE, PUZZLE, "yes");
  await examined(page);
  const workers = await holdWorkers(page);
  await panel(page, "Suspect").getByLabel("Open").setInputFiles(listFile("theirs.txt", [STRANGER]));
  await page.getByRole("progressbar", { name: "Reading" }).waitFor();
  await goToPage(page, "Help");
  await expect(page).toHaveTitle(/^Help/);
  await workers.release();
  await page.reload();
  await expect(page).toHaveTitle(/^Help/);
  await page.goBack();
  await expectGrids(page, PUZZLE, STRANGER);
});

test("Save closes only its own form, and not one that was opened meanwhile", async ({ page }) => {
  const title = page.getByLabel("Title", { exact: true });
  await page.goto("#/library");
  await addList(page, "Mine", [PUZZLE, STRANGER]);
  await openCollection(page, "Mine");
  await button(tiles(page).first(), "Edit").click();
  await title.fill("Salt");
  const workers = await holdWorkers(page);
  await button(page, "Save").click();
  await button(tiles(page).last(), "Edit").click();
  await expect(page.getByText("The details of puzzle 2")).toBeVisible();
  await title.fill("Pepper");
  await workers.release();
  await expect(tiles(page).first()).toContainText("Salt");
  await expect(title).toHaveValue("Pepper");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true });

  test("no photo is taken that an import under way would turn away", async ({ page }) => {
    const camera = side(page, "The book").getByLabel("Take a photo");
    await page.goto("#/library?view=check");
    await expect(camera).toBeEnabled();
    const workers = await holdWorkers(page);
    await side(page, "The book").getByLabel("Add files").setInputFiles(listFile("Part 1.txt", [PUZZLE]));
    await expect(camera).toBeDisabled();
    await workers.release();
    await expect(camera).toBeEnabled();
  });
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
