// What the user has typed or gathered in the Library's forms is neither lost nor doubled.

import { writeFileSync } from "node:fs";

import { caseHeadline, fillCheck, markAsSubmissions, openSample, rows, savedCases, side, toLibrary } from "./support/case.js";
import { drop } from "./support/controls.js";
import {
  addList, button, chooseFiles, collections, disguise, download, listFile, openCollection, patchWorkers, readDatabase, restore,
  strangers, summary, tiles,
} from "./support/library.js";
import { disguised, PUZZLE, STRANGER } from "./support/sudoku.js";
import { expect, expectAccessible, paste, test } from "./support/test.js";

const dialog = (page) => page.getByRole("dialog");
const plan = (page) => page.locator(".case-start p");
const storedCases = async (page) => Object.keys((await readDatabase(page)).records).filter((key) => key.startsWith("catalog/case/"));

/** Types into a dialog's field, reloads, and finds the text there still. */
async function typeAndReload(page, label, text) {
  const field = dialog(page).getByLabel(label, { exact: true });
  await field.fill(text);
  await page.reload();
  await expect(field).toHaveValue(text);
}

/** In a worker: once a key with this ending is written, the page hears no more until its next message. */
function holdNewsOf(ending) {
  const [put, post] = [IDBObjectStore.prototype.put, self.postMessage];
  IDBObjectStore.prototype.put = function (value, key) {
    if (key.endsWith(ending)) {
      const held = [];
      self.postMessage = (message) => held.push(message);
      self.addEventListener("message", () => held.forEach((message) => (self.postMessage = post).call(self, message)), { once: true });
    }
    return put.call(this, value, key);
  };
}

test("a collection's half-typed forms outlast a reload", async ({ page }) => {
  await page.goto("#/library");
  await addList(page, "Mine", strangers(20));
  await openCollection(page, "Mine");
  await button(page, "Next").click();
  await button(tiles(page).filter({ hasText: "Puzzle 14" }), "Edit").click();
  await typeAndReload(page, "Title", "Salt");
  await button(page, "Save").click();
  await expect(tiles(page).nth(1)).toContainText("Salt");
  await button(page, "Set details").click();
  await typeAndReload(page, "Author", "Ada");
  await button(page, "Save").click();
  await expect(tiles(page).first()).toContainText("Ada");
  await button(page, "Rename").click();
  await typeAndReload(page, "Name", "Spring");
  await button(page, "Save").click();
  await button(dialog(page), "Close").click();
  await expect(collections(page)).toHaveText(["Spring"]);

  await button(page, "Paste").click();
  await typeAndReload(page, "Name", "Autumn");
  await button(dialog(page), "Close").click();
  await chooseFiles(page, [listFile("a.txt", [PUZZLE]), listFile("b.txt", [STRANGER])]);
  await dialog(page).waitFor();
  await page.reload();
  await expect(page.getByText("reloaded before your files were added")).toBeVisible();
});

test("a case's half-typed forms outlast a reload", async ({ page }) => {
  await openSample(page);
  await button(page, "Rename").click();
  await typeAndReload(page, "Name", "Spring");
  await button(page, "Save").click();
  await expect(page.getByRole("heading", { name: "Spring" })).toBeVisible();
  await button(page, "Prepare a complaint").click();
  await button(page, "These are right").click();
  await typeAndReload(page, "Your name, or your company’s", "Ada");
  await button(dialog(page), "Close").click();
  await markAsSubmissions(page);
  await button(page, "Accept the new ones").click();
  await dialog(page).getByRole("checkbox").first().uncheck();
  await dialog(page).getByRole("combobox").selectOption({ label: "A new collection" });
  await typeAndReload(page, "Name", "Kept");
  await expect(button(page, "Accept 14 puzzles")).toBeVisible();
});

