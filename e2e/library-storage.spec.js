import { readFileSync } from "node:fs";

import { rows, savedCases } from "./support/case.js";
import { drop, goToPage } from "./support/controls.js";
import {
  addList, audit, button, chooseFiles, collections, disguise, download, fixture, headline, listFile, matches, openCollection,
  patchWorkers, readDatabase, restore, searchFor, strangers, summary, writeDatabase,
} from "./support/library.js";
import { expect, expectAccessible, paste, test } from "./support/test.js";

const grids = strangers(20);
const large = listFile("Large.txt", strangers(30_000, 2));

async function openTab(context) {
  const page = await context.newPage();
  await page.goto("#/library");
  return page;
}

/** The stored records, without the keys that are filled in in the background, and the last backup’s date. */
async function stored(page) {
  const { records } = await readDatabase(page);
  return Object.entries(records).filter(([key]) => !key.endsWith("/solutions") && key !== "catalog/backup");
}

async function startWithOneCollection(page) {
  await page.goto("#/library");
  await addList(page, "Mine", grids);
  return stored(page);
}

async function expectWhole(page, before) {
  await page.reload();
  await expect(collections(page)).toHaveText(["Mine"]);
  expect(await stored(page)).toEqual(before);
  await searchFor(page, disguise(grids[7]));
  await expect(headline(page)).toHaveText("1 copy");
}

/** In a worker: a file's second megabyte waits for `self.resume()`. */
function holdReading() {
  const [read, resumed] = [Blob.prototype.arrayBuffer, new Promise((resolve) => (self.resume = resolve))];
  let pieces = 0;
  Blob.prototype.arrayBuffer = async function () {
    if (this.size === 2 ** 20 && ++pieces === 2) await resumed;
    return read.call(this);
  };
}

/** In a worker: a transaction never ends once it has written a fourth chunk. */
function holdSaving() {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (value, key) {
    const keepBusy = () => (this.count("").onsuccess = keepBusy);
    const request = put.call(this, value, key);
    if (key.endsWith("/3/records")) {
      request.onsuccess = () => console.log("written");
      keepBusy();
    }
    return request;
  };
}

const resume = (page) => Promise.all(page.workers().map((worker) => worker.evaluate(() => self.resume())));

async function visitHelp(page) {
  await goToPage(page, "Help");
  await collections(page).waitFor({ state: "detached" });
}

test("a tab closed in the middle of saving leaves the library whole", async ({ page, context }) => {
  await patchWorkers(context, holdSaving);
  const before = await startWithOneCollection(page);
  await Promise.all([page.waitForEvent("console", (message) => message.text() === "written"), chooseFiles(page, large)]);
  await expect(page.getByRole("progressbar", { name: "Saving" })).toBeVisible();
  await page.close();
  await expectWhole(await openTab(context), before);
});

test("a cancelled import leaves the library whole", async ({ page, context }) => {
  await patchWorkers(context, holdReading);
  const before = await startWithOneCollection(page);
  await chooseFiles(page, large);
  await expectAccessible(page);
  await button(page, "Cancel").click();
  await resume(page);
  await expect(page.getByRole("alert")).toContainText("The import was cancelled. The library is as it was.");
  await expectWhole(page, before);
});

test("a full quota is reported, and leaves the library whole", async ({ page, context, host }) => {
  const session = await context.newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(host.url).origin, quotaSize: 500_000 });
  const before = await startWithOneCollection(page);
  await chooseFiles(page, large);
  await expect(page.getByRole("alert")).toContainText(/storage is full.*The library is as it was/);
  await expectAccessible(page);
  await expectWhole(page, before);
});

