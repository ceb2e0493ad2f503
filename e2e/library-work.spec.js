// Work that must be neither lost nor doubled.

import { crc32 } from "node:zlib";

import { caseHeadline, fillCheck, markAsSubmissions, openSample, rows, savedCases, side } from "./support/case.js";
import { goToPage } from "./support/controls.js";
import {
  addList, button, chooseFiles, collections, disguise, download, headline, listFile, openCollection, patchWorkers, restore,
  searchFor, sizes, strangers, summary, tiles,
} from "./support/library.js";
import { pictureOf } from "./support/pictures.js";
import { disguised, PUZZLE, STRANGER, withCell } from "./support/sudoku.js";
import { expect, expectAccessible, paste, test } from "./support/test.js";

const grids = strangers(40);
const dialog = (page) => page.getByRole("dialog");

/** A ZIP archive that holds one file, unpacked. */
function zipped({ name, buffer }) {
  const numbers = (size, ...all) => all.map((number) => Buffer.from(new Uint32Array([number]).buffer).subarray(0, size));
  const about = [...numbers(2, 20, 0, 0, 0, 33), ...numbers(4, crc32(buffer), buffer.length, buffer.length), ...numbers(2, name.length, 0)];
  const entry = Buffer.concat([...numbers(4, 0x04034b50), ...about, Buffer.from(name), buffer]);
  const index = Buffer.concat([...numbers(4, 0x02014b50), ...numbers(2, 20), ...about, Buffer.alloc(14), Buffer.from(name)]);
  const end = [...numbers(4, 0x06054b50, 0), ...numbers(2, 1, 1), ...numbers(4, index.length, entry.length), Buffer.alloc(2)];
  return { name: "backup.zip", mimeType: "", buffer: Buffer.concat([entry, index, ...end]) };
}

async function clearStorage(page, host) {
  await page.goto("about:blank");
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.clearDataForOrigin", { origin: new URL(host.url).origin, storageTypes: "all" });
  await page.goto("#/library");
  await expect(page.getByRole("heading", { name: "Gather" })).toBeVisible();
}

test.describe("where the browser may delete its storage", () => {
  test.use({ keepsStorage: false });

  test("a paste and a review are each saved to a file, which brings them back", async ({ page, host }) => {
    await page.goto("#/library");
    await button(page, "Paste").waitFor();
    await Promise.all([page.waitForEvent("download"), paste(page, grids.slice(0, 3).join("\n"))]);
    await expect(page.getByText("your work is also in your downloads")).toBeVisible();
    await expect(page.getByText("as Safari does after seven days")).toBeVisible();
    await expectAccessible(page);

    await openSample(page);
    await rows(page).first().getByLabel("Note").fill("Only here");
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Confirm the rest").click()]);

    await clearStorage(page, host);
    await restore(page, await file.path());
    await expect(collections(page)).toContainText(["Pasted puzzles"]);
    await savedCases(page).click();
    await expect(rows(page).first().getByLabel("Note")).toHaveValue("Only here");
    await expect(button(rows(page).first(), "Confirmed")).toBeVisible();
  });
});

test("a backup inside a ZIP is restored, by either button", async ({ page, host }) => {
  await page.goto("#/library");
  await addList(page, "Mine", grids);
  const zip = zipped(await download(page, "Back up"));
  for (const give of [chooseFiles, restore]) {
    await clearStorage(page, host);
    await give(page, zip);
    await expect(summary(page)).toContainText("Restored 40 puzzles in 1 collection");
    await expect(collections(page)).toHaveText(["Mine"]);
  }
});

test("two tabs that edit one puzzle keep each other's fields", async ({ page, context }) => {
  await page.goto("#/library");
  await addList(page, "Mine", grids.slice(0, 1));
  const other = await context.newPage();
  await other.goto("#/library");
  for (const [tab, field] of [[page, "Title"], [other, "Author"]]) {
    await openCollection(tab, "Mine");
    await button(tab, "Edit").click();
    await dialog(tab).getByLabel(field, { exact: true }).fill(`My ${field}`);
  }
  for (const tab of [page, other]) {
    await button(tab, "Save").click();
    await button(tab, "Rename").waitFor();
  }
  await expect(tiles(page)).toHaveText([/My Title.*My Author/]);
});

test("a puzzle is removed once by a double click, and can be brought back", async ({ page }) => {
  await page.goto("#/library");
  await addList(page, "Mine", grids.slice(0, 3));
  await openCollection(page, "Mine");
  await button(tiles(page).first(), "Remove").dblclick();
  await expect(tiles(page)).toHaveText([/line 2/, /line 3/]);
  await expectAccessible(page);
  await button(page, "Close").click();
  await page.getByText("Deleted (1)").click();
  await button(page, "Bring back").click();
  await expect(sizes(page)).toHaveText(["2 puzzles", "1 puzzle"]);
});