test("the choices for accepting puzzles last until they are accepted, and follow a deleted archive", async ({ page, context }) => {
  await openSample(page);
  await markAsSubmissions(page);
  await button(page, "Accept the new ones").click();
  await dialog(page).getByRole("checkbox").first().uncheck();
  await button(dialog(page), "Close").click();
  await button(page, "Accept the new ones").click();
  await expect(button(page, "Accept 14 puzzles")).toBeVisible();

  const other = await context.newPage();
  await other.goto("#/library");
  await openCollection(other, "Sample originals");
  await button(other, "Delete").click();
  await dialog(page).getByLabel("Name", { exact: true }).fill("Kept");
  await button(page, "Accept 14 puzzles").click();
  await expect(collections(other)).toHaveText(["Sample book", "Kept"]);
  await page.getByText("Added 14 puzzles to the archive.").waitFor();
  await button(page, "Accept the new ones").click();
  await expect(button(page, "Accept 1 puzzle")).toBeEnabled();
});

test("files and pastes join the book, each once, until another book is started", async ({ page }, info) => {
  const [first, addFiles] = [info.outputPath("Part 1.txt"), side(page, "Theirs").getByLabel("Add files")];
  writeFileSync(first, disguised(PUZZLE));
  await page.goto("#/check");
  await fillCheck(page, listFile("Mine.txt", [PUZZLE]), first);
  await addFiles.setInputFiles(listFile("Part 2.txt", [STRANGER]));
  await expect(plan(page)).toHaveText("2 suspects against 1 original");
  await page.reload();
  await addFiles.setInputFiles(first);
  await expect(page.getByText("“Part 1” has that already.")).toBeVisible();
  await side(page, "Theirs").getByRole("textbox").fill(strangers(1)[0]);
  await button(page, "Add these").click();
  await expect(plan(page)).toHaveText("3 suspects against 1 original");
  await expectAccessible(page);

  await button(page, "Start again").click();
  await addFiles.setInputFiles(first);
  await expect(plan(page)).toHaveText("1 suspect against 1 original");
  await expect(page.getByLabel("From your library").getByRole("option")).toHaveText(["Choose…", "Part 1 (draft)", "Part 1 (2) (draft)", "Mine"]);
});