test("an import that fails behind another page says so on the return, once", async ({ page, context, host }) => {
  await patchWorkers(context, holdReading);
  await page.addInitScript(() => {
    self.Worker = class extends Worker {
      constructor(...script) {
        super(...script);
        this.addEventListener("message", ({ data }) => (self.hasHeardOfFullStorage ||= JSON.stringify(data).includes("storage is full")));
      }
    };
  });
  const session = await context.newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(host.url).origin, quotaSize: 500_000 });
  await startWithOneCollection(page);
  await chooseFiles(page, large);
  await button(page, "Cancel").waitFor();
  await visitHelp(page);
  await Promise.all([page.waitForFunction(() => self.hasHeardOfFullStorage), resume(page)]);
  await page.goBack();
  await expect(page.getByRole("alert")).toContainText(/storage is full.*The library is as it was/);
  await visitHelp(page);
  await page.goBack();
  await expect(collections(page)).toHaveText(["Mine"]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("two tabs see each other's changes, and neither loses any", async ({ page, context }) => {
  await patchWorkers(context, holdReading);
  await startWithOneCollection(page);
  await chooseFiles(page, large);
  const other = await openTab(context);
  await addList(other, "Theirs", grids.slice(0, 5));
  await resume(page);
  for (const tab of [page, other]) await expect(collections(tab)).toHaveText(["Mine", "Theirs", "Large"]);

  await searchFor(page, grids[1]);
  await expect(headline(page)).toHaveText("2 copies");
  await openCollection(other, "Theirs");
  await button(other, "Delete").click();
  await other.getByText("Deleted (1)").click();
  await button(other, "Delete for good").click();
  await expect(collections(page)).toHaveText(["Mine", "Large"]);
  await expect(matches(page)).toHaveCount(0);
  await expect(other.getByText("Deleted")).toHaveCount(0);
  const ids = Object.keys((await readDatabase(page)).records).filter((key) => !key.startsWith("catalog")).map((key) => key.split("/")[0]);
  expect(new Set(ids).size).toBe(2);
});

test.describe("while the worker cannot be fetched", () => {
  test.beforeEach(async ({ page, context, expectedErrors }) => {
    expectedErrors.push(/ERR_FAILED|Failed to fetch|importScripts/);
    await context.route(/heavy/, (route) => route.abort());
    await page.goto("#/library");
    await button(page, "Retry").waitFor();
  });

  test("a paste is said to be unread, after Retry too, until it is given again", async ({ page, context }) => {
    const unread = page.getByText("What you pasted or dropped was not read");
    await paste(page, grids.join("\n"));
    await expect(unread).toBeVisible();
    await context.unroute(/heavy/);
    await button(page, "Retry").click();
    await button(page, "Try a sample collection").waitFor();
    await expect(unread).toBeVisible();
    await paste(page, grids.join("\n"));
    await expect(summary(page)).toContainText("Added 20 puzzles");
    await expect(unread).toHaveCount(0);
  });

  test("a drop that brings the worker after all opens the library, which then follows other tabs", async ({ page, context }) => {
    await context.unroute(/heavy/);
    await drop(page.getByRole("main"), { "Mine.txt": grids.join("\n") });
    await expect(summary(page)).toContainText("Added 20 puzzles");
    await addList(await openTab(context), "Theirs", grids);
    await expect(collections(page)).toHaveText(["Mine", "Theirs"]);
  });
});

test("persistent storage is asked for after an import, and the space used is shown", async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persisted = async () => false));
  await startWithOneCollection(page);
  await expect(page.getByText("About 2 KB in this browser, which has promised to keep it.")).toBeVisible();
  await page.reload();
  await expect(page.getByText("which may clear it")).toBeVisible();
});

test("a backup restores everything in another browser, once", async ({ page, browser, host }) => {
  await startWithOneCollection(page);
  await addList(page, "More", strangers(5000, 3));
  const backup = await download(page, "Back up");

  const elsewhere = await browser.newPage();
  await elsewhere.goto(`${host.url}#/library`);
  await restore(elsewhere, backup);
  await expect(summary(elsewhere)).toContainText("Restored 5,020 puzzles in 2 collections");
  expect(await stored(elsewhere)).toEqual(await stored(page));
  await chooseFiles(elsewhere, backup);
  await expect(summary(elsewhere)).toContainText("already holds all of this backup");
  await elsewhere.close();
});

