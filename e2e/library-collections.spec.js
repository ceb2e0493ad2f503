import { mkdirSync, writeFileSync } from "node:fs";

import {
  addList, button, chooseFiles, collections, disguise, download, dropFolder, headline, listFile, matches, openCollection, strangers, summary, tiles,
} from "./support/library.js";
import { expect, expectAccessible, paste, test } from "./support/test.js";

const grids = strangers(30);

test.beforeEach(({ page }) => page.goto("#/library"));

test("a first visit offers a sample, whose audit finds the planted copies", async ({ page }) => {
  await expect(page.getByRole("heading", { name: "Gather" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Try a sample collection").click();
  await expect(headline(page)).toHaveText("6 matches in 4 families");
  await expect(matches(page).locator(".library-finding strong")).toHaveText([
    "Similar", "2 cells apart", "2 cells apart", "Identical", "3 cells apart", "Same solution",
  ]);
  await expectAccessible(page);

  await openCollection(page, "Sample");
  await page.getByLabel("Only those set aside").check();
  await expect(tiles(page)).toHaveText([/Bare Bones.*Under 17 givens/]);
  await page.getByRole("searchbox").fill("bare b");
  await expect(tiles(page)).toHaveText([/Bare Bones/]);
  await expectAccessible(page);
});

test("many files become one collection, with an account of what was read", async ({ page }) => {
  await chooseFiles(page, [
    listFile("a.txt", [grids[0], grids[1], grids[2].slice(1), "1".padEnd(81, ".")]),
    listFile("b.sdk", grids[1].match(/.{9}/g)),
    listFile("letter.txt", ["Dear editor"]),
  ]);
  await page.getByLabel("Name").fill("Spring");
  await expectAccessible(page);
  await button(page, "Add as one collection").click();
  await expect(summary(page)).toContainText("Added 4 puzzles to “Spring”");
  await expect(summary(page).locator(".library-figures p")).toHaveText(["4 read", "1 repeated", "1 set aside", "2 skipped"]);
  await expect(summary(page).getByRole("listitem")).toHaveText([/^a\.txt, line 3, .*80/, /^letter\.txt, line 1, .*no puzzle/]);
  await expectAccessible(page);

  await openCollection(page, "Spring");
  await expect(tiles(page)).toHaveText([/a\.txt, line 1/, /a\.txt, line 2/, /a\.txt, line 4/, /b\.sdk, line 1/]);
  await chooseFiles(page, listFile("c.txt", [grids[0], grids[5]]));
  await expect(summary(page)).toContainText(/Added 2 puzzles to “Spring”.*already had 1/);
  await expect(page.locator(".library-shelf li")).toHaveText([/Spring6 puzzles · 1 set aside/]);
});

test("dropped files can become a collection each", async ({ page }) => {
  const dataTransfer = await page.evaluateHandle((texts) => {
    const data = new DataTransfer();
    texts.forEach((text, n) => data.items.add(new File([text], `book ${n}.txt`)));
    return data;
  }, grids.slice(0, 2));
  await page.getByText("Drop files or folders here").dispatchEvent("drop", { dataTransfer });
  await button(page, "Add one for each file").click();
  await expect(collections(page)).toHaveText(["book 0", "book 1"]);
});

test("a dropped folder gives all its files but the hidden ones", async ({ page }, { outputDir }) => {
  mkdirSync(`${outputDir}/inner`, { recursive: true });
  const names = [".hidden", "top.txt", ...Array.from({ length: 120 }, (_, n) => `inner/${n}.txt`)];
  strangers(names.length).forEach((grid, n) => writeFileSync(`${outputDir}/${names[n]}`, grid));
  await dropFolder(page, outputDir);
  await page.getByLabel("Name").fill("My puzzles");
  await button(page, "Add as one collection").click();
  await expect(summary(page)).toContainText("Added 121 puzzles to “My puzzles”");
});

test("a pasted list is added, and a pasted puzzle is looked for", async ({ page }) => {
  await button(page, "Paste").click();
  await expect(page.getByLabel(/^Puzzles/)).toBeFocused();
  await paste(page, grids.slice(0, 3).join("\n"));
  await expectAccessible(page);
  await button(page, "Add to the library").click();
  await expect(collections(page)).toHaveText(["Pasted puzzles"]);

  await paste(page, grids.slice(3, 6).join("\n"));
  await expect(collections(page)).toHaveText(["Pasted puzzles", "Pasted puzzles (2)"]);
  await paste(page, disguise(grids[4]));
  await expect(matches(page)).toHaveText([/Similar.*Pasted puzzles \(2\), line 2/]);
  await paste(page, "Hello");
  await expect(summary(page)).toContainText("No puzzle was found, so nothing was added");
});

test("a collection is browsed, exported, renamed and deleted", async ({ page }) => {
  await addList(page, "Mine", grids);
  await openCollection(page, "Mine");
  await button(page, "Last").click();
  await expect(page.getByText("25–30 of 30")).toBeVisible();
  await expect(tiles(page).last().getByRole("img")).toHaveAttribute("data-grid", grids[29]);

  const list = await download(page, "Export list");
  expect([list.name, String(list.buffer)]).toEqual(["Mine.txt", `${grids.join("\n")}\n`]);

  await button(page, "Rename").click();
  await expect(page.getByLabel("Name")).toBeFocused();
  await page.getByLabel("Name").fill("<b>Best</b>");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog", { name: "<b>Best</b>" })).toBeVisible();
  await page.reload();

  await expect(page.getByRole("dialog", { name: "<b>Best</b>" })).toBeVisible();
  await button(page, "Delete").click();
  await expect(button(page, "Try a sample collection")).toBeVisible();
});

test("a collection's CSV reads back with its details", async ({ page }) => {
  await button(page, "Try a sample collection").click();
  await openCollection(page, "Sample");
  const table = await download(page, "Export CSV", page.getByRole("dialog"));
  await button(page, "Close").click();
  await chooseFiles(page, { ...table, name: "Again.csv" });
  await expect(summary(page).locator(".library-figures p")).toHaveText(["28 read", "26 repeated", "1 set aside", "0 skipped"]);
  await openCollection(page, "Again");
  await expect(tiles(page).first()).toContainText("First LightSetter A2021-01-15");
});

test("the paste box keeps its text until all of it has been added", async ({ page }) => {
  const [grid] = strangers(1);
  const box = page.getByRole("dialog").getByLabel(/^Puzzles/);
  await button(page, "Paste").click();
  for (const [text, outcome, kept] of [[grid.slice(1), "nothing was added", grid.slice(1)], [grid, "Added 1 puzzle", ""]]) {
    await box.fill(text);
    await button(page, "Add to the library").click();
    await expect(summary(page)).toContainText(outcome);
    await button(page, "Paste").click();
    await expect(box).toHaveValue(kept);
  }
});
