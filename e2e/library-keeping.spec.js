// The Library loses nothing, doubles nothing, and says nothing that is no longer true.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

import {
  addList, audit, button, chooseFiles, collections, disguise, download, dropFolder, fixture, headline, listFile, matches, openCollection,
  restore, searchFor, setWithin, sizes, strangers, summary, tiles,
} from "./support/library.js";
import { expect, expectAccessible, test } from "./support/test.js";

const grids = strangers(40);
const dialog = (page) => page.getByRole("dialog");

test.beforeEach(({ page }) => page.goto("#/library"));

test("a reload keeps a search's choices, and an audit with its page", async ({ page }) => {
  await addList(page, "Twice", [...grids.slice(0, 15), ...grids.slice(0, 15)]);
  await addList(page, "Other", grids);
  await page.getByRole("checkbox", { name: "Other" }).uncheck();
  await setWithin(page, 2);
  await page.getByLabel("Or with the same solution").uncheck();
  await searchFor(page, disguise(grids[3], 1));
  await expect(headline(page)).toHaveText("2 matches");
  await page.reload();
  await expect(headline(page)).toHaveText("2 matches");
  await expect(page.getByLabel("Within")).toHaveValue("2");
  await expect(page.getByRole("group", { name: "Look in" }).getByRole("checkbox", { checked: true })).toHaveAccessibleName("Twice");

  await audit(page, "Twice");
  await button(page, "Next").click();
  await expect(page.getByText("11–15 of 15")).toBeVisible();
  await page.getByRole("link", { name: "Help" }).click();
  await page.reload();
  await page.getByRole("link", { name: "Library", exact: true }).first().click();
  await expect(headline(page)).toHaveText("15 matches in 15 families");
  await expect(page.getByText("11–15 of 15")).toBeVisible();
});

test("after Find copies and a reload, or in a new tab, a puzzle is no match for itself", async ({ page, context }) => {
  await addList(page, "Mine", [...grids.slice(0, 3), disguise(grids[0])]);
  await openCollection(page, "Mine");
  await button(page, "Find copies").first().click();
  await expect(matches(page)).toHaveText([/^Similar/]);
  await page.reload();
  const other = await context.newPage();
  await other.goto(page.url());
  for (const tab of [page, other]) await expect(matches(tab)).toHaveText([/^Similar/]);
});

test("the form and open results follow added files and a rename", async ({ page }) => {
  await addList(page, "First", [grids[0], grids[0]]);
  await addList(page, "Second", grids);
  await audit(page, "First");
  await expect(headline(page)).toHaveText("1 match in 1 family");
  await openCollection(page, "First");
  await chooseFiles(page, listFile("more.txt", [grids[0]]));
  await expect(headline(page)).toHaveText("3 matches in 1 family");
  await expect(page.getByLabel(/^Look for repeats/).locator(":checked")).toHaveText("First");

  await openCollection(page, "First");
  await button(page, "Rename").click();
  await page.keyboard.type("Best\n");
  await expect(page.getByRole("dialog", { name: "Best" })).toBeVisible();
  await button(page, "Close").click();
  await expect(matches(page).first()).toContainText("Best: First.txt, line 1");
  await expect(page.getByText("“First”")).toHaveCount(0);
});

test("a restore knows an older and a newer state of a collection, and says so", async ({ page, browser, host }) => {
  await addList(page, "Mine", grids.slice(0, 5));
  await expect(page.getByText("No backup has been made")).toBeVisible();
  const older = await download(page, "Back up");
  await expect(page.getByText(/^Last backup: \d{4}-\d\d-\d\d\.$/)).toBeVisible();
  await openCollection(page, "Mine");
  await chooseFiles(page, listFile("more.txt", grids.slice(5, 8)));
  await expect(page.getByText("The library has changed since.")).toBeVisible();
  const newer = await download(page, "Back up");

  await restore(page, older);
  await expect(summary(page)).toContainText("“Mine” is newer here than in the backup");
  const elsewhere = await browser.newPage();
  await elsewhere.goto(`${host.url}#/library`);
  await restore(elsewhere, [{ ...older, name: "older.samedoku" }, newer]);
  await expect(summary(elsewhere)).toContainText("“Mine” is newer in the backup: 3 puzzles were added.");
  for (const tab of [page, elsewhere]) await expect(sizes(tab)).toHaveText(["8 puzzles"]);
  await elsewhere.close();
});

