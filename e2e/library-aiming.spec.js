// What is pasted or dropped in the Library goes where it was aimed, and goes there once.

import { caseHeadline, fillCheck, side } from "./support/case.js";
import { drop } from "./support/controls.js";
import { button, chooseFiles, collections, listFile, openCollection, sizes, strangers, summary } from "./support/library.js";
import { expect, paste, test } from "./support/test.js";
import { holdWorkers } from "./support/workers.js";

const grids = strangers(6);
const dialog = (page) => page.getByRole("dialog");
const box = (page) => dialog(page).getByLabel(/^Puzzles/);

test("a file that is dropped on a dialog goes where that adds to", async ({ page }) => {
  await page.goto("#/library");
  await chooseFiles(page, [listFile("a.txt", [grids[0]]), listFile("b.txt", [grids[1]])]);
  await drop(dialog(page), { "c.txt": grids[2] });
  await expect(page.getByRole("dialog", { name: "Add 3 files" })).toBeVisible();
  await button(page, "Add as one collection").click();
  await openCollection(page, "My puzzles");
  await button(dialog(page), "Paste").click();
  await box(page).waitFor();
  await drop(dialog(page), { "d.txt": grids[3] });
  await expect(sizes(page)).toHaveText(["4 puzzles"]);
});

test("the name that was typed for a paste lasts until that is added", async ({ page }) => {
  const name = dialog(page).getByLabel("Name");
  await page.goto("#/library");
  await button(page, "Paste").click();
  await box(page).fill(grids[0].slice(1));
  await name.fill("Spring");
  await button(page, "Add to the library").click();
  await button(page, "Mend what was skipped").click();
  await box(page).fill(grids[0]);
  await button(page, "Add to the library").click();
  await expect(collections(page)).toHaveText(["Spring"]);
  await button(page, "Paste").click();
  await expect(name).toHaveValue("Pasted puzzles");
});

test("a paste that a book turns away is not doubled by the second try", async ({ page }) => {
  const addFiles = side(page, "Theirs").getByLabel("Add files");
  await page.goto("#/check");
  await addFiles.waitFor({ state: "attached" });
  const workers = await holdWorkers(page);
  await addFiles.setInputFiles(listFile("Book.txt", [grids[0]]));
  await button(page, "Cancel").waitFor();
  await paste(page, grids[1]);
  await expect(page.getByRole("alert")).toContainText("Your paste was not added");
  await workers.release();
  await expect(button(page, "Check")).toBeEnabled();
  await paste(page, grids[1]);
  await expect(side(page, "Theirs").getByRole("textbox")).toHaveValue("");
  await expect(summary(page)).toContainText("Added 1 puzzle to “Book”");
});

test("a book that is being gathered outlasts a look at the sample case", async ({ page }) => {
  await page.goto("#/check");
  await fillCheck(page, listFile("Mine.txt", [grids[0]]), listFile("Book.txt", [grids[1]]));
  await button(page, "See a sample case").click();
  await caseHeadline(page).waitFor();
  await page.goto("#/check");
  await side(page, "Theirs").getByLabel("Add files").setInputFiles(listFile("More.txt", [grids[2]]));
  await expect(summary(page)).toContainText("Added 1 puzzle to “Book”");
});