test("a wrong file is taken out of the book, and can be given again", async ({ page }, info) => {
  const [wrong, addFiles] = [info.outputPath("Wrong.txt"), side(page, "Theirs").getByLabel("Add files")];
  writeFileSync(wrong, strangers(3).join("\n"));
  await page.goto("#/check");
  await fillCheck(page, listFile("Mine.txt", [PUZZLE]), listFile("Book.txt", [disguised(PUZZLE)]));
  await addFiles.setInputFiles(listFile("Part 2.txt", [STRANGER]));
  await expect(plan(page)).toHaveText("2 suspects against 1 original");
  for (let round = 0; round < 2; round++) {
    await addFiles.setInputFiles(wrong);
    await expect(plan(page)).toHaveText("5 suspects against 1 original");
    await page.reload();
    await button(page, "Take out the last 3 puzzles").dblclick();
    await expect(summary(page)).toContainText("Took 3 puzzles out of “Book”");
    await expect(plan(page)).toHaveText("2 suspects against 1 original");
  }
  await expect(button(page, "Take out the last puzzle")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Check").click();
  await expect(caseHeadline(page)).toHaveText("1 of 2 puzzles is a copy");
  await toLibrary(page);
  await expect(collections(page)).toHaveText(["Mine", "Book"]);
  await expect(page.getByText("Deleted")).toHaveCount(0);
});

test("a paste goes to the side that has the focus", async ({ page }) => {
  await page.goto("#/check");
  await fillCheck(page, listFile("Mine.txt", [PUZZLE]), listFile("Book.txt", [disguised(PUZZLE)]));
  await side(page, "Yours").getByRole("checkbox").focus();
  await paste(page, STRANGER);
  await expect(plan(page)).toHaveText("1 suspect against 2 originals");
});

test("a book that is dropped on the Library's first view joins no earlier one", async ({ page }) => {
  await page.goto("#/check");
  await fillCheck(page, listFile("Mine.txt", [PUZZLE]), listFile("First.txt", [disguised(PUZZLE)]));
  await toLibrary(page);
  await drop(page.getByRole("heading", { name: "Is a book copied" }), { "Second.txt": STRANGER });
  await expect(summary(page)).toContainText("Added 1 puzzle to “Second”");
  await expect(plan(page)).toHaveText("1 suspect against 1 original");
});

test("a draft is not among the originals in a new tab, nor is a book whose case is deleted for good", async ({ page, context }) => {
  await openSample(page);
  await button(page, "Delete").click();
  await page.getByRole("heading", { name: "No such case" }).waitFor();
  await toLibrary(page);
  await page.getByText(/^Deleted/).click();
  await button(page, "Delete for good").click();
  await expect.poll(() => storedCases(page)).toEqual([]);
  await page.goto("#/check");
  await side(page, "Theirs").getByLabel("Add files").setInputFiles(listFile("Theirs.txt", [STRANGER]));
  await expect(plan(page)).toHaveText("1 suspect against 60 originals");

  const other = await context.newPage();
  await other.goto("#/check");
  await expect(other.getByRole("checkbox", { name: /Sample originals/ })).toBeChecked();
  await expect(other.getByRole("checkbox", { name: /Sample book/ })).not.toBeChecked();
  await expect(other.getByRole("checkbox")).toHaveCount(2);
  await other.getByLabel("From your library").selectOption({ label: "Theirs (draft)" });
  await expect(plan(other)).toHaveText("1 suspect against 60 originals");
  await toLibrary(other);
  await expect(collections(other)).toHaveText(["Sample originals", "Sample book"]);
});

test("Check takes in typed originals beside the ticked ones, and waits for a mended submission", async ({ page }) => {
  const typed = side(page, "Theirs").getByRole("textbox");
  const damaged = disguise(STRANGER).slice(2);
  await page.goto("#/library");
  await addList(page, "Mine", [PUZZLE]);
  await page.goto("#/check");
  await side(page, "Yours").getByRole("textbox").fill(STRANGER);
  await typed.fill([disguise(PUZZLE), damaged].join("\n"));
  await button(page, "Check").click();
  await expect(summary(page)).toContainText("1 skipped");
  await expect(typed).toHaveValue(new RegExp(`^${damaged}\\s*$`));
  await typed.fill(disguise(STRANGER));
  await button(page, "Check").click();
  await expect(caseHeadline(page)).toHaveText("2 of 2 puzzles are copies", { timeout: 60_000 });
});

test("a reload just as a check is saved opens its case, and makes no second one", async ({ page, context }) => {
  await patchWorkers(context, () => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
      if (key.endsWith("/case")) self.postMessage = () => {};
      return put.call(this, value, key);
    };
  });
  await page.goto("#/check");
  await fillCheck(page, listFile("Mine.txt", [PUZZLE]), listFile("Theirs.txt", [disguised(PUZZLE)]));
  await button(page, "Check").click();
  await expect.poll(() => storedCases(page)).toHaveLength(1);
  await expect(button(page, "Cancel the check")).toBeVisible();
  await page.reload();
  await expect(caseHeadline(page)).toHaveText("The puzzle is a copy");
  expect(await storedCases(page)).toHaveLength(1);
});

test("a cancel that comes too late for a check says that its case is saved", async ({ page, context }) => {
  await patchWorkers(context, holdNewsOf, "/case");
  await page.goto("#/check");
  await fillCheck(page, listFile("Mine.txt", [PUZZLE]), listFile("Theirs.txt", [disguised(PUZZLE)]));
  await button(page, "Check").click();
  await expect.poll(() => storedCases(page)).toHaveLength(1);
  await button(page, "Cancel the check").click();
  await expect(page.getByText("The check had just ended, so its case is saved.")).toBeVisible();
  await expect(caseHeadline(page)).toHaveText("The puzzle is a copy");
});

test("a cancel that comes too late for a backup gives the file that is noted as made", async ({ page, context }) => {
  await patchWorkers(context, holdNewsOf, "catalog/backup");
  await page.goto("#/library");
  await addList(page, "Mine", [PUZZLE]);
  await button(page, "Back up").click();
  await expect.poll(async () => Object.keys((await readDatabase(page)).records)).toContain("catalog/backup");
  expect((await download(page, "Cancel")).name).toMatch(/\.samedoku$/);
  await expect(page.getByText("Last backup:")).toBeVisible();
});