test("a backup among added files is restored, and a damaged one is named", async ({ page }) => {
  const backup = { name: "old.samedoku", mimeType: "", buffer: readFileSync(fixture("library-1.samedoku")) };
  await chooseFiles(page, [backup, listFile("New.txt", grids.slice(20)), { ...backup, name: "cut.samedoku", buffer: backup.buffer.subarray(0, 99) }]);
  await expect(collections(page)).toHaveText(["New", "Sample", "Café"]);
  await expect(summary(page)).toContainText("old.samedoku: Restored 33 puzzles in 2 collections.");
  await expect(summary(page).getByRole("listitem")).toHaveText([/^cut\.samedoku: This backup is damaged/]);
});

test("a double click on Delete deletes once, and that is undone, after a reload too", async ({ page }) => {
  await addList(page, "Mine", grids);
  await openCollection(page, "Mine");
  await button(page, "Delete").dblclick();
  await expect(page.getByText("Deleted “Mine”.")).toBeVisible();
  await expect(summary(page)).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "Undo").click();
  await expect(sizes(page)).toHaveText(["40 puzzles"]);
  await expect(page.getByText("Deleted")).toHaveCount(0);

  await openCollection(page, "Mine");
  await button(page, "Delete").click();
  await expect(collections(page)).toHaveCount(0);
  await page.reload();
  await page.getByText("Deleted (1)").click();
  await button(page, "Bring back").click();
  await expect(sizes(page)).toHaveText(["40 puzzles"]);
});