test("a damaged backup, or a newer one, is refused and changes nothing", async ({ page }) => {
  const before = await startWithOneCollection(page);
  const sound = readFileSync(fixture("library-1.samedoku"));
  const changed = (place, byte) => Buffer.from(sound).fill(byte, place, place + 1);
  for (const [buffer, message] of [
    [changed(sound.length - 40, 0xff), "damaged: a checksum does not match"],
    [sound.subarray(0, -1), "damaged: it is cut short"],
    [changed(24, 4), "from a newer Samedoku"],
    [large.buffer, "not a Samedoku backup"],
  ]) {
    await restore(page, { name: "backup", mimeType: "", buffer });
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await expectWhole(page, before);
});

const storedFixture = () => JSON.parse(readFileSync(fixture("library-1.json"), "utf8"));

async function openStored(page, dump) {
  await page.goto("#/help");
  await writeDatabase(page, dump);
  await page.goto("#/library");
}

for (const [kind, open] of [
  ["stored library", (page) => openStored(page, storedFixture())],
  ["backup", (page) => page.goto("#/library").then(() => restore(page, fixture("library-1.samedoku")))],
]) {
  test(`a ${kind} of format 1 still opens`, async ({ page }) => {
    await open(page);
    await expect(collections(page)).toHaveText(["Sample", "Café"]);
    await audit(page, "Sample");
    await expect(headline(page)).toHaveText("6 matches in 4 families");
    await expect(matches(page).last()).toContainText(/Same solution.*Harbour Wall.*Setter A2022-05-15/);
    await searchFor(page, grids[2]);
    await expect(matches(page)).toContainText("Café.txt, line 3");
  });
}

test("a stored library of format 2 opens, and holds all of its backup", async ({ page }) => {
  await openStored(page, JSON.parse(readFileSync(fixture("library-2.json"), "utf8")));
  await expect(collections(page)).toHaveText(["Sample", "Café", "Every kind"]);
  await restore(page, fixture("library-2.samedoku"));
  await expect(summary(page)).toContainText("already holds all of this backup");
  await button(page, "Dismiss").click();
  await openCollection(page, "Every kind");
  await expect(button(page, "Check 1 doubtful puzzle")).toBeVisible();
});

for (const [kind, open] of [
  ["stored library", (page) => openStored(page, JSON.parse(readFileSync(fixture("cases-2.json"), "utf8")))],
  ["backup", (page) => page.goto("#/library").then(() => restore(page, fixture("cases-2.samedoku")))],
]) {
  test(`a case in a ${kind} of format 2 opens, and gives its dossier with the picture`, async ({ page }) => {
    await open(page);
    await savedCases(page).filter({ hasText: "Killer and photo" }).click();
    await expect(rows(page)).toContainText(["The same puzzle, disguised", "A near copy, 2 clues apart"]);
    const dossier = (await download(page, "Save the dossier")).buffer.toString();
    for (const part of ["2 of 3 puzzles are copies", "data:image/jpeg;base64,", "Killer cage"]) expect(dossier).toContain(part);
  });
}

for (const [kind, open] of [
  ["stored library", (page) => openStored(page, JSON.parse(readFileSync(fixture("cases-3.json"), "utf8")))],
  ["backup", (page) => page.goto("#/library").then(() => restore(page, fixture("cases-3.samedoku")))],
]) {
  test(`a case in a ${kind} of format 3 opens, and gives its dossier with its books`, async ({ page }) => {
    await open(page);
    await expect(savedCases(page)).toHaveCount(2);
    await savedCases(page).filter({ hasText: "5 copies" }).click();
    await expect(rows(page)).toHaveCount(5);
    const dossier = (await download(page, "Save the dossier")).buffer.toString();
    for (const part of ["Mixed Bag", "B0EXAMPLE1", "Seen in print", "data:image/jpeg;base64,", "Killer cage"]) expect(dossier).toContain(part);
  });
}

test("a damaged stored collection is named, and is never searched in part", async ({ page }) => {
  const dump = storedFixture();
  for (const key of Object.keys(dump.records).filter((key) => key.endsWith("/grids"))) dump.records[key] = btoa("\0".repeat(41));
  await openStored(page, dump);
  await searchFor(page, grids[2]);
  await expect(page.getByRole("alert")).toContainText("“Sample” is damaged");
  await expect(headline(page)).toHaveText("Stopped early");
});

test("a library that a newer release takes over is left untouched", async ({ page }) => {
  const before = await startWithOneCollection(page);
  await writeDatabase(page, { version: 4, records: {} });
  await expect(page.getByText("from a newer Samedoku, and is left untouched")).toBeVisible();
  await addList(page, "Meanwhile", grids);
  expect(await stored(page)).toEqual(before);
});

test("without storage the page works in memory, and says so", async ({ page, context }) => {
  await patchWorkers(context, () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  });
  await page.goto("#/library");
  await expect(page.getByText(/gives the page no storage.*lives in memory/)).toBeVisible();
  await addList(page, "Mine", strangers(5000));
  await searchFor(page, disguise(grids[7], 2));
  await expect(headline(page)).toHaveText("1 copy");
  expect((await download(page, "Back up")).buffer.length).toBeGreaterThan(5000 * 41);
  await expectAccessible(page);
  await page.reload();
  await expect(button(page, "Try a sample collection")).toBeVisible();
});