test("a connection that dies, and one that fails to open, are tried again", async ({ page, context }) => {
  await page.goto("#/library");
  await addList(page, "Mine", grids);
  await patchWorkers(context, () => {
    const [open, transaction] = [IDBFactory.prototype.open, IDBDatabase.prototype.transaction];
    self.failures = 99;
    IDBFactory.prototype.open = function (...what) {
      if (self.failures-- > 0) throw new DOMException("Connection to the database server lost", "UnknownError");
      return open.apply(this, what);
    };
    IDBDatabase.prototype.transaction = function (...what) {
      self.kill = () => this.close();
      return transaction.apply(this, what);
    };
  });
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("The library did not open, and is left untouched.");
  const inWorkers = (script) => Promise.all(page.workers().map((worker) => worker.evaluate(script)));
  await inWorkers(() => (self.failures = 1));
  await button(page, "Try again").click();
  await expect(collections(page)).toHaveText(["Mine"]);
  await expect(page.getByRole("alert")).toHaveCount(0);

  await inWorkers(() => self.kill?.());
  await addList(page, "More", grids.slice(0, 2));
});

test("originals that are added later join the search and the case, whose new puzzles can be taken back", async ({ page }) => {
  await page.goto("#/check");
  await fillCheck(page, listFile("Mine.txt", grids), listFile("Book.txt", [disguise(grids[0]), disguised(PUZZLE), STRANGER]));
  await button(page, "Check").click();
  await rows(page).first().getByLabel("Note").fill("Kept");
  await markAsSubmissions(page);

  await goToPage(page, "Library");
  await page.getByRole("checkbox", { name: "Book" }).uncheck();
  await searchFor(page, PUZZLE);
  await expect(headline(page)).toHaveText("No match");
  await addList(page, "Later", [PUZZLE]);
  await expect(headline(page)).toHaveText("1 copy");

  await savedCases(page).click();
  await expect(page.getByText("“Later” was not searched.")).toBeVisible();
  await expect(button(page, "Accept the new ones")).toHaveCount(0);
  await goToPage(page, "Check");
  await side(page, "Theirs").getByLabel("From your library").selectOption({ label: "Book" });
  await button(page, "Check").click();
  await expect(caseHeadline(page)).toHaveText("2 of 3 puzzles are copies");
  await expect(rows(page).first().getByLabel("Note")).toHaveValue("Kept");

  await button(page, "Accept the new ones").click();
  await button(page, "Accept 1 puzzle").click();
  await button(page, "Take the accepted back").click();
  await expect(page.getByText("Took 1 puzzle back out of the archive.")).toBeVisible();
  await expect(button(page, "Accept the new ones")).toBeVisible();
  await goToPage(page, "Library");
  await expect(savedCases(page)).toHaveCount(1);
  await expect(sizes(page).first()).toHaveText("40 puzzles");
});

test("the sample is not offered as the archive", async ({ page }) => {
  await openSample(page);
  await markAsSubmissions(page);
  await button(page, "Accept the new ones").click();
  await expect(dialog(page).getByLabel("Name")).toHaveValue("Archive");
});

test("quick keys decide on every row, across the turn of a page", async ({ page }) => {
  await page.goto("#/check");
  await fillCheck(page, listFile("Mine.txt", grids), listFile("Book.txt", grids.slice(0, 30).map((grid) => disguise(grid))));
  await button(page, "Check").click();
  await caseHeadline(page).waitFor();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.keyboard.press("j");
  await page.keyboard.type("d".repeat(29));
  await expect(caseHeadline(page)).toHaveText("1 of 30 puzzles is a copy");
});

test("a photo that is looked for can be corrected, and the search follows", async ({ page, context }) => {
  await page.goto("#/library");
  await addList(page, "Mine", [PUZZLE, ...grids]);
  const cell = PUZZLE.search(/[1-9]/);
  await page.getByLabel("Open a file").setInputFiles(await pictureOf(context, withCell(PUZZLE, cell, ".")));
  await page.getByText("Check it against the picture", { exact: true }).click();
  await button(page, "Search").click();
  await expect(page.locator(".library-match")).toContainText("1 cell apart");
  await expectAccessible(page);
  const review = page.locator(".library-picture [tabindex='0']");
  for (let step = 0; step < 8; step++) for (const key of ["ArrowUp", "ArrowLeft"]) await review.press(key);
  for (let step = 0; step < cell; step++) await review.press("ArrowRight");
  await review.press(PUZZLE[cell]);
  await expect(page.locator(".library-match")).toContainText("Identical");
});