test("a double click adds the sample once, and a paste once", async ({ page }) => {
  await button(page, "Try a sample collection").dblclick();
  await expect(headline(page)).toContainText("families");
  await button(page, "Paste").click();
  await page.getByLabel(/^Puzzles/).fill(grids[0]);
  await button(page, "Add to the library").dblclick();
  await expect(summary(page)).toContainText("Added 1 puzzle");
  await expect(collections(page)).toHaveText(["Sample", "Pasted puzzles"]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("over quota, Delete works and takes the message along", async ({ page, context, host }) => {
  const session = await context.newCDPSession(page);
  const setQuota = (quotaSize) => session.send("Storage.overrideQuotaForOrigin", { origin: new URL(host.url).origin, quotaSize });
  // Chromium looks at a lowered quota only when the room that it last saw is used up.
  await setQuota(500_000);
  await addList(page, "Mine", grids);
  await setQuota(1);
  await chooseFiles(page, listFile("Large.txt", strangers(30_000, 2)));
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await openCollection(page, "Mine");
  await button(page, "Rename").click();
  await page.keyboard.type("No room\n");
  await expect(dialog(page).getByRole("alert")).toContainText("storage is full");
  await button(page, "Cancel").click();
  await button(page, "Delete").click();
  await page.getByText("Deleted (1)").click();
  await button(page, "Delete for good").click();
  await expect(page.getByText("Deleted")).toHaveCount(0);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the paste box keeps only what was skipped, through a reload, and mending doubles nothing", async ({ page }) => {
  const box = page.getByLabel(/^Puzzles/);
  await button(page, "Paste").click();
  await box.fill([grids[0], grids[1].slice(1), grids[2]].join("\n"));
  await button(page, "Add to the library").click();
  await button(page, "Mend what was skipped").click();
  await expect(box).toHaveValue(grids[1].slice(1));
  await page.reload();
  await expect(box).toHaveValue(grids[1].slice(1));
  await box.fill(grids[1]);
  await button(page, "Add to the library").click();
  await expect(sizes(page)).toHaveText(["3 puzzles"]);

  await openCollection(page, "Pasted puzzles");
  await button(dialog(page), "Paste").click();
  await expect(box).toBeFocused();
  await box.fill(grids[3]);
  await expectAccessible(page);
  await button(page, "Add to the library").click();
  await expect(sizes(page)).toHaveText(["4 puzzles"]);
});

test("details are set for a collection and for one puzzle, and the filter finds them", async ({ page }) => {
  await addList(page, "Mine", strangers(200));
  await openCollection(page, "Mine");
  await button(page, "Set details").click();
  await page.keyboard.type("Setter A");
  await page.keyboard.press("Tab");
  await page.keyboard.type("2020-01-02\n");
  await expect(tiles(page).nth(1)).toContainText("Puzzle 2Setter A2020-01-02");
  await button(page, "Edit").nth(1).click();
  await expect(page.getByLabel("Title", { exact: true })).toBeFocused();
  await page.getByLabel("Title", { exact: true }).fill("Étoile");
  await expectAccessible(page);
  await button(page, "Save").click();
  await expect(button(page, "Edit").nth(1)).toBeFocused();

  await page.reload();
  for (const [words, tile] of [["étoile", /ÉtoileSetter A/], ["Puzzle 163", /Puzzle 163/]]) {
    await page.getByRole("searchbox").fill(words);
    await expect(tiles(page)).toHaveText([tile]);
  }
});

test("files of one name are told apart by their folders", async ({ page }, { outputDir }) => {
  for (const [n, folder] of ["spring", "winter"].entries()) {
    mkdirSync(`${outputDir}/books/${folder}`, { recursive: true });
    writeFileSync(`${outputDir}/books/${folder}/list.txt`, grids[n]);
  }
  await dropFolder(page, `${outputDir}/books`);
  await button(page, "Add as one collection").click();
  await openCollection(page, "books");
  await expect(tiles(page)).toHaveCount(2);
  for (const folder of ["spring", "winter"]) await expect(dialog(page)).toContainText(`books/${folder}/list.txt, line 1`);
});

test("a collection is exported without its repeats, and overlaps are counted and listed", async ({ page }) => {
  await addList(page, "Mine", [...grids.slice(0, 3), disguise(grids[1])]);
  await addList(page, "Theirs", [disguise(grids[1]), ...grids.slice(10, 19)]);
  await openCollection(page, "Mine");
  const rows = String((await download(page, "Export without repeats")).buffer).trim().split("\r\n");
  expect(rows.slice(1).map((row) => row.split(",")[0])).toEqual(grids.slice(0, 3));
  await expect(dialog(page)).toContainText("Exported 3 puzzles, and left out 1 repeat");
  await button(page, "Close").click();

  await page.getByRole("link", { name: "Overlaps" }).click();
  await page.reload();
  await expect(page.locator(".library-overlap p")).toHaveText(["2 of 4 puzzles (50%) are also in Theirs", "1 of 10 puzzles (10%) is also in Mine"]);
  await expectAccessible(page);
  await page.getByRole("link", { name: /^List the puzzles/ }).click();
  await expect(headline(page)).toHaveText("2 matches");
});

test("a newcomer is told of public collections, and can add one there", async ({ page }) => {
  await page.getByRole("link", { name: "Find public collections" }).click();
  await expect(page.getByRole("heading", { name: "Sudoku Exchange puzzle bank" })).toBeVisible();
  await expectAccessible(page);
  await chooseFiles(page, listFile("easy.txt", grids));
  await expect(summary(page)).toContainText("Added 40 puzzles");
  await page.getByRole("link", { name: "Back to the library" }).click();
  await expect(collections(page)).toHaveText(["easy"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("Next in a collection starts at the top, and a double tap on Delete can be undone", async ({ page }) => {
    await addList(page, "Mine", grids);
    await openCollection(page, "Mine");
    await button(page, "Next").tap();
    await expect(tiles(page).first()).toContainText("Puzzle 13");
    await expect(tiles(page).first()).toBeInViewport();

    await button(page, "Delete").scrollIntoViewIfNeeded();
    const { x, y } = await button(page, "Delete").boundingBox();
    for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + 9, y + 9);
    await expect(button(page, "Undo")).toBeInViewport();
    await button(page, "Undo").tap();
    await expect(collections(page)).toHaveText(["Mine"]);
  });
});

test("a doubtful puzzle is corrected against its picture, and stays so", async ({ page }) => {
  await restore(page, fixture("library-2.samedoku"));
  await openCollection(page, "Every kind");
  await button(page, "Check 1 doubtful puzzle").click();
  await page.getByRole("application").press("9");
  await button(page, "All cells match the picture").click();
  await expect(dialog(page)).toContainText("0 puzzles ask for a look");
  await button(page, "Done").click();
  await expect(dialog(page)).toHaveCount(0);
  await page.reload();
  await openCollection(page, "Every kind");
  await expect(tiles(page).nth(1)).toContainText("Read from a picture, and checked");
  await expect(tiles(page).nth(1).getByRole("img")).toHaveAttribute("data-grid", /^9/);
});

test("the search for a stored puzzle's copies follows a correction of it", async ({ page }) => {
  await restore(page, fixture("library-2.samedoku"));
  await openCollection(page, "Every kind");
  const misread = await tiles(page).nth(1).getByRole("img").getAttribute("data-grid");
  await button(dialog(page), "Close").click();
  await addList(page, "Theirs", [`9${misread.slice(1)}`]);
  await openCollection(page, "Every kind");
  await button(tiles(page).nth(1), "Find copies").click();
  const finding = matches(page).filter({ hasText: "Theirs" }).locator(".library-finding strong");
  await expect(finding).toContainText("1 cell");

  await openCollection(page, "Every kind");
  await button(page, "Check 1 doubtful puzzle").click();
  await page.getByRole("application").press("9");
  await button(dialog(page), "Close").click();
  await expect(finding).toHaveText("Identical");
  await expect(page.getByLabel("Puzzle to look for")).toHaveValue(/^9/);
  await page.reload();
  await expect(finding).toHaveText("Identical");
});
