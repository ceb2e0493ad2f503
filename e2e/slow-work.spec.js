// What the user does while a worker is still busy.

import { caseHeadline, fillCheck, side } from "./support/case.js";
import * as chessman from "./support/chessman.js";
import { cell, examined, expectGrids, openPair, panel } from "./support/compare.js";
import { goToPage } from "./support/controls.js";
import { addList, button, headline, listFile, openCollection, searchFor, summary, tiles } from "./support/library.js";
import { pictureOf } from "./support/pictures.js";
import { disguised, PUZZLE, STRANGER, withCell } from "./support/sudoku.js";
import { expect, paste, test } from "./support/test.js";
import { holdWorkers } from "./support/workers.js";

/** Gives Suspect a file whose reading waits for the workers that this returns. */
async function beginSlowReading(page) {
  await openPair(page, PUZZLE, PUZZLE, "yes");
  await examined(page);
  const workers = await holdWorkers(page);
  await panel(page, "Suspect").getByLabel("Open").setInputFiles(listFile("theirs.txt", [STRANGER]));
  await page.getByRole("progressbar", { name: "Reading" }).waitFor();
  return workers;
}

async function finishBehindHelp(page, workers) {
  await goToPage(page, "Help");
  await expect(page).toHaveTitle(/^Help/);
  await workers.release();
  await page.goBack();
}

test("Back leads to a file that was read behind another page", async ({ page }) => {
  const workers = await beginSlowReading(page);
  await finishBehindHelp(page, workers);
  await expectGrids(page, PUZZLE, STRANGER);
  await expect(page).toHaveURL(/theirs/);
});

test("Back leads to a case that was finished behind another page", async ({ page }) => {
  await page.goto("#/check");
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
  const workers = await beginSlowReading(page);
  await goToPage(page, "Help");
  await expect(page).toHaveTitle(/^Help/);
  await workers.release();
  await page.reload();
  await expect(page).toHaveTitle(/^Help/);
  await page.goBack();
  await expectGrids(page, PUZZLE, STRANGER);
});