test("a half-typed form comes back after another has taken its place, until it is cancelled", async ({ page }) => {
  const title = dialog(page).getByLabel("Title", { exact: true });
  const edit = (index) => button(tiles(page).nth(index), "Edit").click();
  await page.goto("#/library");
  await addList(page, "Mine", strangers(2));
  await openCollection(page, "Mine");
  await edit(0);
  await title.fill("Salt");
  await edit(1);
  await expect(title).toHaveValue("");
  await expect(page.getByText("Not saved yet")).toBeHidden();
  await drop(dialog(page), { "more.txt": PUZZLE });
  await expect(summary(page)).toContainText("Added 1 puzzle");
  await page.reload();
  await openCollection(page, "Mine");
  await edit(0);
  await expect(title).toHaveValue("Salt");
  await expect(page.getByText("Not saved yet")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Cancel").click();
  await edit(0);
  await expect(title).toHaveValue("");
});

test("a file that gave the book nothing is not taken to be in it", async ({ page }, info) => {
  const [good, bad] = [info.outputPath("Good.txt"), info.outputPath("Bad.txt")];
  writeFileSync(good, PUZZLE);
  writeFileSync(bad, STRANGER.slice(1));
  await page.goto("#/check");
  await side(page, "Theirs").getByLabel("Add files").setInputFiles([good, bad]);
  await expect(summary(page)).toContainText("Added 1 puzzle");
  await side(page, "Theirs").getByLabel("Add files").setInputFiles(bad);
  await expect(summary(page)).toContainText("nothing was added");
  await expect(summary(page)).toContainText("Bad.txt");
});

// At any moment, one of these has another date than UTC.
for (const timezoneId of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
  test.describe(`in ${timezoneId}`, () => {
    test.use({ timezoneId });

    test("a case has the user's own date", async ({ page }) => {
      const today = () => new Date().toLocaleDateString("en-GB", { dateStyle: "long", timeZone: timezoneId });
      const before = today();
      await openSample(page);
      await expect(page.getByText("Checked against “")).toContainText(new RegExp(`\\b(${before}|${today()})`));
    });
  });
}

test("accepting puzzles and noting that in their case is one step", async ({ page, context }) => {
  await openSample(page);
  await patchWorkers(context, () => {
    const put = IDBObjectStore.prototype.put;
    let last;
    IDBObjectStore.prototype.put = function (value, key) {
      if (key.endsWith("/records")) last ??= this.transaction;
      if (last && last !== this.transaction) throw new DOMException("The storage has gone.", "UnknownError");
      return put.call(this, value, key);
    };
  });
  await page.reload();
  await markAsSubmissions(page);
  await button(page, "Accept the new ones").click();
  await button(page, "Accept 15 puzzles").click();
  await expect(page.getByText("Added 15 puzzles to the archive.")).toBeVisible();
  await expect(button(page, "Accept the new ones")).toHaveCount(0);
});

test("marks made in two tabs at once are all kept", async ({ page, context }) => {
  await openSample(page);
  const other = await context.newPage();
  await other.goto(page.url());
  const mark = async (tab, numbers, name) => {
    for (const number of numbers) await button(rows(tab).nth(number), name).dispatchEvent("click");
  };
  await rows(other).first().waitFor();
  await Promise.all([mark(page, [0, 2, 4, 6], "Confirm"), mark(other, [1, 3, 5], "Dismiss")]);
  for (const tab of [page, other]) {
    await expect(button(tab, "Confirmed")).toHaveCount(4);
    await expect(button(tab, "Dismissed")).toHaveCount(3);
  }
});

test("a backup mends a damaged case", async ({ page }) => {
  await openSample(page);
  await button(rows(page).first(), "Confirm").click();
  await toLibrary(page);
  const backup = await download(page, "Back up");
  const [id] = (await storedCases(page)).map((key) => key.split("/").at(-1));
  await page.evaluate(async (key) => {
    const request = indexedDB.open("samedoku-library");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction("records", "readwrite");
    transaction.objectStore("records").put(new Uint8Array(3), key);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    request.result.close();
  }, `${id}/case`);
  await page.reload();
  await savedCases(page).click();
  await expect(page.getByRole("alert")).toContainText("damaged");
  await button(page, "Dismiss").click();
  await expect(page.getByText("It could not be opened.")).toBeVisible();
  await expect(button(page, "Delete")).toBeVisible();
  await toLibrary(page);
  await restore(page, backup);
  await summary(page).waitFor();
  await savedCases(page).click();
  await expect(button(rows(page).first(), "Confirmed")).toBeVisible();
});