test("a reload that overtakes the new address still leads to the finished case", async ({ page }) => {
  await page.goto("#/check");
  await fillCheck(page, listFile("Mine.txt", [PUZZLE]), listFile("Theirs.txt", [disguised(PUZZLE)]));
  await button(page, "Check").click();
  await expect(page).toHaveURL(/case=/);
  // Chromium then loads the address before, and forgets the entry's state.
  await page.addInitScript(() => history.replaceState(null, "", "#/check"));
  await page.reload();
  await expect(caseHeadline(page)).toHaveText("The puzzle is a copy");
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

  test("a photo that is taken during an import joins the book after it", async ({ page, context }) => {
    const photo = await pictureOf(context, STRANGER);
    const camera = side(page, "Theirs").getByLabel("Take a photo");
    await page.goto("#/check");
    await expect(camera).toBeEnabled();
    const workers = await holdWorkers(page);
    await side(page, "Theirs").getByLabel("Add files").setInputFiles(listFile("Part 1.txt", [PUZZLE]));
    await camera.setInputFiles(photo);
    await expect(page.getByText("Next in line:")).toContainText(photo.name);
    await workers.release();
    await expect(summary(page).getByRole("heading")).toContainText("Added 1 puzzle to “Part 1”");
    await expect(summary(page)).toContainText("Before that: Added 1 puzzle");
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
  await expect(headline(page)).toHaveText("1 copy");

  await holdWorkers(page);
  await field.fill(STRANGER);
  await page.reload();
  await button(page, "Search").click();
  await expect(headline(page)).toHaveText(/^No match/);
});

test("files that come during an import wait their turn, and then go where they were aimed", async ({ page }) => {
  const addFiles = (name) => side(page, name).getByLabel("Add files");
  await page.goto("#/check");
  await addFiles("Yours").waitFor({ state: "attached" });
  const workers = await holdWorkers(page);
  await addFiles("Yours").setInputFiles(listFile("Mine.txt", [PUZZLE, STRANGER.slice(2)]));
  await button(page, "Cancel").waitFor();
  await addFiles("Theirs").setInputFiles(listFile("Part 1.txt", [PUZZLE]));
  await addFiles("Theirs").setInputFiles(listFile("Part 2.txt", [STRANGER]));
  await expect(page.getByText("Next in line:")).toHaveText([/Part 1.txt/, /Part 2.txt/]);
  await workers.release();
  await expect(page.getByText("2 suspects against 1 original")).toBeVisible();
  await expect(summary(page).getByRole("heading")).toContainText("Added 1 puzzle to “Part 1”");
  await expect(summary(page).getByRole("listitem")).toHaveText([/^Mine\.txt, line 2/]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a reload names the file that was still being read, also behind the paste box", async ({ page }) => {
  await openPair(page, PUZZLE, PUZZLE, "yes");
  await holdWorkers(page);
  await panel(page, "Suspect").getByLabel("Open").setInputFiles(listFile("theirs.txt", [STRANGER]));
  await button(panel(page, "Original"), "Paste").click();
  await page.reload();
  await button(page.getByRole("dialog"), "Close").click();
  await expect(page.getByRole("note")).toContainText("theirs.txt was not loaded, since the page was reloaded first");
  await expectGrids(page, PUZZLE, PUZZLE);
});

test("a reload names the strips that were still being read", async ({ page }) => {
  await chessman.open(page, "**", "..*", "yes");
  await holdWorkers(page);
  await paste(page, chessman.strip("*"));
  await expect(page.getByTestId("verdict")).not.toHaveAttribute("data-answer");
  await page.reload();
  await expect(page.getByRole("note")).toContainText("The paste was not loaded, since the page was reloaded first");
});

test("a paste that arrives late leaves what the user has gone on to write", async ({ page }) => {
  const box = page.getByRole("dialog").getByRole("textbox");
  const writeWhileReading = async (text, opener) => {
    const workers = await holdWorkers(page);
    await paste(page, text);
    await opener.click();
    await box.fill("half a thought");
    await workers.release();
  };
  await openPair(page, PUZZLE, PUZZLE, "yes");
  await examined(page);
  await cell(page, "Suspect", 0).click();
  await writeWhileReading(STRANGER, button(panel(page, "Suspect"), "Paste"));
  await expectGrids(page, PUZZLE, STRANGER);
  await expect(box).toHaveValue("half a thought");

  await chessman.open(page, "**", "..*", "yes");
  await writeWhileReading(chessman.strip("*"), button(page, "Paste text…"));
  await expect(page).toHaveURL(/from=%2A0/);
  await expect(box).toHaveValue("half a thought");
});

test("a paste that arrives late leaves the focus where the user has put it", async ({ page }) => {
  const title = page.getByRole("group", { name: "Original" }).getByLabel("Title");
  await openPair(page, PUZZLE, PUZZLE, "yes");
  await examined(page);
  const workers = await holdWorkers(page);
  await cell(page, "Original", 0).click();
  await paste(page, STRANGER);
  await title.click();
  await workers.release();
  await expectGrids(page, STRANGER, PUZZLE);
  await page.keyboard.type("Mine");
  await expect(title).toHaveValue("Mine");
});

test("no grid is called unchanged once a later paste has changed it", async ({ page }) => {
  await openPair(page, PUZZLE, PUZZLE, "yes");
  await examined(page);
  const workers = await holdWorkers(page);
  await paste(page, withCell(STRANGER, 20, "§"));
  await paste(page, STRANGER);
  await workers.release();
  await expectGrids(page, STRANGER, PUZZLE);
  await expect(page.getByRole("alert")).toContainText("The paste was not loaded");
  await expect(page.getByRole("alert")).not.toContainText("unchanged");
});
